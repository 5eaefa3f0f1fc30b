// A rule of thumb for positions that are too large to search: look one guess ahead, at a sample
// of the guesses and a sample of the secrets, and take the guess that leaves the least to do.

import { countSecrets, secretAtIndex } from "../game/secret.js";
import type { Rules } from "../game/types.js";
import type { Group } from "./clue-table.js";
import { type PackedNumbers, packGuesses, select, sizeOf, textOf } from "./packed-numbers.js";
import { CLUE_CODES, scorerOf } from "./scorers.js";

const MOST_SECRETS = 1500;
const MOST_MEMBERS = 150;
const MOST_OTHERS = 700;

/** Roughly the total that a group of each size needs: each doubling costs a third of a guess. */
const ROUGH_TOTALS = Float64Array.from({ length: MOST_SECRETS + 1 }, (_, size) =>
  size < 2 ? size : size * (1.16 + Math.log2(size) / 3),
);

/** Gives a function that picks a guess for any group of these secrets. */
export function quickChooser(rules: Rules, secrets: PackedNumbers): (group: Group) => string {
  const anyGuess = { ...rules, repeats: !rules.distinctGuesses };
  const tickets = rules.hard ? [] : spread(countSecrets(anyGuess), MOST_OTHERS);
  const others = packGuesses(tickets.map((ticket) => secretAtIndex(anyGuess, ticket)));
  return (group) => {
    if (group.length <= 2) return textOf(rules, secrets, group[0]);
    const sample = select(
      secrets,
      spread(group.length, MOST_SECRETS).map((at) => group[at]),
    );
    const members = packGuesses(
      spread(group.length, MOST_MEMBERS).map((at) => textOf(rules, secrets, group[at])),
    );
    const member = cheapest(rules, sample, members, group.length - 1);
    // A guess that cannot win leaves at least one more guess for every secret.
    const other =
      member.cost > group.length ? cheapest(rules, sample, others, group.length) : member;
    return other.cost < member.cost
      ? textOf(rules, others, other.index)
      : textOf(rules, members, member.index);
  };
}

function cheapest(
  rules: Rules,
  secrets: PackedNumbers,
  guesses: PackedNumbers,
  perfect: number,
): { index: number; cost: number } {
  const count = sizeOf(secrets);
  const { code: clueCode, win } = scorerOf(rules);
  const codes = new Uint8Array(count);
  const sizes = new Int32Array(CLUE_CODES);
  const best = { index: -1, cost: Infinity };
  for (let guess = 0; guess < sizeOf(guesses) && best.cost > perfect; guess++) {
    // Three short loops run faster here than one long one.
    for (let secret = 0; secret < count; secret++)
      codes[secret] = clueCode(secrets, secret, guesses, guess);
    for (let secret = 0; secret < count; secret++) sizes[codes[secret]]++;
    let cost = 0;
    sizes[win] = 0;
    for (let at = 0; at < Math.min(count, CLUE_CODES); at++) {
      const code = count < CLUE_CODES ? codes[at] : at;
      cost += ROUGH_TOTALS[sizes[code]];
      sizes[code] = 0;
    }
    if (cost < best.cost) Object.assign(best, { index: guess, cost });
  }
  return best;
}

/** Up to `most` numbers below `count`. Steps of the golden ratio spread them out with no pattern. */
function spread(count: number, most: number): number[] {
  return Array.from({ length: Math.min(count, most) }, (_, index) =>
    count <= most ? index : Math.floor(((index * 0.6180339887498949) % 1) * count),
  );
}
