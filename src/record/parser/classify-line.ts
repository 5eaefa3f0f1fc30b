// Step 1 of reading a record: what kind of line is this, and what are the numbers on it?
import { attempt } from "../../game/checked.js";
import { MAX_CLUE_LENGTH } from "../../game/notation/parse-clue.js";
import { parseRules, RULE_FLAGS } from "../../game/rule-flags.js";
import { PRESETS } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import { type FoundClue, findClue } from "./find-clue.js";
import { endsWithAny, hasAnyOf, hasLetter, hasOnly, KEYWORDS, wordsIn } from "./keywords.js";
import { normalizeLine, type SplitLine, splitAtNumbers } from "./split-line.js";

export type Line =
  | { readonly kind: "blank" }
  | { readonly kind: "rules"; readonly flags: string }
  /** As in "Guess Pico Fermi". The rows below it hold only counts. */
  | { readonly kind: "heading"; readonly columns: readonly string[] }
  | { readonly kind: "ignored"; readonly takenFor: string; readonly hasTurn: boolean }
  | { readonly kind: "text"; readonly text: string }
  /** `text` stands before the first number, and may belong to the line above. */
  | { readonly kind: "numbers"; readonly text: string; readonly numbers: LabelledNumber[] };

export interface Label {
  /** The words before a number, such that "Guess 1:" and "Guess 2:" are both "guess #". */
  readonly label: string;
  readonly hasColon: boolean;
  /** What the words suggest. A clue makes any number a guess. */
  readonly role: "secret" | "guess" | "unlabelled" | "other";
}

export interface LabelledNumber extends Label {
  readonly number: string;
  after: string;
  clue: FoundClue | null;
  readonly isClueFirst?: boolean;
}

/** All that a line's kind may depend on, besides its own text. */
export interface LineContext {
  readonly rules: Rules;
  readonly columns?: readonly string[];
  /** The line above, if it asks for input. */
  readonly prompt: string;
  /** What separates this line from the previous number. */
  readonly gap: "none" | "text" | "blank";
  readonly previous?: LabelledNumber & { readonly mayBeGuess: boolean };
}

export const NO_LABEL: Label = { label: "", hasColon: false, role: "unlabelled" };

