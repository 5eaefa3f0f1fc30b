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
  "number, numbers, digit, digits, is, are, s, the, in, at, its, their, a, of, only, just, exactly, there, here, but, and, they, it, them, which, that, also, you, have, got",
);

/** Every other word, by what it stands for. A phrase is tried before its first word. */
const SENSES: readonly (readonly [sense: string, phrases: readonly string[]])[] = [
  ["good place", list("in place, in its place, in their place, in their places")],
  ["bad place", list("misplaced, out of place")],
  ["good", list("correct, right, well, correctly, rightly, properly")],
  ["bad", list("wrong, wrongly, incorrect, incorrectly, badly")],
  [
    "place",
    list(
      "place, places, placed, position, positions, positioned, spot, spots, location, locations",
    ),
  ],
  ["not", list("not, isn t, aren t")],
  ["rest", list("other one, other, others, rest")],
  ["all", list("all, everything, every")],
  ["both", ["both"]],
];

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
  readonly senses: string[];
}

const TOO_LITTLE = {
  problem:
    "says too little. A clue must tell how many digits are right, and how many of those are in the right place.",
};
const TOO_MUCH = {
  problem:
    "says more than I can take from a clue. It may tell only how many digits are right, and how many of those are in the right place.",
};

const TWO_READINGS = {
  problem:
    'may or may not count the misplaced digits among the correct ones. Write it like "1 well placed, 1 misplaced".',
};

export function readSentence(rules: Rules, text: string): NotationMatch | null {
  const tokens = tokensOf(text.replace(/\banother( one)?\b|^a\b/g, "one"));
  if (WINS.includes(tokens.join(" "))) return matchOfCounts(0, rules.digits);
  if (tokens.length === 1 && ["nothing", "none"].includes(tokens[0])) return matchOfCounts(0, 0);
  const statements: Statement[] = [];
  let hasStrangeWord = false;
  let isAboutDigits = false;
  for (let at = 0; at < tokens.length; ) {
    const [sense, length] = senseAt(tokens, at);
    const amount =
      sense === "all" || sense === "both" || sense === "rest" ? sense : amountOf(tokens[at]);
    const last = statements.at(-1);
    // In "all three" and "the other two", the number takes over.
    if (amount !== undefined && last?.senses.length === 0 && typeof last.amount !== "number")
      statements.pop();
    if (amount !== undefined) statements.push({ amount, senses: [] });
    else if (sense && last) last.senses.push(sense);
    else hasStrangeWord ||= !FILLERS.includes(tokens[at]);
    isAboutDigits ||= /good|bad/.test(sense ?? "");
    at += length;
  }
  if (!isAboutDigits || tokens.length < 2) return null;
  if (hasStrangeWord) return TOO_MUCH;
  return mayBeTwoCounts(statements, tokens) ? TWO_READINGS : combine(rules, statements);
}

/** In Mastermind, "2 correct, 1 misplaced" is three digits. In a riddle it is two. */
function mayBeTwoCounts(statements: readonly Statement[], tokens: readonly string[]): boolean {
  const counts = statements.map(
    ({ amount, senses }) => Number(amount) > 0 && MEANINGS[senses.join(" ")],
  );
  return counts.join() === "right,picos part" && !tokens.includes("but") && !tokens.includes("of");
}

function senseAt(
  tokens: readonly string[],
  at: number,
): [sense: string | undefined, length: number] {
  for (const [sense, phrases] of SENSES) {
    for (const words of phrases.map((phrase) => phrase.split(" "))) {
      if (words.every((word, index) => tokens[at + index] === word)) return [sense, words.length];
    }
  }
  return [undefined, 1];
}

function combine(rules: Rules, statements: readonly Statement[]): NotationMatch {
  const said: Partial<Record<(typeof MEANINGS)[string], number>> = {};
  for (const { amount, senses } of statements) {
    const meaning = MEANINGS[senses.join(" ")];
    if (meaning === undefined || meaning in said) return TOO_MUCH;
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
  if (isWhole && said.right !== undefined) return TOO_MUCH;
  let fermis = wholeFermis ?? said["fermis part"];
  let picos = wholePicos ?? said["picos part"];
  if (fermis === undefined && picos === undefined)
    return right === 0 ? matchOfCounts(0, 0) : TOO_LITTLE;
  if (right === undefined && (fermis === undefined || picos === undefined)) {
    // "One is correct and well placed" is how riddles say that it is the only one.
    if (!isWhole || (fermis ?? picos) === 0) return TOO_LITTLE;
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
