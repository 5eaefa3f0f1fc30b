// Lists and counts the candidates: the secrets that still fit the clues.
import { Refusal } from "../game/checked.js";
import { sameRules } from "../game/rules.js";
import { countSecrets } from "../game/secret.js";
import { withCommas } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import {
  allIndexes,
  asSecrets,
  listNumbers,
  type PackedNumbers,
  packGuesses,
  select,
  sizeOf,
  textOf,
} from "./packed-numbers.js";
import { fitTest, scorerOf } from "./scorers.js";

const MAX_SECRETS = 1_000_000;
const MAX_TURNS = 1000;

/** Some of the coach's work compares each turn with the others, too slow for a very long game. */
export function refuseLongGame(turns: { readonly length: number }): void {
  if (turns.length <= MAX_TURNS) return;
  throw new Refusal(
    `That is ${withCommas(turns.length)} guesses, and the coach can think about ${withCommas(MAX_TURNS)} at most.`,
  );
}

let cached: { readonly rules: Rules; readonly secrets: PackedNumbers } | null = null;

/** Every secret, in ascending order. Throws a Refusal if there are too many to think about. */
export function allSecrets(rules: Rules): PackedNumbers {
  if (cached !== null && sameRules(cached.rules, rules)) return cached.secrets;
  const count = countSecrets(rules);
  const listed =
    count > MAX_SECRETS ? null : listNumbers(rules, (used) => (rules.repeats ? ~0 : ~used), count);
  if (listed === null) {
    throw new Refusal(
      `These rules have ${withCommas(count)} secrets, and the coach can think about ${withCommas(MAX_SECRETS)} at most.`,
    );
  }
  cached = { rules: { ...rules }, secrets: asSecrets(rules, listed) };
  return cached.secrets;
}

export function secretsThatFit(rules: Rules, turns: readonly Turn[]): PackedNumbers {
  let secrets = allSecrets(rules);
  for (const turn of turns) {
    const fits = fitTest(rules, turn);
    const indexes = new Int32Array(sizeOf(secrets));
    let count = 0;
    for (let at = 0; at < indexes.length; at++) if (fits(secrets, at)) indexes[count++] = at;
    secrets = select(secrets, indexes.subarray(0, count));
  }
  return secrets;
}

/** Groups the indexes of secrets by the code of the clue that they give. The win is left out. */
export function splitByClue(
  rules: Rules,
  secrets: PackedNumbers,
  guess: string,
  group: readonly number[] = allIndexes(sizeOf(secrets)),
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

/** The numbers that could still be the secret, in ascending order. */
export function listCandidates(rules: Rules, turns: readonly Turn[]): string[] {
  const secrets = secretsThatFit(rules, turns);
  return allIndexes(sizeOf(secrets)).map((index) => textOf(rules, secrets, index));
}
