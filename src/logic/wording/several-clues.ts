// Words the steps that compare clues or add them up. Wordings are listed the fullest first.
import { listOf } from "../../game/text.js";
import type { Noun } from "../../game/vocabulary.js";
import { rightDigitsOf, type Term } from "../constraints.js";
import {
  conclude,
  countInWords,
  describeFacts,
  digitOf,
  joinClauses,
  type StepContext,
  spellOut,
  times,
  withoutPremises,
} from "./phrases.js";

const RIGHT_DIGIT: Noun = { one: "right digit", a: "a right digit", many: "right digits" };

export function comparedRightDigits(step: StepContext): string[] {
  const [one, other] = step.constraint.turns.map((turn) => turn.guess);
  const shared = [...new Set(one)].filter((digit) => other.includes(digit));
  return compared(step, RIGHT_DIGIT, `share ${listOf(shared)}`);
}

export function comparedFermis(step: StepContext): string[] {
  const [one, other] = step.constraint.turns.map((turn) => turn.guess);
  const same = [...one].filter((digit, index) => other[index] === digit);
  const inCommon = `have ${listOf(same)} in the same place${same.length > 1 ? "s" : ""}`;
  return compared(step, step.words.fermi, inCommon);
}

function compared(step: StepContext, noun: Noun, inCommon: string): string[] {
  const { constraint, conclusion, premiseText } = step;
  const [more, fewer] = constraint.turns.map((turn) => turn.guess);
  const difference = constraint.max;
  const hasMore = `${more} has ${spellOut(difference)} more ${difference > 1 ? noun.many : noun.one}`;
  const full = `${more} and ${fewer} ${inCommon}, and ${difference === 0 ? `have the same number of ${noun.many}` : hasMore}`;
  const brief =
    difference === 0 ? `${more} has as many ${noun.many} as ${fewer}` : `${hasMore} than ${fewer}`;
  const briefly = conclude(step, brief, premiseText);
  if (!conclusion)
    return [
      conclude(step, full, premiseText),
      briefly,
      conclude(step, brief, "now that cannot be"),
    ];
  if (!premiseText) return [conclude(step, full), briefly];
  return [
    conclude(step, `${full}. We know ${premiseText}`),
    briefly,
    ...withoutPremises(step, brief),
  ];
}

/** In this sum, a digit that no guess has weighs 1, and one that they have n times weighs 1 - n. */
export function addedUp(step: StepContext): string[] {
  const { constraint, bound } = step;
  const total = constraint.turns.reduce((sum, turn) => sum + rightDigitsOf(turn), 0);
  const guesses = listOf(constraint.turns.map((turn) => turn.guess));
  const right = `${bound === "min" && total > 0 ? "only " : ""}${countInWords(total, RIGHT_DIGIT)}`;
  const observed =
    constraint.turns.length > 1 ? `${guesses} have ${right} in all` : `${guesses} has ${right}`;
  return bound === "min" ? fewRightDigits(step, observed) : manyRightDigits(step, observed);
}

/** The guesses hold so little of the secret that the digits outside them must be in. */
function fewRightDigits(step: StepContext, observed: string): string[] {
  const { rules, constraint, conclusion, knownTerms } = step;
  const repeats = describeRepeats(knownTerms);
  const grounds = `${observed}${repeats && `, and ${repeats}`}`;
  if (!conclusion) {
    const tooFew = `too few other digits are left to make ${spellOut(rules.digits)}`;
    return [conclude(step, grounds, tooFew), conclude(step, observed, "that is too few")];
  }
  const left = constraint.terms.filter((term) => term.weight > 0 && !knownTerms.includes(term));
  const rest =
    left.length === 0
      ? "No other digit is left"
      : `Only ${listOf(left.map(digitOf))} can fill the gap`;
  return [`${grounds}. ${rest}`, grounds, observed].map((text) => conclude(step, text));
}

/** The guesses hold so much of the secret that the digits outside them must be out. */
function manyRightDigits(step: StepContext, observed: string): string[] {
  const { rules, constraint, conclusion, premiseText, knownTerms } = step;
  const shared = knownTerms.filter((term) => term.weight < 0).map(digitOf);
  const others = knownTerms.filter((term) => term.weight > 0).map((term) => term.claims[0]);
  const isInTwo = (digit: string): boolean =>
    constraint.turns.filter((turn) => turn.guess.includes(digit)).length > 1;
  const kind = shared.every(isInTwo) ? "shared" : "repeated";
  const clauses = [observed];
  if (shared.length > 0)
    clauses.push(`the ${kind} ${listOf(shared)} ${shared.length > 1 ? "are" : "is"} out`);
  if (others.length > 0) clauses.push(`${describeFacts(rules, others)} too`);
  const grounds = joinClauses(clauses);
  if (!conclusion) {
    return [
      `Clash! ${grounds}. That makes more than ${spellOut(rules.digits)}.`,
      `${conclude(step, observed, premiseText)} Too many!`,
      conclude(step, observed, "now that is too many"),
    ];
  }
  const repeats = describeRepeats(constraint.terms.filter((term) => !knownTerms.includes(term)));
  const endings = repeats
    ? [`. That is too many, unless ${repeats}`, `, so ${repeats}`]
    : [". The secret has no others", ""];
  return [
    ...endings.map((ending) => conclude(step, grounds + ending)),
    conclude(step, observed, premiseText),
    ...withoutPremises(step, observed),
  ];
}

/** "4 counts twice", for the digits that the added guesses have more than once. */
function describeRepeats(terms: readonly Term[]): string {
  const repeated = terms.filter((term) => term.weight < 0);
  return listOf(repeated.map((term) => `${digitOf(term)} counts ${times(1 - term.weight)}`));
}
