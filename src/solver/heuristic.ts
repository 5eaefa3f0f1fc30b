// Chooses a guess where there is too much to search. It looks one guess ahead, at a sample of the
// guesses and a sample of the secrets, and takes the guess whose groups look quickest to solve.
import { countSecrets, secretAtIndex } from "../game/secret.js";
import type { Rules } from "../game/types.js";
import type { Group } from "./clue-table.js";
import { type PackedNumbers, packGuesses, select, sizeOf, textOf } from "./packed-numbers.js";
import { CLUE_CODES, scorerOf } from "./scorers.js";

const MAX_SAMPLED_SECRETS = 1500;
const MAX_MEMBER_GUESSES = 150;
const MAX_OTHER_GUESSES = 700;

/** Roughly the total that a group of each size needs: each doubling costs a third of a guess. */
const ESTIMATED_TOTALS = Float64Array.from({ length: MAX_SAMPLED_SECRETS + 1 }, (_, size) =>
  size < 2 ? size : size * (1.16 + Math.log2(size) / 3),
);

/** Returns a function that picks a guess for any group of these secrets. */
export function heuristicChooser(
  rules: Rules,
  secrets: PackedNumbers,
  onWork?: (amount: number) => void,
): (group: Group) => string {
  const anyGuess = { ...rules, repeats: !rules.distinctGuesses };
  const indexes = rules.hard ? [] : sampleIndexes(countSecrets(anyGuess), MAX_OTHER_GUESSES);
  const others = packGuesses(indexes.map((index) => secretAtIndex(anyGuess, index)));
  return (group) => {
    onWork?.(group.length * 1000);
    if (group.length <= 2) return textOf(rules, secrets, group[0]);
    const some = (max: number): number[] => sampleIndexes(group.length, max).map((at) => group[at]);
    const sample = select(secrets, some(MAX_SAMPLED_SECRETS));
    const members = packGuesses(some(MAX_MEMBER_GUESSES).map((at) => textOf(rules, secrets, at)));
    const member = cheapestGuess(rules, sample, members, group.length - 1);
    // A guess that cannot win leaves at least one more guess for every secret.
    const other =
      member.cost > group.length ? cheapestGuess(rules, sample, others, group.length) : member;
    return other.cost < member.cost
      ? textOf(rules, others, other.index)
      : textOf(rules, members, member.index);
  };
}

/** Stops early at a guess that reaches `lowerBound`. */
function cheapestGuess(
  rules: Rules,
  secrets: PackedNumbers,
  guesses: PackedNumbers,
  lowerBound: number,
): { index: number; cost: number } {
  const count = sizeOf(secrets);
  const { code: clueCode, win } = scorerOf(rules);
  const codes = new Uint8Array(count);
  const sizes = new Int32Array(CLUE_CODES);
  const best = { index: -1, cost: Infinity };
  for (let guess = 0; guess < sizeOf(guesses) && best.cost > lowerBound; guess++) {
    // Three short loops run faster here than one long one.
    for (let secret = 0; secret < count; secret++)
      codes[secret] = clueCode(secrets, secret, guesses, guess);
    for (let secret = 0; secret < count; secret++) sizes[codes[secret]]++;
    let cost = 0;
    sizes[win] = 0;
    for (let at = 0; at < Math.min(count, CLUE_CODES); at++) {
      const code = count < CLUE_CODES ? codes[at] : at;
      cost += ESTIMATED_TOTALS[sizes[code]];
      sizes[code] = 0;
    }
    if (cost < best.cost) Object.assign(best, { index: guess, cost });
  }
  return best;
}

/** Up to `max` indexes below `count`. Steps of the golden ratio spread them evenly. */
function sampleIndexes(count: number, max: number): number[] {
  return Array.from({ length: Math.min(count, max) }, (_, index) =>
    count <= max ? index : Math.floor(((index * 0.6180339887498949) % 1) * count),
  );
}