const AS_PRINTED = /^(\d+)(?:: (.+))?$/;
/** Letters, digits, pictures or a prompt sign. The lines of a drawn box do not count. */
const CONTENT = /(?![\u2500-\u259f])[\p{L}\p{N}\p{So}>]/u;
const RULES_LINE = /^(#* ?)(?:house |game )?rules?\b ?([:=]?)(.*?)[ ,;.]*$/i;
/** "#1: 120 Pico" is a numbered turn. */
const COMMENT = /^#(?! ?\d+\D{1,20}\d\d|\d)/;
/** In "120:P 87:B" the second number is no part of the first clue. */
const ANOTHER_TURN = /[a-z]\W+\d\d+: ?[a-z]/i;
const SENTENCE_END = /\p{L}{2}[.!?] (?=\P{L}*\p{L})/u;
const LEFT_ARROW = /(<[-=<]+|←) ?$/;
const TWO_COUNTS = /\b(\d)\W+(\d)\W*$/;

export function classifyLine(raw: string, context: LineContext): Line {
  const { rules, columns, prompt, previous } = context;
  // Most lines are just as the game wrote them. This also keeps odd clue words from being misread.
  const [, number, clueText] = AS_PRINTED.exec(raw) ?? [];
  const clue = findClue(rules, clueText ?? "");
  if (number?.length === rules.digits && clue?.text === clueText && (clue || !prompt))
    return {
      kind: "numbers",
      text: "",
      numbers: [{ number, after: clueText ?? "", clue, ...NO_LABEL }],
    };

  const text = raw && normalizeLine(raw);
  if (!CONTENT.test(text)) return { kind: "blank" };
  const flags = text.length < MAX_CLUE_LENGTH ? findRuleFlags(text) : null;
  if (flags !== null) return { kind: "rules", flags };
  const heading = previous?.role === "guess" ? null : findColumns(rules, text);
  if (heading) return { kind: "heading", columns: heading };

  const row = columns ? text.replace(TWO_COUNTS, `$1 ${columns[0]} $2 ${columns[1]}`) : text;
  const line = findNumbers(row, context);
  const hasTurn = line.numbers.some(({ after }) => findClue(rules, after));
  const takenFor = COMMENT.test(text) ? "a comment" : exampleOrTitle(line, hasTurn);
  if (takenFor) return { kind: "ignored", takenFor, hasTurn };
  if (line.numbers.length === 0) return { kind: "text", text: line.start };
  const reversed = findClueFirstTurn(line, context);
  return reversed
    ? { kind: "numbers", text: "", numbers: [reversed] }
    : { kind: "numbers", text: line.start, numbers: labelNumbers(line, context) };
}

/** A line that speaks of a rule is taken for rules, so that it is either read or reported. */
function findRuleFlags(text: string): string | null {
  const [, hash, colon, rest] = RULES_LINE.exec(text) ?? [];
  const flags = RULE_FLAGS.map(({ name }) => name);
  if (rest === undefined)
    return flags.some((name) => text.includes(`--${name}`)) ? text.replaceAll("#", "") : null;
  // "Rules: very hard" is a rules line with a mistake. "Rules: guess 3 digits in 10 tries" is none.
  const words = rest.toLowerCase().match(/[a-z-]+/g) ?? [];
  const namesRule =
    words.length < 4 && words.some((word) => flags.includes(word) || Object.hasOwn(PRESETS, word));
  if (rest.includes("--") || (colon && (hash || namesRule))) return rest;
  return rest !== "" && attempt(() => parseRules(rest)).ok ? rest : null;
}

function findColumns(rules: Rules, text: string): string[] | null {
  if (!text.toLowerCase().includes("guess") || hasAnyOf("0123456789.:!?", text)) return null;
  const found = findClue(rules, text);
  const hasBothWords = found?.value?.picos === 1 && found.value.fermis === 1;
  return hasBothWords && found.extraWords < 5 ? found.text.split(" ") : null;
}

/** A number of the wrong length counts only where a guess or a secret would stand. */
function findNumbers(text: string, { rules, previous }: LineContext): SplitLine {
  const line = splitAtNumbers(text, rules.digits);
  const hasOddTurn = rules.digits > 1 && line.numbers.some(({ after }) => ANOTHER_TURN.test(after));
  if (line.numbers.length > 0 && !hasOddTurn) return line;
  const anyLength = splitAtNumbers(text);
  if (hasOddTurn) return anyLength;
  const last = anyLength.numbers.at(-1);
  if (!last) return line;
  const start = textBeforeLast(anyLength);
  const { role } = readLabel(start, last.after);
  const isPartOfClue = previous?.role === "guess" && !previous.clue && hasLetter(start);
  const clue = isPartOfClue ? null : findClue(rules, last.after);
  const isInPlace = clue
    ? !clue.isWinMessage || role === "guess" || !hasLetter(start)
    : role !== "other" && !hasLetter(last.after) && !last.after.includes(":");
  return isInPlace || LEFT_ARROW.test(start)
    ? { start, numbers: [last] }
    : { start: text, numbers: [] };
}

function exampleOrTitle(line: SplitLine, hasTurn: boolean): string | null {
  const { start, numbers } = line;
  if (!hasTurn && !hasLetter(numbers.at(-1)?.after ?? "")) return null;
  const withoutParentheses = textBeforeLast(line).replace(/\([^()]*\)/g, "");
  if (KEYWORDS.example.test(withoutParentheses)) return "an example";
  // As in "CS 101: Pico Fermi Bagel".
  if (!hasTurn || !/^[\p{L} ]+$/u.test(start) || readLabel(start, "").role !== "other") return null;
  const { after } = numbers[0];
  return KEYWORDS.gameName.test(after) || wordsIn(start + after).includes("welcome")
    ? "a title"
    : null;
}

function textBeforeLast({ start, numbers }: SplitLine): string {
  return numbers.slice(0, -1).reduce((text, { number, after }) => text + number + after, start);
}

/** "Pico <- 120", unless the clue answers a guess on the line above. */
function findClueFirstTurn(line: SplitLine, context: LineContext): LabelledNumber | null {
  const { rules, previous } = context;
  const { start, numbers } = line;
  const [{ number, after }] = numbers;
  if (numbers.length > 1 || findClue(rules, after)) return null;
  const clue = findClue(rules, start.replace(/\bin $/i, ""));
  const hasArrow = LEFT_ARROW.test(start);
  if (!clue && !hasArrow) return null;
  const label = readLabel(start, after);
  const turn = { number, after: clue ? after : start, clue, isClueFirst: true, ...label };
  if (hasArrow && (clue || label.role !== "secret")) return { ...turn, role: "guess" };
  if (!clue || (KEYWORDS.gameName.test(start) && !(rules.byPlace && previous?.isClueFirst)))
    return null;
  const isGuessAbove =
    previous?.mayBeGuess && (previous.role === "guess" || context.gap !== "blank");
  const runsOn = hasLetter(start.slice(-1));
  if (clue.extraWords === 0 && !clue.isWinMessage)
    return !(isGuessAbove || (previous && runsOn)) || previous?.clue || endsWithAny(":=", start)
      ? turn
      : null;
  // With other words around it, the clue may be part of a remark, as in "You won 100 points".
  if (clue.extraWords > 3 || label.role === "secret" || hasLetter(after)) return null;
  if (previous?.isClueFirst) return previous.clue?.value?.fermis === rules.digits ? null : turn;
  const mayBeFirstTurn = !isGuessAbove && !previous?.clue;
  const namesGuess = label.role === "guess" || label.label.endsWith(" for");
  return mayBeFirstTurn && (namesGuess || number === previous?.number) ? turn : null;
}

/** Of several numbers before one clue, only the last can be the guess. The others are dropped. */
function labelNumbers({ start, numbers }: SplitLine, context: LineContext): LabelledNumber[] {
  const clues = numbers.map(({ after }) => findClue(context.rules, after));
  const labelled: LabelledNumber[] = [];
  let before = start || context.prompt;
  for (const [index, { number, after }] of numbers.entries()) {
    const clue = clues[index];
    const isFirstAfterClue = index === 0 || clues[index - 1] !== null;
    // "Guess (999 to quit): 999" plays nothing.
    const isLast =
      index === numbers.length - 1 && numbers.findIndex((one) => one.number === number) === index;
    // Only these few are labelled, which keeps a line of many numbers linear.
    if (clue || isLast || isFirstAfterClue || clues[index + 1]) {
      const label = clue && before === "" ? NO_LABEL : readLabel(before, after);
      const isSecretOfRow =
        clues[index + 1] && (label.role === "secret" || (after !== "" && hasOnly(" ,;|", after)));
      const hasBadClue = label.label === "" && after.trim().startsWith(":") && hasLetter(after);
      if (clue || isLast || isSecretOfRow || hasBadClue)
        labelled.push({ number, after, clue, ...label });
    }
    before = clue ? after.replace(clue.text, "") : before + number + after;
  }
  return labelled;
}

export function readLabel(before: string, after: string): Label {
  const sentence = before.split(SENTENCE_END).at(-1) ?? "";
  const words = sentence.toLowerCase().match(/\p{L}+|\d+|^ ?>/gu) ?? [];
  const label = words.map((word) => (Number(word) >= 0 ? "#" : word)).join(" ");
  return { label, hasColon: label !== "" && endsWithAny(":=", before), role: roleOf(label, after) };
}

function roleOf(label: string, after: string): Label["role"] {
  const isMentioned =
    KEYWORDS.mention.test(after) && !(after[0] === ")" && label.endsWith("secret"));
  if (isMentioned || KEYWORDS.example.test(label.replace("e g #", ""))) return "other";
  const rest = after.trim().toLowerCase();
  const runsOn = /^[\p{L}\d]/u.test(rest);
  const isSecret = KEYWORDS.secret.test(label) && (!runsOn || rest.startsWith("guess"));
  if (isSecret && [" is", " was", " to guess"].some((end) => label.endsWith(end))) return "secret";
  if (KEYWORDS.guess.test(label)) return "guess";
  if (isSecret || (label === "" && KEYWORDS.secret.test(rest))) return "secret";
  const next = rest.slice(0, 1);
  if (hasLetter(label)) return label.includes("#") && hasAnyOf("-:=→", next) ? "guess" : "other";
  if (hasOnly(" ,;.|*=])", rest) || (rest.length > 1 && hasOnly("-#", rest))) return "unlabelled";
  // "120: ?" and "120 Piko" lack their clues, but "210 numbers still fit here" never had one.
  return (!hasLetter(next) && next !== "%") || wordsIn(rest).length < 3 ? "guess" : "other";
}
