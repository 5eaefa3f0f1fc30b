// The sentences of riddles, such as "Two numbers are correct, but only one is well placed".
//
//   sentence  = win | statement { statement }
//   statement = amount meaning
import type { Rules } from "../types.js";
import { amountOf, matchOfCounts, type NotationMatch, tokensOf } from "./counts.js";

const list = (text: string): string[] => text.split(", ");

const WINS = list(
  "correct, winner, win, won, you win, you won, you got it, got it, correct you win",
);

/** Words that carry no meaning of their own. */
const FILLERS = list(
  "number, numbers, digit, digits, is, are, s, the, in, at, its, their, a, only, just, exactly, there, here, and, they, it, them, which, that, also, you, have, got",
);

/** These show that the second count is a part of the first. */
const CONTRASTS = list("but, of, though, although, yet, however");

/** Every other word or phrase, by the term that it stands for. */
const SYNONYMS = {
  "good place": "in place, in its place, in their place, in their places, in position, in order",
  "bad place":
    "misplaced, mispositioned, displaced, elsewhere, somewhere else, out of place, out of position, out of order",
  good: "correct, right, well, correctly, rightly, proper, properly, perfect, perfectly, exact, accurately, good",
  bad: "wrong, wrongly, incorrect, incorrectly, bad, badly, poorly, improperly, different",
  place:
    "place, places, placed, position, positions, positioned, spot, spots, slot, slots, location, locations, located, order, ordered, sequence",
  not: "not, isn t, aren t",
  rest: "other one, other, others, rest",
  all: "all, everything, every",
  both: "both",
};
const TERMS = new Map(
  Object.entries(SYNONYMS).flatMap(([term, all]) => list(all).map((phrase) => [phrase, term])),
);

/** What a statement is about. A "part" names a place without saying that the digit is right. */
const MEANINGS: Readonly<
  Record<string, "right" | "wrong" | "fermis" | "picos" | "fermis part" | "picos part">
> = {
  good: "right",
  bad: "wrong",
  "not good": "wrong",
  "good good place": "fermis",
  "good bad place": "picos",
  "good not good place": "picos",
  "good place": "fermis part",
  "bad place": "picos part",
  "not good place": "picos part",
};

interface Statement {
  readonly amount: number | "all" | "both" | "rest";
  readonly terms: string[];
}

const INCOMPLETE = {
  problem:
    "says too little. A clue must tell how many digits are right, and how many of those are in the right place.",
};
const UNSUPPORTED = {
  problem:
    "says more than I can take from a clue. It may tell only how many digits are right, and how many of those are in the right place.",
};

const AMBIGUOUS = {
  problem:
    'may or may not count the misplaced digits among the correct ones. Write it like "1 well placed, 1 misplaced".',
};

export function readSentence(rules: Rules, text: string): NotationMatch | null {
  const tokens = tokensOf(
    text.replace(/\bin another\b/g, "in a different").replace(/\banother( one)?\b|^a\b/g, "one"),
  );
  if (WINS.includes(tokens.join(" "))) return matchOfCounts(0, rules.digits);
  if (tokens.length === 1 && ["nothing", "none"].includes(tokens[0])) return matchOfCounts(0, 0);
  const statements: Statement[] = [];
  let hasUnknownWord = false;
  let isAboutDigits = false;
  for (let at = 0; at < tokens.length; ) {
    const [term, length] = termAt(tokens, at);
    const amount =
      term === "all" || term === "both" || term === "rest" ? term : amountOf(tokens[at]);
    const last = statements.at(-1);
    // In "all three" and "the other two", the number takes over.
    if (amount !== undefined && last?.terms.length === 0 && typeof last.amount !== "number")
      statements.pop();
    if (amount !== undefined) statements.push({ amount, terms: [] });
    else if (term && last) last.terms.push(term);
    else hasUnknownWord ||= !FILLERS.includes(tokens[at]) && !CONTRASTS.includes(tokens[at]);
    isAboutDigits ||= /good|bad/.test(term ?? "");
    at += length;
  }
  if (!isAboutDigits || tokens.length < 2) return null;
  if (hasUnknownWord) return UNSUPPORTED;
  return mayBeTwoCounts(statements, tokens) ? AMBIGUOUS : combine(rules, statements);
}

/** In Mastermind, "2 correct, 1 misplaced" is three digits. In a riddle it is two. */
function mayBeTwoCounts(statements: readonly Statement[], tokens: readonly string[]): boolean {
  const counts = statements.map(
    ({ amount, terms }) => Number(amount) > 0 && MEANINGS[terms.join(" ")],
  );
  return counts.join() === "right,picos part" && !tokens.some((token) => CONTRASTS.includes(token));
}

/** The longest phrase wins. */
function termAt(tokens: readonly string[], at: number): [term: string | undefined, length: number] {
  for (const length of [3, 2]) {
    const term = TERMS.get(tokens.slice(at, at + length).join(" "));
    if (term) return [term, length];
  }
  return [TERMS.get(tokens[at]), 1];
}

function combine(rules: Rules, statements: readonly Statement[]): NotationMatch {
  const said: Partial<Record<(typeof MEANINGS)[string], number>> = {};
  for (const { amount, terms } of statements) {
    const meaning = MEANINGS[terms.join(" ")];
    if (meaning === undefined || meaning in said) return UNSUPPORTED;
    const whole = meaning === "wrong" ? rules.digits : (said.right ?? rules.digits);
    const placed =
      (said.fermis ?? said["fermis part"] ?? 0) + (said.picos ?? said["picos part"] ?? 0);
    const rest = whole - (meaning === "wrong" ? (said.right ?? placed) : placed);
    said[meaning] = typeof amount === "number" ? amount : { all: whole, both: 2, rest }[amount];
  }
  const { fermis: wholeFermis, picos: wholePicos, wrong } = said;
  const isWhole = wholeFermis !== undefined || wholePicos !== undefined;
  const right = said.right ?? (wrong === undefined ? undefined : rules.digits - wrong);
  // After "two are correct", "one is correct and well placed" may be one of them, or a third.
  if (isWhole && said.right !== undefined) return UNSUPPORTED;
  let fermis = wholeFermis ?? said["fermis part"];
  let picos = wholePicos ?? said["picos part"];
  if (fermis === undefined && picos === undefined)
    return right === 0 ? matchOfCounts(0, 0) : INCOMPLETE;
  if (right === undefined && (fermis === undefined || picos === undefined)) {
    // "One is correct and well placed" is how riddles say that it is the only one.
    if (!isWhole || (fermis ?? picos) === 0) return INCOMPLETE;
  }
  fermis ??= (right ?? picos ?? 0) - (picos ?? 0);
  picos ??= (right ?? fermis) - fermis;
  const addsUp =
    fermis >= 0 &&
    picos >= 0 &&
    (right ?? fermis + picos) === fermis + picos &&
    (wrong ?? rules.digits - fermis - picos) === rules.digits - fermis - picos;
  return addsUp ? matchOfCounts(picos, fermis) : { problem: "has counts that do not add up." };
}
