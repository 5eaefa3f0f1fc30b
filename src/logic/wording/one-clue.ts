// Words the steps that use one clue. Each function returns its wordings, the fullest first.
import { listOf } from "../../game/text.js";
import type { WordKind } from "../../game/types.js";
import type { Noun } from "../../game/vocabulary.js";
import { rightDigitsOf, type Term } from "../constraints.js";
import { placesOf } from "../facts.js";
import type { KnownClaim } from "../proof.js";
import {
  conclude,
  countInWords,
  describeFacts,
  digitOf,
  endWithPlace,
  joinClauses,
  placeName,
  type StepContext,
  spellOut,
  times,
  withoutPremises,
} from "./phrases.js";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export function rightDigits(step: StepContext): string[] {
  const { guess, bound, target, knownTerms, premiseText } = step;
  const total = rightDigitsOf(step.constraint.turns[0]);
  if (total === 0) {
    const { bagel } = step.words;
    const hasNone = `${guess} ${bagel ? `was ${bagel.a}` : "has no right digit"}`;
    return [conclude(step, hasNone, premiseText)];
  }
  const has = `${guess} has ${bound === "max" ? "only " : ""}${countInWords(total, "right digit")}`;
  if (bound === "min" && target) {
    const grounds = `${has}${premiseText && `, and ${premiseText}`}`;
    return [conclude(step, `${grounds}. Without ${digitOf(target)} there are too few`)];
  }
  const repeated = [...knownTerms, ...(target ? [target] : [])].filter((term) => term.weight > 1);
  if (bound === "min" || repeated.length === 0) return [conclude(step, has, premiseText)];
  const verb = (term: Term): string => (term === target ? "would count" : "counts");
  const counts = listOf(
    repeated.map((term) => `${digitOf(term)} ${verb(term)} ${times(term.weight)}`),
  );
  return [
    conclude(step, has, premiseText ? `${premiseText}. The ${counts}` : counts),
    conclude(step, has, premiseText || counts),
  ];
}

export function fermis(step: StepContext): string[] {
  return [...whichEarnWord(step, step.words.fermi), ...clueOnly(step, step.words.fermi)];
}

export function picos(step: StepContext): string[] {
  const { pico } = step.words;
  const isFull = step.bound === "max" && step.facts.length > 0;
  return [...(isFull ? noMorePicos(step) : whichEarnWord(step, pico)), ...clueOnly(step, pico)];
}

/** Names the digits that have earned the clue's Fermis or Picos, or those that cannot have. */
function whichEarnWord(step: StepContext, word: Noun): string[] {
  const { guess, bound, knownTerms, premises, conclusion } = step;
  const total = step.constraint.max;
  const has = `${guess} has ${bound === "max" && total > 0 ? "only " : ""}${countInWords(total, word)}`;
  if (knownTerms.length === 0) return [conclude(step, has)];
  const names = knownTerms.map((term) => nameOfTerm(guess, term));
  const subject = `${total > 1 ? `${spellOut(total)} ${word.many}` : word.one} in ${guess}`;
  if (bound === "max") {
    const opening = total > 1 ? `The ${subject} are` : `The only ${subject} is`;
    const wouldBe = `${listOf(names)} would ${names.length > 1 ? "each " : ""}be ${word.a}`;
    return [
      conclusion ? conclude(step, `${opening} ${listOf(names)}`) : conclude(step, has, wouldBe),
    ];
  }
  const whys = premises.map((premise, index) => whyNoWord(step, premise, knownTerms[index]));
  const explained = whys.every(([singular]) => singular === whys[0][0])
    ? `${listOf(names, "or")} (${whys[0][names.length > 1 ? 1 : 0]})`
    : listOf(
        names.map((name, index) => `${name} (${whys[index][0]})`),
        "or",
      );
  const cannotBe = `The ${subject} cannot ${total > 1 ? "include" : "be"}`;
  return [explained, listOf(names, "or")].map((digits) => conclude(step, `${cannotBe} ${digits}`));
}

