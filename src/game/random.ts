/** Gives a number from 0 up to, but never, 1. `Math.random` is one. */
export type Random = () => number;

/** The same seed gives the same numbers on every machine, and in every release. */
export function seededRandom(seed: string): Random {
  const next = twister(hashText(seed));
  const bits = (): number => (next() ^ 0x80000000) >>> 0;
  // 20 bits and 32 bits make the fraction. Seeds depend on just which draws are thrown away.
  const span = 2 ** 20 + 1;
  return () => {
    while (true) {
      let draw = bits();
      while (draw >= 2 ** 32 - (2 ** 32 % span)) draw = bits();
      const fraction = ((draw % span) * 2 ** 32 + bits()) / 2 ** 52;
      if (fraction < 1) return fraction;
    }
  };
}

/** A whole number from 0 to `count` - 1. */
export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** The local date, such as "2026-12-25". */
export function dailySeed(today: Date): string {
  const parts = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** FNV-1a. The text is normalized first, because keyboards have two ways to spell "é". */
function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (const character of text.normalize("NFC")) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return hash;
}

/** The Mersenne Twister, MT19937. Its constants are the standard's, and seeds depend on them. */
function twister(seed: number): () => number {
  const size = 624;
  const state = new Int32Array(size).fill(seed);
  for (let at = 1; at < size; at++)
    state[at] = Math.imul(1812433253, state[at - 1] ^ (state[at - 1] >>> 30)) + at;
  let at = 0;
  return () => {
    const after = (at + 1) % size;
    const joined = (state[at] & 0x80000000) | (state[after] & 0x7fffffff);
    let bits = state[(at + 397) % size] ^ (joined >>> 1) ^ ((joined & 1) * 0x9908b0df);
    state[at] = bits;
    at = after;
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return bits ^ (bits >>> 18);
  };
}
