// Every fact about a secret, true or not, with a mask of the secrets that it holds for.
import { digitsInPlay } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { allSecrets } from "../../../solver/candidates.js";
import { digitAt, type PackedNumbers, sizeOf } from "../../../solver/packed-numbers.js";
import type { Mask } from "../../secret-set.js";

export interface FactMask extends Fact, Mask {}

const cache = new WeakMap<PackedNumbers, readonly FactMask[]>();

export function factMasks(rules: Rules): readonly FactMask[] {
  const secrets = allSecrets(rules);
  const facts = cache.get(secrets) ?? listFacts(rules, secrets);
  cache.set(secrets, facts);
  return facts;
}

function listFacts(rules: Rules, secrets: PackedNumbers): FactMask[] {
  const words = Math.ceil(sizeOf(secrets) / 32);
  const emptyMasks = (): Int32Array[] => Array.from({ length: 10 }, () => new Int32Array(words));
  const anywhere = emptyMasks();
  const facts: FactMask[] = [];
  for (let place = 1; place <= rules.digits; place++) {
    const here = emptyMasks();
    for (let secret = 0; secret < sizeOf(secrets); secret++) {
      const digit = digitAt(secrets, secret, place - 1);
      here[digit][secret >> 5] |= 1 << (secret & 31);
      anywhere[digit][secret >> 5] |= 1 << (secret & 31);
    }
    for (const digit of digitsInPlay(rules)) {
      facts.push({ digit, status: "at", place, bits: here[Number(digit)], flip: 0 });
      facts.push({ digit, status: "not-at", place, bits: here[Number(digit)], flip: -1 });
    }
  }
  for (const digit of digitsInPlay(rules)) {
    const bits = anywhere[Number(digit)];
    facts.push({ digit, status: "present", place: undefined, bits, flip: 0 });
    facts.push({ digit, status: "absent", place: undefined, bits, flip: -1 });
  }
  return facts;
}
