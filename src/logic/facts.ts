// The four kinds of fact about a secret: a digit is in it, is not, is in some place, or is not there.
import { digitsInPlay } from "../game/rules.js";
import type { Rules } from "../game/types.js";

export interface Fact {
  readonly digit: string;
  readonly status: "absent" | "present" | "at" | "not-at";
  /** Counts from 1 on the left. Only "at" and "not-at" have it. */
  readonly place?: number;
}

/** An interned fact: two can be compared with ===, and a claim's opposite has the id `id ^ 1`. */
export interface Claim extends Fact {
  readonly id: number;
}

/** For each digit: absent and present, then not-at and at for each of ten places. */
const PER_DIGIT = 22;

export const CLAIMS: readonly Claim[] = Array.from({ length: 10 * PER_DIGIT }, (_, id) => {
  const place = Math.floor((id % PER_DIGIT) / 2);
  const statuses = place === 0 ? (["absent", "present"] as const) : (["not-at", "at"] as const);
  const digit = String(Math.floor(id / PER_DIGIT));
  return { id, digit, status: statuses[id % 2], place: place || undefined };
});

export function isIn(digit: string): Claim {
  return isAt(digit, 0);
}

export function isAt(digit: string, place: number): Claim {
  return CLAIMS[Number(digit) * PER_DIGIT + 2 * place + 1];
}

export function not(claim: Claim): Claim {
  return CLAIMS[claim.id ^ 1];
}

export function toClaim({ digit, status, place = 0 }: Fact): Claim {
  const claim = isAt(digit, place);
  return status === claim.status ? claim : not(claim);
}

/** Keeps only the fields that belong in JSON. */
export function toFact({ digit, status, place }: Fact): Fact {
  return place === undefined ? { digit, status } : { digit, status, place };
}

export function placesOf(rules: Rules): number[] {
  return Array.from({ length: rules.digits }, (_, index) => index + 1);
}

/** Every claim that makes sense under these rules, true or not. */
export function allClaims(rules: Rules): Claim[] {
  const digits = digitsInPlay(rules);
  return CLAIMS.filter(({ digit, place = 0 }) => digits.includes(digit) && place <= rules.digits);
}

const implicationsByRules = new WeakMap<Rules, Claim[][]>();

/** A claim, then what it implies directly: a placed digit is in, and no other has its place. */
export function implications(rules: Rules, claim: Claim): readonly Claim[] {
  let lists = implicationsByRules.get(rules);
  if (lists === undefined) {
    lists = CLAIMS.map((each) => listImplications(rules, each));
    implicationsByRules.set(rules, lists);
  }
  return lists[claim.id];
}

function listImplications(rules: Rules, claim: Claim): Claim[] {
  const { digit, status, place } = claim;
  const all = [claim];
  if (status === "at") {
    all.push(isIn(digit));
    for (let other = rules.lowest; other <= rules.highest; other++) {
      if (String(other) !== digit) all.push(not(isAt(String(other), place ?? 0)));
    }
  }
  if (status === "absent" || (status === "at" && !rules.repeats)) {
    for (let other = 1; other <= rules.digits; other++) {
      if (other !== place) all.push(not(isAt(digit, other)));
    }
  }
  return all;
}

export function holdsFor(number: string, { digit, status, place = 0 }: Fact): boolean {
  if (status === "absent" || status === "present")
    return number.includes(digit) === (status === "present");
  return (number[place - 1] === digit) === (status === "at");
}
