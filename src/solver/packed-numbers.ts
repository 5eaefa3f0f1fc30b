// Lists of secrets or guesses, packed so that a guess is scored in a few steps and with no loop.
//
// A number takes four 32-bit words of one Int32Array, and is known by its index in the list.
// A word holds five fields of 5 bits, the first in the lowest bits. This is 4074:
//
//   word 0   the digits in places 0 to 4          4 0 7 4 0
//   word 1   the digits in places 5 to 9          0 0 0 0 0
//   word 2   how often it has each of 0 to 4      1 0 0 0 2
//   word 3   how often it has each of 5 to 9      0 0 1 0 0
//
// Places past the end hold 0 in secret and guess alike, so they never differ.
//
// A value needs only 4 bits. The fifth is a guard: it catches a carry or lends to a subtraction, so
// one sum works on five fields at once and none spills into the next.
//
// To score: each field that differs in words 0 and 1 is a place with no Fermi. In words 2 and 3,
// the smaller of the secret's count and the guess's is how many Picos and Fermis that digit earns.
import { bansLeadingZero } from "../game/rules.js";
import type { Rules } from "../game/types.js";

export type PackedNumbers = Int32Array;

const WORDS = 4;
/** The lowest bit of each field, and the highest. */
const ONES = 0b00001_00001_00001_00001_00001;
const GUARDS = ONES << 4;

/** The clue as one number: 11 for each Pico or Fermi, plus 1 for each place with no Fermi. */
export function totalsClueCode(
  secrets: PackedNumbers,
  secret: number,
  guesses: PackedNumbers,
  guess: number,
): number {
  const s = secret * WORDS;
  const g = guess * WORDS;
  const misplaced = differing(secrets[s], guesses[g]) + differing(secrets[s + 1], guesses[g + 1]);
  const hits = smaller(secrets[s + 2], guesses[g + 2]) + smaller(secrets[s + 3], guesses[g + 3]);
  return sumOfFields(hits) * 11 + sumOfFields(misplaced);
}

/** 1 in each field that differs. */
function differing(one: number, other: number): number {
  return (((one ^ other) + GUARDS - ONES) & GUARDS) >> 4;
}

/** The smaller value in each field. */
function smaller(one: number, other: number): number {
  const guards = ((one | GUARDS) - other) & GUARDS;
  return one ^ ((one ^ other) & (guards - (guards >> 4)));
}

/** Multiplying by ONES adds all five fields into the last. */
function sumOfFields(word: number): number {
  return (Math.imul(word, ONES) >> 20) & 31;
}

export function sizeOf(numbers: PackedNumbers): number {
  return numbers.length / WORDS;
}

export function digitAt(numbers: PackedNumbers, index: number, place: number): number {
  return place < 5
    ? (numbers[index * WORDS] >> (place * 5)) & 15
    : (numbers[index * WORDS + 1] >> (place * 5 - 25)) & 15;
}

/** How many Picos and Fermis this digit can earn against a secret. */
export function digitCount(numbers: PackedNumbers, index: number, digit: number): number {
  return (numbers[index * WORDS + (digit < 5 ? 2 : 3)] >> ((digit % 5) * 5)) & 15;
}

export function textOf(rules: Rules, numbers: PackedNumbers, index: number): string {
  let text = "";
  for (let place = 0; place < rules.digits; place++) text += digitAt(numbers, index, place);
  return text;
}

/** The digits that these numbers use: bit d stands for digit d. */
export function digitsUsed(numbers: PackedNumbers, indexes: ArrayLike<number>): number {
  let low = 0;
  let high = 0;
  for (let at = 0; at < indexes.length; at++) {
    low |= numbers[indexes[at] * WORDS + 2];
    high |= numbers[indexes[at] * WORDS + 3];
  }
  let used = 0;
  for (let digit = 0; digit < 5; digit++) {
    if ((low >> (digit * 5)) & 15) used |= 1 << digit;
    if ((high >> (digit * 5)) & 15) used |= 32 << digit;
  }
  return used;
}

export function allIndexes(count: number): number[] {
  // Not `new Array(count)`: V8 treats that as another kind of array, which slows the search by 5%.
  const indexes: number[] = [];
  for (let index = 0; index < count; index++) indexes.push(index);
  return indexes;
}

export function select(numbers: PackedNumbers, indexes: ArrayLike<number>): PackedNumbers {
  const chosen = new Int32Array(indexes.length * WORDS);
  for (let word = 0; word < chosen.length; word++) {
    chosen[word] = numbers[indexes[word >> 2] * WORDS + (word & 3)];
  }
  return chosen;
}

export function packGuesses(texts: readonly string[]): PackedNumbers {
  const numbers = new Int32Array(texts.length * WORDS);
  for (const [index, text] of texts.entries()) {
    for (let place = 0; place < text.length; place++) {
      addDigit(numbers, index * WORDS, place, Number(text[place]), 1);
    }
  }
  return numbers;
}

/** Adds a digit to the number that starts at word `start`, or with `sign` -1 takes it away. */
function addDigit(
  numbers: PackedNumbers,
  start: number,
  place: number,
  digit: number,
  sign: number,
): void {
  numbers[start + (place < 5 ? 0 : 1)] += (sign * digit) << ((place % 5) * 5);
  numbers[start + (digit < 5 ? 2 : 3)] += sign << ((digit % 5) * 5);
}

/** Under each-digit scoring a secret's digit scores any number of times, so its count is full. */
export function asSecrets(rules: Rules, numbers: PackedNumbers): PackedNumbers {
  if (rules.scoring === "matched") return numbers;
  for (let word = 2; word < numbers.length; word += WORDS) {
    numbers[word] = differing(numbers[word], 0) * 15;
    numbers[word + 1] = differing(numbers[word + 1], 0) * 15;
  }
  return numbers;
}

/**
 * Lists numbers in ascending order, or returns null if there are more than `max`.
 * `nextDigits` gets the digits used so far and returns those that may come next, both as bit sets.
 */
export function listNumbers(
  rules: Rules,
  nextDigits: (used: number) => number,
  max: number,
): PackedNumbers | null {
  const number = new Int32Array(WORDS);
  const numbers = new Int32Array(max * WORDS);
  let words = 0;
  const extend = (place: number, used: number): void => {
    if (place === rules.digits) {
      for (let word = 0; word < WORDS; word++) numbers[words++] = number[word];
      return;
    }
    const choices = nextDigits(used) & (place === 0 && bansLeadingZero(rules) ? ~1 : ~0);
    for (let digit = rules.lowest; digit <= rules.highest && words <= numbers.length; digit++) {
      if ((choices & (1 << digit)) === 0) continue;
      addDigit(number, 0, place, digit, 1);
      extend(place + 1, used | (1 << digit));
      addDigit(number, 0, place, digit, -1);
    }
  };
  extend(0, 0);
  return words > numbers.length ? null : numbers.subarray(0, words);
}
