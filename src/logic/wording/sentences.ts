// Every sentence of a reason is written in this folder. A count has a few wordings, the fullest
// first, and the first that is short enough is used.

import type { Rules } from "../../game/types.js";
import { vocabularyOf } from "../../game/vocabulary.js";
import type { Subject } from "../constraints.js";
import type { Claim, Fact } from "../facts.js";
import type { CountStep } from "../proof.js";
import type { Line } from "./line.js";
import { justTheClue, marked, picos, rightDigits, wordsOfAClue } from "./one-clue.js";
import { counted, describeFacts, placeName } from "./phrases.js";
import { addedUp, compared, RIGHT_DIGIT, sharedDigits, sharedPlaces } from "./several-clues.js";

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

export function wordCount(rules: Rules, step: CountStep, facts: readonly Claim[]): string[] {
  const knowing = describeFacts(
    rules,
    step.premises.map((premise) => premise.claim),
  );
  const guess = step.count.turns[0]?.guess ?? "";
  return WORDINGS[step.count.subject]({
    ...step,
    facts,
    rules,
    shows: describeFacts(rules, facts),
    knowing,
    guess,
    words: vocabularyOf(rules),
  });
}

const WORDINGS: Readonly<Record<Subject, (line: Line) => string[]>> = {
  "right digits": rightDigits,
  fermis: (line): string[] => [
    ...wordsOfAClue(line, line.words.fermi),
    ...justTheClue(line, line.words.fermi),
  ],
  picos: (line): string[] => [...picos(line), ...justTheClue(line, line.words.pico)],
  "bagels by place": (line): string[] => marked(line, "bagel"),
  "picos by place": (line): string[] => marked(line, "pico"),
  "fermis by place": (line): string[] => marked(line, "fermi"),
  "leading zero": ({ shows }): string[] => [
    shows
      ? `The secret cannot start with 0, so ${shows}.`
      : "Clash! The secret cannot start with 0.",
  ],
  "digits in a place": ({ rules, count, facts }): string[] => {
    const place = `the ${placeName(rules, count.members[0].claims[0].place ?? 0)} place`;
    return [
      facts[0]
        ? `The only digit left for ${place} is ${facts[0].digit}.`
        : `Clash! No digit is left for ${place}.`,
    ];
  },
  "places of a digit": ({ rules, count, facts: [fact], shows }): string[] => {
    const { digit } = count.members[0].claims[0];
    if (!fact) return [`Clash! ${digit} is in, but no place is left for it.`];
    if (fact.place === undefined) return [`No place is left for ${digit}, so ${shows}.`];
    return [`${digit} is in, and only the ${placeName(rules, fact.place)} place is left for it.`];
  },
  "digits in all": ({ rules, side, shows, knowing }): string[] => {
    const digits = counted(rules.digits, "digit");
    if (side === "most") {
      return [
        shows
          ? `${knowing}, and the secret has only ${digits}. So ${shows}.`
          : `Clash! ${knowing}, but the secret has only ${digits}.`,
        shows
          ? `The secret has only ${digits}, and we have found them all. So ${shows}.`
          : `Clash! The secret has only ${digits}, but we have found more.`,
      ];
    }
    return [
      shows
        ? `The secret needs ${digits}, and all the others are out. So ${shows}.`
        : `Clash! The secret needs ${digits}, but too few are left.`,
    ];
  },
  "right digits compared": (line): string[] => compared(line, RIGHT_DIGIT, sharedDigits(line)),
  "fermis compared": (line): string[] => compared(line, line.words.fermi, sharedPlaces(line)),
  "right digits added up": addedUp,
};