/** For a long guess with repeated digits, where "the first 8, the second 8" takes too long. */
function clueOnly(step: StepContext, word: Noun): string[] {
  const has = `${step.guess} has ${countInWords(step.constraint.max, word)}`;
  return step.conclusion ? withoutPremises(step, has) : [conclude(step, has, "now that cannot be")];
}

/** Why a digit earns no such word: said of one digit, and of several. */
function whyNoWord(
  { words }: StepContext,
  { claim, stated }: KnownClaim,
  term: Term,
): [string, string] {
  if (stated.status === "absent") return ["it is out", "they are out"];
  if (claim.status === "at") return [`it is ${words.fermi.a}`, `they are ${words.fermi.many}`];
  if (stated.status === "not-at") return ["it cannot go there", "they cannot go there"];
  if (stated.digit === digitOf(term)) return ["it goes elsewhere", "they go elsewhere"];
  return ["its place is taken", "their places are taken"];
}

/** All of the clue's Picos are accounted for, so each other digit is out or is a Fermi. */
function noMorePicos(step: StepContext): string[] {
  const { rules, guess, target, knownTerms, premises, facts } = step;
  const word = step.words.pico;
  const names = knownTerms.map((term) => nameOfTerm(guess, term));
  const only = `The only ${names.length > 1 ? word.many : word.one} in ${guess} ${names.length > 1 ? "are" : "is"} ${listOf(names)}`;
  const has = names.length > 0 ? only : `${guess} has no ${word.one}`;
  if (target) {
    const { claim } = premises[premises.length - 1];
    if (claim.place !== undefined) {
      const place = `the ${placeName(rules, claim.place)} place`;
      const wouldBe = `${claim.digit} would be ${names.length > 0 ? "another" : "one"}`;
      return [
        conclude(step, `${has}, but ${wouldBe}, as it is not in ${place}`),
        conclude(step, has, `${claim.digit} cannot stay in ${place}`),
      ];
    }
    const plain = conclude(step, has, describeFacts(rules, [claim]));
    // "The only Pico is the first 4, and 4 is in" would not say what becomes of the second 4.
    const isRepeated = knownTerms.some((term) => digitOf(term) === claim.digit);
    if (!isRepeated) return [plain];
    return [
      conclude(step, `${has}. Then ${nameOfTerm(guess, target)} is ${step.words.fermi.a}`),
      plain,
    ];
  }
  const clauses = [...new Set(facts.map((fact) => fact.digit))].map((digit) => {
    const isRuledOut = (place: number): boolean =>
      facts.some((fact) => fact.digit === digit && fact.place === place);
    const place = placesOf(rules).find((each) => !isRuledOut(each));
    return place
      ? `${digit} can only go in the ${placeName(rules, place)}`
      : `${digit} cannot go in any`;
  });
  return [conclude({ ...step, conclusion: joinClauses(endWithPlace(clauses)) }, has)];
}

function nameOfTerm(guess: string, { claims }: Term): string {
  return nameOfDigitAt(guess, claims[claims.length - 1].place ?? 0);
}

/** "5", or "the second 5" where the guess has more than one. */
function nameOfDigitAt(guess: string, place: number): string {
  const digit = guess[place - 1];
  if (guess.indexOf(digit) === guess.lastIndexOf(digit)) return digit;
  const earlier = [...guess.slice(0, place - 1)].filter((other) => other === digit).length;
  return `the ${ORDINALS[earlier]} ${digit}`;
}

/** A clue by place: "In 120, 2 and 0 each got a Bagel." */
export function byPlace(step: StepContext, kind: WordKind): string[] {
  const { guess, facts, premises, constraint, words } = step;
  const digits = [...facts, ...premises.map(({ claim }) => claim)].map((claim) => claim.digit);
  const names = [...guess].flatMap((digit, index) =>
    constraint.turns[0].clue.places?.[index] === kind && digits.includes(digit)
      ? nameOfDigitAt(guess, index + 1)
      : [],
  );
  const got = `${names.length > 1 ? "each " : ""}got ${words[kind]?.a}`;
  return [conclude(step, `In ${guess}, ${listOf(names)} ${got}`, step.premiseText)];
}
