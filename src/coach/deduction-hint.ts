// The second hint: one thing that the player does not know yet, and why it is so.
import { digitsInPlay } from "../game/rules.js";
import { listOf } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { repeatedDigit } from "../game/validate.js";
import { certainClaims, withoutImplied } from "../logic/certain.js";
import { rightDigitsOf } from "../logic/constraints.js";
import {
  type Claim,
  type Fact,
  holdsFor,
  isAt,
  isIn,
  not,
  placesOf,
  toClaim,
  toFact,
} from "../logic/facts.js";
import { Knowledge, type ProofStep, withDependencies } from "../logic/proof.js";
import { Reasoner } from "../logic/reasoner.js";
import { type ProofTask, prove } from "../logic/shortest-proof.js";
import { estimateWords, MAX_DIFFICULTY } from "../logic/techniques.js";
import {
  countInWords,
  describeFacts,
  joinClauses,
  placeName,
  spellOut,
} from "../logic/wording/phrases.js";
import { countCandidates, listCandidates } from "../solver/candidates.js";

export interface HintContent {
  /** It may run to several lines. */
  readonly text: string;
  readonly facts: readonly Fact[];
  /** The guesses whose clues it uses. */
  readonly because: readonly string[];
}

/** With so few numbers left, one more small fact is no help. */
const FEW_CANDIDATES = 3;
/** A hint about an old clue, or only about where a digit is not, counts as this many words longer. */
const PENALTY_WORDS = 30;
/** Stored hints are recognized by this exact text, so it must not change. */
const WRONG_NOTES =
  "No number fits both the clues and your notepad, so a mark must be wrong. Check your notes.";

/** `earlier` are the hints already given in this game. Null if there is nothing new to say. */
export function deductionHint(
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
  earlier: readonly HintContent[],
): HintContent | null {
  const count = countCandidates(rules, turns);
  // The newest turn that ruled out a number.
  let newest = turns.length - 1;
  while (newest >= 0 && countCandidates(rules, turns.slice(0, newest)) === count) newest--;
  if (newest < 0) return null;

  const certain = certainClaims(rules, turns);
  const given = [...notes, ...earlier.flatMap((hint) => hint.facts)]
    .map(toClaim)
    .filter((claim) => certain.includes(claim));
  const known = new Knowledge(rules).assume(given);
  // Once all the digits can be found, it is no help to hear which others are out.
  const hasAllDigits = certain.filter(({ status }) => status === "present").length === rules.digits;
  const newFacts = withoutImplied(rules, certain).filter(
    (claim) => known.isUndecided(claim) && !(hasAllDigits && claim.status === "absent"),
  );
  const certainBefore = certainClaims(rules, turns.slice(0, newest));
  const reasoner = new Reasoner(rules, turns);
  const explainOneOf = (goals: readonly Claim[]): HintContent | null =>
    explainEasiestGoal(reasoner, { certain, given, goals }, turns[newest]);
  const overview = (): HintContent | null =>
    count > 1 && newFacts.length > 0 ? settledAndOpen(rules, certain, newFacts) : null;

  // A player who builds on a wrong mark needs to hear of that first.
  const byPriority = [
    () =>
      hasWrongNote(rules, turns, notes) ? { text: WRONG_NOTES, facts: [], because: [] } : null,
    () => (count <= FEW_CANDIDATES ? overview() : null),
    () => explainOneOf(newFacts.filter((claim) => !certainBefore.includes(claim))),
    () => howManyAreIn(rules, turns[newest], certain),
    () => explainOneOf(newFacts),
    overview,
  ];
  for (const makeHint of byPriority) {
    const hint = makeHint();
    if (hint && !earlier.some(({ text }) => text === hint.text)) return hint;
  }
  return null;
}

/** The remark that a mark must be wrong gives nothing away, so it does not count as a hint. */
export function countHints(hints: readonly HintContent[]): number {
  return hints.filter(({ text }) => text !== WRONG_NOTES).length;
}

function hasWrongNote(rules: Rules, turns: readonly Turn[], notes: readonly Fact[]): boolean {
  const fitsNotes = (number: string): boolean => notes.every((mark) => holdsFor(number, mark));
  return notes.length > 0 && !listCandidates(rules, turns).some(fitsNotes);
}

