// Lower bounds on a group's total (the guesses needed, summed over its secrets) from its size alone.

/** Stands for "cannot be won". Unlike Infinity, it fits an Int32Array, and can be added up there. */
export const IMPOSSIBLE = 10_000_000;

export class LowerBounds {
  readonly #tables = new Map<number, Int32Array>();

  constructor(private readonly maxSize: number) {}

  /**
   * The bound for each size. If no guess leaves more than `branching` groups, at most 1 secret is
   * found by the first guess, `branching` by the second, `branching`² by the third, and so on.
   */
  bySize(branching: number, guessesLeft: number): Int32Array {
    const limit = Math.min(guessesLeft, this.maxSize);
    const key = limit * 128 + branching;
    let bounds = this.#tables.get(key);
    if (bounds === undefined) {
      bounds = new Int32Array(this.maxSize + 2).fill(IMPOSSIBLE, 1);
      for (let guess = 1, size = 1; guess <= limit && size <= this.maxSize; guess++) {
        const end = Math.min(size + branching ** (guess - 1), this.maxSize + 1);
        for (; size < end; size++) bounds[size] = bounds[size - 1] + guess;
      }
      this.#tables.set(key, bounds);
    }
    return bounds;
  }
}

/** The bound for `size` secrets that are split into `groups` groups. An even split is cheapest. */
export function evenSplitBound(bySize: Int32Array, size: number, groups: number): number {
  const each = Math.floor(size / groups);
  const larger = size % groups;
  return larger * bySize[each + 1] + (groups - larger) * bySize[each];
}
