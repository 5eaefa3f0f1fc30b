// The least total that a group could possibly need, judged by its size alone.

/** Stands for "cannot be done", and is small enough to be added up. */
export const NEVER = 10_000_000;

export class Floors {
  readonly #tables = new Map<number, Int32Array>();

  constructor(private readonly largest: number) {}

  /**
   * The floor for each size. If no guess leaves more than `width` groups, at most 1 secret is found
   * by the first guess, `width` by the second, `width`² by the third, and so on.
   */
  bySize(width: number, guessesLeft: number): Int32Array {
    const limit = Math.min(guessesLeft, this.largest);
    let floors = this.#tables.get(limit * 128 + width);
    if (floors === undefined) {
      floors = new Int32Array(this.largest + 2).fill(NEVER, 1);
      for (let guess = 1, size = 1; guess <= limit && size <= this.largest; guess++) {
        const end = Math.min(size + width ** (guess - 1), this.largest + 1);
        for (; size < end; size++) floors[size] = floors[size - 1] + guess;
      }
      this.#tables.set(limit * 128 + width, floors);
    }
    return floors;
  }
}

/** The floor for `size` secrets cut into `width` groups. Even groups are the cheapest. */
export function evenSplit(floors: Int32Array, size: number, width: number): number {
  const each = Math.floor(size / width);
  const larger = size % width;
  return larger * floors[each + 1] + (width - larger) * floors[each];
}
