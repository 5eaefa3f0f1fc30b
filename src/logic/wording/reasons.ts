// Turns a proof into the lines that a person reads: drops the steps that the goals do not need, puts
// the rest in reading order, and picks for each the fullest wording that fits on a line.
import type { Rules, Turn } from "../../game/types.js";
import { type Claim, type Fact, not, toClaim, toFact } from "../facts.js";
import {
  type ConstraintStep,
  innerSteps,
  isBagel,
  type Knowledge,
  type KnownClaim,
  type ProofStep,
  withDependencies,
} from "../proof.js";
import type { Technique } from "../techniques.js";
import { wordingsOf, wordTryAll, wordWhatIf } from "./sentences.js";

export interface Reason {
  readonly technique: Technique;
  /** The guesses whose clues it uses. */
  readonly because: readonly string[];
  /** What it shows. The contradiction that ends a what-if shows nothing. */
  readonly facts: readonly Fact[];
  readonly text: string;
  /** Only a what-if has these two. Its inner reasons hold if the supposed fact does. */
  readonly suppose?: Fact;
  readonly inner?: readonly Reason[];
}

interface Line {
  readonly facts: readonly Claim[];
  readonly text: string;
  /** How many fuller wordings were too long. */
  readonly omissions: number;
}

const MAX_WORDS = 25;
const WORDS_PER_OMISSION = 12;

function countWords(text: string): number {
  return text.split(" ").length;
}

/** Every line in reading order, those inside what-ifs too. */
export function flattenReasons(reasons: readonly Reason[]): Reason[] {
  return reasons.flatMap((reason) => [reason, ...(reason.inner ?? [])]);
}

/** `start` is what the reader knows already. `effort` is the words, plus a penalty for omissions. */
export function wordProof(
  start: Knowledge,
  turns: readonly Turn[],
  goals: readonly KnownClaim[],
): { reasons: readonly Reason[]; effort: number } {
  const steps = withDependencies(...goals.map((goal) => goal.step));
  const needed = [...goals, ...[...steps].flatMap((step) => step.premises)];
  const { rules } = start;
  let omissions = 0;

  const wordStep = (step: ProofStep, shown: Knowledge): Reason[] => {
    const isNeeded = (fact: Claim): boolean =>
      needed.some((known) => known.step === step && known.stated === fact);
    const wanted = step.facts.filter((fact) => shown.isUndecided(fact) && isNeeded(fact));
    if (wanted.length === 0 && step.facts.length > 0) return [];
    const facts = wanted.map(toFact);
    let reasons: Reason[];
    if (step.kind === "constraint") {
      const { technique } = step.constraint;
      const because = step.constraint.turns.map((turn) => turn.guess);
      reasons = linesFor(step, wanted, shown).map((line) => {
        omissions += line.omissions;
        return { technique, because, facts: line.facts.map(toFact), text: line.text };
      });
    } else if (step.kind === "what-if") {
      const suppose = not(wanted[0]);
      const supposed = shown.copy().assume([suppose]);
      const inner = innerSteps(step.contradiction).flatMap((line) => wordStep(line, supposed));
      const because = [...new Set(inner.flatMap((line) => line.because))];
      const text = wordWhatIf(rules, suppose, wanted[0]);
      reasons = [{ technique: "what-if", because, facts, text, suppose: toFact(suppose), inner }];
    } else {
      const because = turns.map((turn) => turn.guess);
      reasons = [{ technique: "try-all", because, facts, text: wordTryAll(rules, facts) }];
    }
    shown.assume(reasons.flatMap((reason) => reason.facts).map(toClaim));
    return reasons;
  };

  const shown = start.copy();
  const reasons = inReadingOrder(goals, needed).flatMap((step) => wordStep(step, shown));
  const words = flattenReasons(reasons).reduce((sum, line) => sum + countWords(line.text), 0);
  return { reasons, effort: words + WORDS_PER_OMISSION * omissions };
}

/**
 * Bagels come first, and a line on where a digit is not waits until it is used. Nothing moves up
 * past a what-if, whose lines hold only for what was known then.
 */
function inReadingOrder(goals: readonly KnownClaim[], needed: readonly KnownClaim[]): ProofStep[] {
  const canWait = (known: KnownClaim): boolean =>
    known.stated.status === "not-at" && known.step.kind === "constraint" && !goals.includes(known);
  const size = (step: ProofStep): number => (isBagel(step) ? 0 : withDependencies(step).size);
  const mainSteps = needed
    .filter((known) => !known.step.isHypothetical && !canWait(known))
    .map(({ step, stage }) => ({ step, stage, size: size(step) }))
    .sort((one, other) => one.stage - other.stage || one.size - other.size)
    .map(({ step }) => step);
  return [...withDependencies(...mainSteps)].filter((step) => !step.isHypothetical);
}

/** One line, or more if one would be too long. */
function linesFor(step: ConstraintStep, wanted: readonly Claim[], shown: Knowledge): Line[] {
  const { rules } = shown;
  if (step.constraint.subject === "picos" && step.bound === "max" && !step.target) {
    // "4 can only go in the tens place" tells of all the other places at once.
    const digits = [...new Set(wanted.map((fact) => fact.digit))];
    const byDigit = digits.map((digit) => step.facts.filter((fact) => fact.digit === digit));
    return fitLines(rules, step, byDigit);
  }
  // To name only some of the digits that a clue puts in or out would look like a mistake.
  const all = step.facts.filter(
    (fact) =>
      wanted.includes(fact) ||
      isBagel(step) ||
      (fact.place === undefined && shown.isUndecided(fact)),
  );
  const full = fitLines(rules, step, [[...new Set(all)]]);
  if (full[0].omissions === 0) return full;
  const oneByOne = [...new Set(wanted)].map((fact) => [fact]);
  const split = fitLines(rules, step, oneByOne);
  const isBetter = split[0].omissions < full[0].omissions || countWords(full[0].text) > MAX_WORDS;
  return isBetter ? split : full;
}

/** Takes the fullest wording that is short enough. If there is none, each half gets a line. */
function fitLines(rules: Rules, step: ConstraintStep, parts: readonly Claim[][]): Line[] {
  const facts = parts.flat();
  const texts = wordingsOf(rules, step, facts);
  const omissions = texts.findIndex((text) => countWords(text) <= MAX_WORDS);
  if (omissions >= 0) return [{ facts, text: texts[omissions], omissions }];
  if (parts.length <= 1) return [{ facts, text: texts[texts.length - 1], omissions: 10 }];
  const half = Math.ceil(parts.length / 2);
  return [parts.slice(0, half), parts.slice(half)].flatMap((some) => fitLines(rules, step, some));
}
