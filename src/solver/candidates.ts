// The secrets that still fit the clues.

import { Refusal } from "../game/checked.js";
import { sameRules } from "../game/rules.js";
import { countSecrets } from "../game/secret.js";
import { withCommas } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import {
  listNumbers,
  makeSecrets,
  type PackedNumbers,
  packGuesses,
  select,
  sizeOf,
  textOf,
} from "./packed-numbers.js";
import { fitTest, scorerOf } from "./scorers.js";

const MOST_SECRETS = 1_000_000;

const MOST_TURNS = 1000;

/** Some of the coach's work compares turns with each other, so a very long game would never be done. */
export function refuseLongGame(turns: { readonly length: number }): void {
  if (turns.length <= MOST_TURNS) return;
  throw new Refusal(
    `That is ${withCommas(turns.length)} guesses, and the coach can think about ${withCommas(MOST_TURNS)} at most.`,
  );
}

let latest: { readonly rules: Rules; readonly secrets: PackedNumbers } | null = null;

/** Every secret, in rising order. Throws a Refusal if there are too many to think about. */
export function allSecrets(rules: Rules): PackedNumbers {
  if (latest !== null && sameRules(latest.rules, rules)) return latest.secrets;
  const count = countSecrets(rules);
  const listed =
    count > MOST_SECRETS ? null : listNumbers(rules, (used) => (rules.repeats ? ~0 : ~used), count);
  if (listed === null) {
    throw new Refusal(
      `These rules have ${withCommas(count)} secrets, and the coach can think about ${withCommas(MOST_SECRETS)} at most.`,
    );
  }
  latest = { rules: { ...rules }, secrets: makeSecrets(rules, listed) };
  return latest.secrets;
}

/** The places in `secrets` of those that fit one turn. */
function indexesThatFit(rules: Rules, secrets: PackedNumbers, turn: Turn): Int32Array {
  const fits = fitTest(rules, turn);
  const indexes = new Int32Array(sizeOf(secrets));
  let count = 0;
  for (let secret = 0; secret < indexes.length; secret++) {
    if (fits(secrets, secret)) indexes[count++] = secret;
  }
  return indexes.subarray(0, count);
}

export function secretsThatFit(rules: Rules, turns: readonly Turn[]): PackedNumbers {
  let secrets = allSecrets(rules);
  for (const turn of turns) secrets = select(secrets, indexesThatFit(rules, secrets, turn));
  return secrets;
}

/** Sorts secrets by the clue that a guess gets, as its code. The win is left out. */
export function splitByClue(
  rules: Rules,
  secrets: PackedNumbers,
  group: Iterable<number>,
  guess: string,
): Map<number, number[]> {
  const packed = packGuesses([guess]);
  const scorer = scorerOf(rules);
  const parts = new Map<number, number[]>();
  for (const secret of group) {
    const code = scorer.code(secrets, secret, packed, 0);
    const part = parts.get(code);
    if (part) part.push(secret);
    else parts.set(code, [secret]);
  }
  parts.delete(scorer.win);
  return parts;
}

export function countCandidates(rules: Rules, turns: readonly Turn[]): number {
  return turns.length === 0 ? countSecrets(rules) : sizeOf(secretsThatFit(rules, turns));
}

/** The numbers that could still be the secret, in rising order. */
export function listCandidates(rules: Rules, turns: readonly Turn[]): string[] {
  const secrets = secretsThatFit(rules, turns);
  return Array.from({ length: sizeOf(secrets) }, (_, index) => textOf(rules, secrets, index));
}
