// Finds by brute force which facts the clues make certain. These are a proof's goals.
import type { Rules, Turn } from "../game/types.js";
import { secretsThatFit } from "../solver/candidates.js";
import { digitAt, type PackedNumbers, sizeOf } from "../solver/packed-numbers.js";
import { allClaims, type Claim, implications } from "./facts.js";

/** The claims that hold for every number that fits. If none fits, there are none. */
export function certainClaims(rules: Rules, turns: readonly Turn[]): Claim[] {
  return claimsTrueOf(rules, secretsThatFit(rules, turns));
}

export function claimsTrueOf(rules: Rules, secrets: PackedNumbers): Claim[] {
  if (sizeOf(secrets) === 0) return [];
  // Bit sets: the digits seen anywhere (`seen[0]`) and in each place, and those in every number.
  const seen = new Int32Array(rules.digits + 1);
  let always = ~0;
  for (let secret = 0; secret < sizeOf(secrets); secret++) {
    let digits = 0;
    for (let place = 1; place <= rules.digits; place++) {
      const bit = 1 << digitAt(secrets, secret, place - 1);
      seen[place] |= bit;
      digits |= bit;
    }
    seen[0] |= digits;
    always &= digits;
  }
  return allClaims(rules).filter(({ digit, status, place = 0 }) => {
    const bit = 1 << Number(digit);
    if (status === "present") return (always & bit) !== 0;
    return status === "at" ? seen[place] === bit : (seen[place] & bit) === 0;
  });
}

/** Leaves out the claims that the rules alone, or one of the other claims, imply. */
export function withoutImplied(rules: Rules, certain: readonly Claim[]): Claim[] {
  const obvious = new Set(certain.flatMap((claim) => implications(rules, claim).slice(1)));
  for (const claim of certainClaims(rules, [])) obvious.add(claim);
  return certain.filter((claim) => !obvious.has(claim));
}