/** The clues never change, but marks do, so a hint about the marks can stop being true. */
export function isStillTrue(
  { text }: HintContent,
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
): boolean {
  return text !== WRONG_NOTES || hasWrongNote(rules, turns, notes);
}

function explainEasiestGoal(reasoner: Reasoner, task: ProofTask, newest: Turn): HintContent | null {
  const { given = [], goals } = task;
  const known = new Knowledge(reasoner.rules).assume(given);
  reasoner.deduce(known, MAX_DIFFICULTY);
  let steps: ProofStep[] = goals.flatMap((goal) => known.get(goal)?.step ?? []);
  if (steps.length === 0) {
    const worthAWhatIf = goals.filter((goal) => goal.status !== "not-at");
    steps = worthAWhatIf.flatMap((goal) => reasoner.whatIf(known, goal) ?? []);
  }
  const usesNewest = (step: ProofStep): boolean =>
    step.kind === "constraint" && step.constraint.turns.some(({ guess }) => guess === newest.guess);
  const length = (step: ProofStep): number => {
    const proof = [...withDependencies(step)];
    const isOld = !proof.some(usesNewest);
    const isMinor = step.facts.every((fact) => fact.status === "not-at");
    return estimateWords(proof) + PENALTY_WORDS * (Number(isOld) + Number(isMinor));
  };
  const [best] = steps.sort((one, other) => length(one) - length(other));
  if (best === undefined) return null;
  const chosen = best.facts.filter((fact) => goals.includes(fact));
  const reasons = prove(reasoner, { ...task, goals: chosen });
  if (reasons.length === 0) return null;
  const lines = reasons.flatMap(({ text, inner = [] }) => [
    text,
    ...inner.map((line) => `  ${line.text}`),
  ]);
  return {
    text: lines.join("\n"),
    facts: reasons.flatMap((reason) => reason.facts),
    because: [...new Set(reasons.flatMap((reason) => reason.because))],
  };
}

/** "Settled: 1 is in the ones place. Still open: the hundreds digit is 3 or 4, ..." */
function settledAndOpen(
  rules: Rules,
  certain: readonly Claim[],
  newFacts: readonly Claim[],
): HintContent {
  const settled = newFacts.filter(({ status }) => status === "at" || status === "present");
  const open = placesOf(rules).flatMap((place) => {
    const digits = digitsInPlay(rules).filter(
      (digit) => !certain.includes(not(isAt(digit, place))),
    );
    return digits.length > 1
      ? `the ${placeName(rules, place)} digit is ${listOf(digits, "or")}`
      : [];
  });
  const lines = [`Still open: ${joinClauses(open)}.`];
  if (settled.length > 0) lines.unshift(`Settled: ${describeFacts(rules, settled)}.`);
  return { text: lines.join("\n"), facts: newFacts.map(toFact), because: [] };
}

/** A clue that makes nothing certain still says how many of its digits are in. */
function howManyAreIn(rules: Rules, turn: Turn, certain: readonly Claim[]): HintContent | null {
  if (rules.repeats || repeatedDigit(turn.guess)) return null;
  const isOpen = (digit: string): boolean =>
    !certain.includes(isIn(digit)) && !certain.includes(not(isIn(digit)));
  const found = digitsInPlay(rules).filter((digit) => certain.includes(isIn(digit)));
  const open = [...turn.guess].filter(isOpen);
  if (open.length === 0) return null;
  const total = rightDigitsOf(turn);
  const inside = total - found.filter((digit) => turn.guess.includes(digit)).length;
  const outside = rules.digits - found.length - inside;
  const others = digitsInPlay(rules).filter((digit) => isOpen(digit) && !open.includes(digit));
  const some = (count: number, digits: string[]): string =>
    `${spellOut(count)} of ${listOf(digits)} ${count > 1 ? "are" : "is"} in`;
  const premises = certain.filter(
    (claim) => claim.place === undefined && turn.guess.includes(claim.digit),
  );
  const premiseText = premises.length > 0 ? `, and ${describeFacts(rules, premises)}` : "";
  const inGuess = `${turn.guess} has ${countInWords(total, "right digit")}${premiseText}. So exactly ${some(inside, open)}.`;
  const rest = ` To make ${countInWords(rules.digits, "digit")}, ${some(outside, others)} too.`;
  return { text: outside > 0 ? inGuess + rest : inGuess, facts: [], because: [turn.guess] };
}
