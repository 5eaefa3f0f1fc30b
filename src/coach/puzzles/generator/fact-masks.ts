// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
// Each simple fact, with the secrets that it holds for.

import { digitsInPlay } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { allSecrets } from "../../../solver/candidates.js";
import { digitAt, type PackedNumbers, sizeOf } from "../../../solver/packed-numbers.js";
import { not, type Test } from "../../secret-set.js";

export interface TestedFact extends Fact, Test {}

const known = new WeakMap<PackedNumbers, readonly TestedFact[]>();

/** Every fact that could be said under these rules, true or not, with the secrets it holds for. */
export function allFacts(rules: Rules): readonly TestedFact[] {
  const secrets = allSecrets(rules);
  const facts = known.get(secrets) ?? listFacts(rules, secrets);
  known.set(secrets, facts);
  return facts;
}

function listFacts(rules: Rules, secrets: PackedNumbers): TestedFact[] {
  const words = Math.ceil(sizeOf(secrets) / 32);
  const blank = (): Int32Array[] => Array.from({ length: 10 }, () => new Int32Array(words));
  const has = blank();
  const facts: TestedFact[] = [];
  const add = (fact: Fact, { bits, flip }: Test): unknown =>
    facts.push({ place: undefined, ...fact, bits, flip });
  for (let place = 1; place <= rules.digits; place++) {
    const at = blank();
    for (let secret = 0; secret < sizeOf(secrets); secret++) {
      at[digitAt(secrets, secret, place - 1)][secret >> 5] |= 1 << (secret & 31);
    }
    for (const digit of digitsInPlay(rules)) {
      const test = { bits: at[Number(digit)], flip: 0 };
      for (let word = 0; word < words; word++) has[Number(digit)][word] |= test.bits[word];
      add({ digit, status: "at", place }, test);
      add({ digit, status: "not-at", place }, not(test));
    }
  }
  for (const digit of digitsInPlay(rules)) {
    const test = { bits: has[Number(digit)], flip: 0 };
    add({ digit, status: "present" }, test);
    add({ digit, status: "absent" }, not(test));
  }
  return facts;
}
