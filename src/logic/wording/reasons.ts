// A proof becomes the lines that a person is shown. Steps that the goals do not rest on are left out.
import type { Rules, Turn } from "../../game/types.js";
import { type Claim, type Fact, not, toClaim, toFact } from "../facts.js";
import {
  addWithSupport,
  type CountStep,
  innerSteps,
  isBagel,
  type Knowledge,
  type Known,
  type Step,
} from "../proof.js";
import type { Technique } from "../techniques.js";
import { wordCount, wordTryAll, wordWhatIf } from "./sentences.js";

export interface Reason {
  readonly technique: Technique;
  /** The guesses whose clues it uses. */
  readonly because: readonly string[];
  /** What it shows. The clash that ends a what-if shows nothing. */
  readonly facts: readonly Fact[];
  readonly text: string;
  /** Only a what-if has these two. Its inner reasons hold if the supposed fact does. */
  readonly suppose?: Fact;
  readonly inner?: readonly Reason[];
}

export interface Telling {
  readonly reasons: readonly Reason[];
  /** The words to read, and more for each line that had to leave a part of its reason out. */
  readonly effort: number;
}

const MOST_WORDS = 25;
const EFFORT_FOR_A_GAP = 12;

function wordsIn(text: string): number {
  return text.split(" ").length;
}

/** Every line in the order of reading, those inside what-ifs too. */
export function flattenReasons(reasons: readonly Reason[]): Reason[] {
  return reasons.flatMap((reason) => [reason, ...(reason.inner ?? [])]);
}

/** A line for each reason, with those inside a what-if indented. */
export function textOfReasons(reasons: readonly Reason[]): string {
  return reasons
    .flatMap(({ text, inner = [] }) => [text, ...inner.map((line) => `  ${line.text}`)])
    .join("\n");
}

/** `start` is what the reader knows before the first line. */
export function writeOut(
  start: Knowledge,
  turns: readonly Turn[],
  goals: readonly Known[],
): Telling {
  const support = new Set<Step>();
  for (const goal of goals) addWithSupport(goal.step, support);
  const needed = [...goals, ...[...support].flatMap((step) => step.premises)];
  const { rules } = start;
  let gaps = 0;

  const tell = (step: Step, shown: Knowledge): Reason[] => {
    const wanted = step.facts.filter(
      (fact) =>
        shown.isOpen(fact) && needed.some((known) => known.step === step && known.stated === fact),
    );
    if (wanted.length === 0 && step.facts.length > 0) return [];
    const facts = wanted.map(toFact);
    let reasons: Reason[];
    if (step.kind === "count") {
      const lines = tellCount(step, wanted, shown);
      const { technique } = step.count;
      const because = step.count.turns.map((turn) => turn.guess);
      for (const line of lines) gaps += line.gaps;
      reasons = lines.map(({ facts, text }) => ({
        technique,
        because,
        facts: facts.map(toFact),
        text,
      }));
    } else if (step.kind === "what-if") {
      const suppose = not(wanted[0]);
      const supposed = shown.copy().assume([suppose]);
      const inner = innerSteps(step.clash).flatMap((line) => tell(line, supposed));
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
  const reasons = inReadingOrder(goals, needed).flatMap((step) => tell(step, shown));
  const words = flattenReasons(reasons).reduce((sum, line) => sum + wordsIn(line.text), 0);
  return { reasons, effort: words + EFFORT_FOR_A_GAP * gaps };
}

/**
 * Bagels come first, and a line on where a digit is not waits until it is used. Nothing moves up
 * past a what-if, whose lines hold only for what was known then.
 */
function inReadingOrder(goals: readonly Known[], needed: readonly Known[]): Step[] {
  const milestones = needed
    .filter(
      (known) =>
        !known.step.isSupposed &&
        (known.stated.status !== "not-at" || known.step.kind !== "count" || goals.includes(known)),
    )
    .map(({ step, stage }) => ({
      step,
      stage,
      size: isBagel(step) ? 0 : addWithSupport(step).size,
    }))
    .sort((one, other) => one.stage - other.stage || one.size - other.size);
  const steps = new Set<Step>();
  for (const { step } of milestones) addWithSupport(step, steps);
  return [...steps].filter((step) => !step.isSupposed);
}

interface Line {
  readonly facts: readonly Claim[];
  readonly text: string;
  /** How many fuller wordings were too long. */
  readonly gaps: number;
}

/** One line, or more if one would be too long. */
function tellCount(step: CountStep, wanted: readonly Claim[], shown: Knowledge): Line[] {
  const { rules } = shown;
  if (step.count.subject === "picos" && step.side === "most" && !step.about) {
    // "4 can only go in the tens place" tells of all the other places at once.
    const digits = [...new Set(wanted.map((fact) => fact.digit))];
    return fitLines(
      rules,
      step,
      digits.map((digit) => step.facts.filter((fact) => fact.digit === digit)),
    );
  }
  // To name only some of the digits that a clue puts in or out would look like a mistake.
  const whole = step.facts.filter(
    (fact) =>
      wanted.includes(fact) || isBagel(step) || (fact.place === undefined && shown.isOpen(fact)),
  );
  const lines = fitLines(rules, step, [[...new Set(whole)]]);
  if (lines[0].gaps === 0) return lines;
  const fewer = fitLines(
    rules,
    step,
    [...new Set(wanted)].map((fact) => [fact]),
  );
  return fewer[0].gaps < lines[0].gaps || wordsIn(lines[0].text) > MOST_WORDS ? fewer : lines;
}

/** Takes the fullest wording that is short enough. If there is none, each half gets a line. */
function fitLines(rules: Rules, step: CountStep, parts: readonly (readonly Claim[])[]): Line[] {
  const facts = parts.flat();
  const texts = wordCount(rules, step, facts);
  const gaps = texts.findIndex((text) => wordsIn(text) <= MOST_WORDS);
  if (gaps >= 0) return [{ facts, text: texts[gaps], gaps }];
  if (parts.length <= 1) return [{ facts, text: texts[texts.length - 1], gaps: 10 }];
  const half = Math.ceil(parts.length / 2);
  return [parts.slice(0, half), parts.slice(half)].flatMap((some) => fitLines(rules, step, some));
}
