// A list of whole numbers as a row of figures. The last four are a check, which also covers the
// text that stands beside them.
import { randomBelow, seededRandom } from "../game/random.js";

/** A prime, so the check catches every wrong figure, and every swap of two neighbours. */
const PRIME = 9973;
/** With it, settings that are nearly the same get checks that are far apart. */
const SPREAD = 2719n;
const CHECK_FIGURES = 4;
/** No class's word of an earlier release ends in five figures, so a code that lost one is no such word. */
const FEWEST_FIGURES = 6;

export function printFigures(numbers: readonly number[], text: string): string {
  return withCheck(pack(numbers), text);
}

/** Null if the check is wrong. Zeros at the end of the list are left out. */
export function parseFigures(figures: string, text: string): number[] | null {
  const packed = BigInt(figures.slice(0, -CHECK_FIGURES));
  return withCheck(packed, text) === figures ? unpack(packed) : null;
}

function withCheck(packed: bigint, text: string): string {
  const start = BigInt(randomBelow(seededRandom(text), PRIME));
  const check = String((packed * SPREAD + start) % BigInt(PRIME)).padStart(CHECK_FIGURES, "0");
  return `${packed}${check}`.padStart(FEWEST_FIGURES, "0");
}

/**
 * Any list of whole numbers as one. From its lowest bit up, each takes some ones, a zero, and as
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
