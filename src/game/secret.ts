// Seeds depend on which secret each index gives, so that must never change.
import { type Random, randomBelow } from "./random.js";
import { bansLeadingZero, digitsInPlay } from "./rules.js";
import type { Rules } from "./types.js";

/** How many secrets the rules allow: 9 × 9 × 8 = 648 in the classic game. */
export function countSecrets(rules: Rules): number {
  const inPlay = rules.highest - rules.lowest + 1;
  let count = bansLeadingZero(rules) ? inPlay - 1 : inPlay;
  for (let place = 1; place < rules.digits; place++) {
    count *= rules.repeats ? inPlay : inPlay - place;
  }
  return count;
}

/** Each secret has exactly one index, so all are equally likely. */
export function pickSecret(rules: Rules, random: Random): string {
  return secretAtIndex(rules, randomBelow(random, countSecrets(rules)));
}

/** Indexes count from 0. The remainder picks a digit, and the quotient picks all the rest. */
export function secretAtIndex(rules: Rules, index: number): string {
  let rest = index;
  let secret = "";
  while (secret.length < rules.digits) {
    const choices = nextDigits(rules, secret);
    secret += choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
  }
  return secret;
}

function nextDigits(rules: Rules, start: string): string[] {
  const digits = digitsInPlay(rules);
  if (start === "" && bansLeadingZero(rules)) return digits.slice(1);
  return rules.repeats ? digits : digits.filter((digit) => !start.includes(digit));
}
