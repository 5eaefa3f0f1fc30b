// The second hint: one thing that the player does not know yet, and why it is so.

import { digitsInPlay } from "../game/rules.js";
import { listOf } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { repeatedDigit } from "../game/validate.js";
import { certainClaims, worthSaying } from "../logic/certain.js";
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
import { addWithSupport, Knowledge, type Step } from "../logic/proof.js";
import { ALL_COUNTS, costOf, Reasoner } from "../logic/reasoner.js";
import { prove, type Task } from "../logic/shortest-proof.js";
import {
  counted,
  describeFacts,
  inLetters,
  joinClauses,
  placeName,
} from "../logic/wording/phrases.js";
import { textOfReasons } from "../logic/wording/reasons.js";
import { countCandidates, listCandidates } from "../solver/candidates.js";

export interface HintContent {
  /** It may run to several lines. */
  readonly text: string;
  readonly facts: readonly Fact[];
  /** The guesses whose clues it uses. */
  readonly because: readonly string[];
}

/** With so few numbers left, one more small fact is no help. */
const FEW_LEFT = 3;
/** The price in words of being about an old clue, or only about where a digit is not. */
const LESS_USEFUL = 30;
/** Stored hints are known by these very words. */
const SLIP =
  "No number fits both the clues and your notepad, so a mark must be wrong. Check your notes.";

/** `told` are the earlier hints of this game. Null if there is nothing new to say. */
export function deductionHint(
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
  told: readonly HintContent[],
): HintContent | null {
  const count = countCandidates(rules, turns);
  // The last guesses may have ruled nothing out.
  let newest = turns.length - 1;
  while (newest >= 0 && countCandidates(rules, turns.slice(0, newest)) === count) newest--;
  if (newest < 0) return null;

  const certain = certainClaims(rules, turns);
  const given = [...notes, ...told.flatMap((thought) => thought.facts)]
    .map(toClaim)
    .filter((claim) => certain.includes(claim));
  const known = new Knowledge(rules).assume(given);
  // Once all the digits can be found, it is no help to hear which others are out.
  const hasAllDigits = certain.filter(({ status }) => status === "present").length === rules.digits;
  const news = worthSaying(rules, certain).filter(
    (claim) => known.isOpen(claim) && !(hasAllDigits && claim.status === "absent"),
  );
  const before = certainClaims(rules, turns.slice(0, newest));
  const reasoner = new Reasoner(rules, turns);
  const reasonFor = (claims: readonly Claim[]): HintContent | null =>
    cheapestReason(reasoner, { certain, given, goals: claims }, turns[newest]);
  const overview = (): HintContent | null =>
    count > 1 && news.length > 0 ? settledAndOpen(rules, certain, news) : null;

  const ideas = [
    () => slipInNotes(rules, turns, notes),
    () => (count <= FEW_LEFT ? overview() : null),
    () => reasonFor(news.filter((claim) => !before.includes(claim))),
    () => whichOfThem(rules, turns[newest], certain),
    () => reasonFor(news),
    overview,
  ];
  for (const idea of ideas) {
    const thought = idea();
    if (thought && !told.some(({ text }) => text === thought.text)) return thought;
  }
  return null;
}

/** A player who builds on a wrong mark needs to hear of that first. */
function slipInNotes(
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
): HintContent | null {
  const fitsNotes = (number: string): boolean => notes.every((mark) => holdsFor(number, mark));
  if (notes.length === 0 || listCandidates(rules, turns).some(fitsNotes)) return null;
  return { text: SLIP, facts: [], because: [] };
}

/** The clues never change, but marks do, so what was said of them can stop being true. */
export function isStillTrue(
  { text }: HintContent,
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
): boolean {
  return text !== SLIP || slipInNotes(rules, turns, notes) !== null;
}

/** Proves whichever of the goals is the quickest to explain. */
function cheapestReason(reasoner: Reasoner, task: Task, newest: Turn): HintContent | null {
  const { given = [], goals: claims } = task;
  const known = new Knowledge(reasoner.rules).assume(given);
  reasoner.runOut(known, ALL_COUNTS);
  let steps: Step[] = claims.flatMap((claim) => known.get(claim)?.step ?? []);
  if (steps.length === 0) {
    steps = claims.flatMap((claim) =>
      claim.status === "not-at" ? [] : (reasoner.whatIf(known, claim) ?? []),
    );
  }
  const price = (step: Step): number => {
    const support = [...addWithSupport(step)];
    const usesNewest = support.some(
      (one) => one.kind === "count" && one.count.turns.some(({ guess }) => guess === newest.guess),
    );
    const isWeak = step.facts.every((fact) => fact.status === "not-at");
    return costOf(support) + (usesNewest ? 0 : LESS_USEFUL) + (isWeak ? LESS_USEFUL : 0);
  };
  const [best] = steps.sort((one, other) => price(one) - price(other));
  if (best === undefined) return null;
  const goals = best.facts.filter((fact) => claims.includes(fact));
  const reasons = prove(reasoner, { ...task, goals });
  if (reasons.length === 0) return null;
  return {
    text: textOfReasons(reasons),
    facts: reasons.flatMap((reason) => reason.facts),
    because: [...new Set(reasons.flatMap((reason) => reason.because))],
  };
}

/** "Settled: 1 is in the ones place. Still open: the hundreds digit is 3 or 4, ..." */
function settledAndOpen(
  rules: Rules,
  certain: readonly Claim[],
  news: readonly Claim[],
): HintContent {
  const settled = news.filter(({ status }) => status === "at" || status === "present");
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
  return { text: lines.join("\n"), facts: news.map(toFact), because: [] };
}

/** A clue that makes nothing certain still says how many of its digits are in. */
function whichOfThem(rules: Rules, turn: Turn, certain: readonly Claim[]): HintContent | null {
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
    `${inLetters(count)} of ${listOf(digits)} ${count > 1 ? "are" : "is"} in`;
  const premises = certain.filter(
    (claim) => claim.place === undefined && turn.guess.includes(claim.digit),
  );
  const knowing = premises.length > 0 ? `, and ${describeFacts(rules, premises)}` : "";
  const text = `${turn.guess} has ${counted(total, "right digit")}${knowing}. So exactly ${some(inside, open)}.`;
  return {
    text:
      outside > 0
        ? `${text} To make ${counted(rules.digits, "digit")}, ${some(outside, others)} too.`
        : text,
    facts: [],
    because: [turn.guess],
  };
}
