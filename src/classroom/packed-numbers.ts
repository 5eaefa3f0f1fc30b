// Packs a list of whole numbers into a string of digits. The last four are a checksum, which also
// covers a text that travels beside them, such as a seed or a name.
import { randomBelow, seededRandom } from "../game/random.js";

/** A prime, so the checksum catches every wrong digit, and every swap of two neighbours. */
const PRIME = 9973;
/** Gives similar settings very different checksums. */
const MULTIPLIER = 2719n;
const CHECKSUM_DIGITS = 4;
/** The padding tells the settings from a puzzle's number, and from most digits in a name. */
const MIN_DIGITS = 6;

export function packNumbers(numbers: readonly number[], text: string): string {
  return withChecksum(pack(numbers), text);
}

/** Null if the checksum is wrong. Zeros at the end of the list are left out. */
export function unpackNumbers(digits: string, text: string): number[] | null {
  const packed = BigInt(digits.slice(0, -CHECKSUM_DIGITS));
  return withChecksum(packed, text) === digits ? unpack(packed) : null;
}

function withChecksum(packed: bigint, text: string): string {
  const start = BigInt(randomBelow(seededRandom(text), PRIME));
  const checksum = String((packed * MULTIPLIER + start) % BigInt(PRIME)).padStart(
    CHECKSUM_DIGITS,
    "0",
  );
  return `${packed}${checksum}`.padStart(MIN_DIGITS, "0");
}

/**
 * Exponential-Golomb coding, from the lowest bit up: each number takes some ones, a zero, and as
 * many bits as there were ones. So 0 takes one bit, and zeros at the end of the list take none.
 */
function pack(numbers: readonly number[]): bigint {
  return numbers.reduceRight((packed, number) => {
    const width = BigInt((BigInt(number) + 1n).toString(2).length - 1);
    const ones = (1n << width) - 1n;
    return (((packed << width) | (BigInt(number) - ones)) << (width + 1n)) | ones;
  }, 0n);
}

function unpack(packed: bigint): number[] {
  if (packed === 0n) return [];
  let width = 0n;
  while ((packed >> width) & 1n) width++;
  const ones = (1n << width) - 1n;
  const rest = packed >> (width + 1n);
  return [Number((rest & ones) + ones), ...unpack(rest >> width)];
}
