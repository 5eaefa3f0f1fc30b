// The sentence for each kind of proof step. The longer ones are in one-clue.ts and several-clues.ts.
import type { Rules } from "../../game/types.js";
import { vocabularyOf } from "../../game/vocabulary.js";
import type { Subject } from "../constraints.js";
import type { Claim, Fact } from "../facts.js";
import type { ConstraintStep } from "../proof.js";
import { byPlace, fermis, picos, rightDigits } from "./one-clue.js";
import { countInWords, describeFacts, placeName, type StepContext } from "./phrases.js";
import { addedUp, comparedFermis, comparedRightDigits } from "./several-clues.js";

/** The legend that is shown with a solution. */
export function howToRead(rules: Rules, reasons: readonly { technique: string }[]): string {
  const { pico, fermi } = vocabularyOf(rules);
  const terms = `"In" means in the secret, and "out" means not in it. Each ${pico.one} or ${fermi.one} is one right digit.`;
  return reasons.some(({ technique }) => technique === "what-if")
    ? `${terms} The lines under a "What if" only pretend: after the clash, rub their marks out.`
    : terms;
}

export function wordWhatIf(rules: Rules, suppose: Fact, fact: Fact): string {
  const there = `${fact.digit} is ${fact.status === "at" ? "" : "not "}there`;
  const outcome = fact.place === undefined ? describeFacts(rules, [fact]) : there;
  return `What if ${describeFacts(rules, [suppose])}? That ends in a clash, so ${outcome}.`;
}

export function wordTryAll(rules: Rules, facts: readonly Fact[]): string {
  return `I have no simple reason here, so I tried all the numbers. In every one that fits, ${describeFacts(rules, facts)}.`;
}

/** The ways to say that `step` shows `facts`, the fullest first. */
export function wordingsOf(rules: Rules, step: ConstraintStep, facts: readonly Claim[]): string[] {
  const premises = step.premises.map((premise) => premise.claim);
  return WORDINGS[step.constraint.subject]({
    ...step,
    facts,
    rules,
    words: vocabularyOf(rules),
    guess: step.constraint.turns[0]?.guess ?? "",
    premiseText: describeFacts(rules, premises),
    conclusion: describeFacts(rules, facts),
  });
}

const WORDINGS: Readonly<Record<Subject, (step: StepContext) => string[]>> = {
  "right digits": rightDigits,
  fermis,
  picos,
  "bagels by place": (step): string[] => byPlace(step, "bagel"),
  "picos by place": (step): string[] => byPlace(step, "pico"),
  "fermis by place": (step): string[] => byPlace(step, "fermi"),
  "leading zero": ({ conclusion }): string[] => [
    conclusion
      ? `The secret cannot start with 0, so ${conclusion}.`
      : "Clash! The secret cannot start with 0.",
  ],
  "digits in a place": ({ rules, constraint, facts }): string[] => {
    const place = `the ${placeName(rules, constraint.terms[0].claims[0].place ?? 0)} place`;
    return [
      facts[0]
        ? `The only digit left for ${place} is ${facts[0].digit}.`
        : `Clash! No digit is left for ${place}.`,
    ];
  },
  "places of a digit": ({ rules, constraint, facts: [fact], conclusion }): string[] => {
    const { digit } = constraint.terms[0].claims[0];
    if (!fact) return [`Clash! ${digit} is in, but no place is left for it.`];
    if (fact.place === undefined) return [`No place is left for ${digit}, so ${conclusion}.`];
    return [`${digit} is in, and only the ${placeName(rules, fact.place)} place is left for it.`];
  },
  "digits in all": ({ rules, bound, conclusion, premiseText }): string[] => {
    const digits = countInWords(rules.digits, "digit");
    if (bound === "min") {
      return conclusion
        ? [`The secret needs ${digits}, and all the others are out. So ${conclusion}.`]
        : [`Clash! The secret needs ${digits}, but too few are left.`];
    }
    if (!conclusion) {
      return [
        `Clash! ${premiseText}, but the secret has only ${digits}.`,
        `Clash! The secret has only ${digits}, but we have found more.`,
      ];
    }
    return [
      `${premiseText}, and the secret has only ${digits}. So ${conclusion}.`,
      `The secret has only ${digits}, and we have found them all. So ${conclusion}.`,
    ];
  },
  "right digits compared": comparedRightDigits,
  "fermis compared": comparedFermis,
  "right digits added up": addedUp,
};
