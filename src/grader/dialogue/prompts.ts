// Reads what a prompt offers, and lists the answers to try. The English hints here only put the
// answers in order. What an answer does is learned by typing it.
import { toHalfWidth } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { withoutClueWords } from "./clues.js";

export interface Prompt {
  /** The same for the same prompt, whatever numbers it holds. */
  readonly key: string;
  readonly question: string;
  readonly choices: readonly Choice[];
  /** It has a menu or a list such as "y/n". */
  readonly isMultipleChoice: boolean;
}

interface Choice {
  readonly answer: string;
  readonly label: string;
}

export type Goal = "guess" | "exit";

/** Typed wherever a prompt may want a name. No program would choose it by itself. */
export const FILE_NAME = "kiwi.txt";
/** Stands for a guess in a list of answers. */
export const A_GUESS = "<guess>";

const HINTS = {
  guess: /guess|digit|number/i,
  count: /how (many|long)|number of/i,
  file: /file|name/i,
  pause: /(press|hit) \W?(enter|return|any)|\.\. ?\.\s*$/i,
  play: /play|start|new|again|continue|^y(es)?$/i,
  leave: /quit|exit|stop|\bend|leave|give up|^no?$/i,
};

const MENU_ITEM = /(?:^\W*|[\s,;|][([]?)([\dA-Za-z]) ?[-.):=\]>]+ *(\p{L}[^\d()[\]]*)/gu;
const LIST = /[\p{L}\d]+(?: ?[/|] ?[\p{L}\d]+)+/gu;
/** A word in quotes or brackets, a single capital, a short number, or capitals within a sentence. */
const MARKED =
  /(?<![\p{L}\d])["'‘“„«`[(<](-?[\p{L}\d]+(?: \p{L}+){0,3})["'’”“»`\])>]|(?<![\p{L}\d#])((?<=\p{Ll} )\p{Lu}+|\p{Lu}|-?\d)(?![\p{L}\d'’-])/gu;
const WORD = /-?\d+|\p{L}+/gu;
const MENU_LINES = 12;

/** A line without its numbers, so that "Guess 1" and "Guess 2" are the same. */
export function shapeOf(line: string): string {
  return line.replace(/\d+/g, "#").replace(/\s+/g, " ").trim();
}

export function readPrompt(rules: Rules, text: string): Prompt {
  const lines = toHalfWidth(text)
    .split("\n")
    .map((line) => withoutClueWords(rules, line).trim())
    .filter((line) => /\p{L}/u.test(line))
    .slice(-MENU_LINES);
  const menu = menuAtEndOf(lines);
  const last = lines.at(-1) ?? "";
  // A line such as "(y/n)" or "Your answer:" belongs to the question above it.
  const above = lines.at(-2) ?? "";
  const isContinued = !last.includes("?") && (/\?/.test(above) || !/\p{L}{4}/u.test(last));
  const question = isContinued ? `${above} ${last}`.trim() : last;
  const listed = (question.match(LIST) ?? []).flatMap((list) => list.split(/ ?[/|] ?/));
  const commands = signsIn(question).filter((sign) => sign.length > 1);
  const inline = [...commands, ...listed, ...markedWords(question)].map((answer) => ({
    answer,
    label: answer,
  }));
  return {
    key: shapeOf([...menu.map(({ label }) => label), question].join(" ")),
    question,
    choices: [...menu, ...inline],
    isMultipleChoice: menu.length > 0 || listed.some((answer) => /\p{L}/u.test(answer)),
  };
}

/** The items of a menu that ends on one of the last two lines. */
function menuAtEndOf(lines: readonly string[]): Choice[] {
  const items: Choice[] = [];
  for (const [distance, line] of lines.toReversed().entries()) {
    const found = [...line.matchAll(MENU_ITEM)]
      .filter((match, _, all) => match.index === 0 || all.length > 1)
      .map(([, answer, label]) => ({ answer, label: label.trim() }));
    if (found.length === 0 && (items.length > 0 || distance > 1)) break;
    items.unshift(...found);
  }
  return items.length > 1 ? items : [];
}

export function markedWords(text: string): string[] {
  return [...text.matchAll(MARKED)].map(([, quoted, single]) => quoted ?? single);
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Commands with signs in them, such as ":q", "/quit" or a lone "!". */
export function signsIn(text: string): string[] {
  const tokens = text
    .split(/\s+/)
    .map((token) => token.replace(/^["'‘“([]+(?=.)|(?<=.)["'’”)\].,:;!?]+$/g, ""));
  return tokens.filter((token) => /^[^\p{L}\d]\p{L}*$/u.test(token));
}

/** Puts the lines that speak of leaving first. */
export function leavingFirst(lines: readonly string[]): string[] {
  return lines.toSorted((a, b) => Number(HINTS.leave.test(b)) - Number(HINTS.leave.test(a)));
}

/** Every answer worth trying, the likeliest first. */
export function answersFor(rules: Rules, prompt: Prompt, goal: Goal): string[] {
  const { question, choices, isMultipleChoice } = prompt;
  const isOpen = !isMultipleChoice;
  const hints = (name: keyof typeof HINTS): boolean => isOpen && HINTS[name].test(question);
  const offered = orderChoices(choices, goal);
  const guess = goal === "guess" ? [A_GUESS] : [];
  const usual = goal === "guess" ? ["y", "yes", "1", "Y"] : ["n", "no", "0", "q", "y", "yes"];
  const answers = [
    ...(hints("pause") ? [""] : []),
    ...(hints("file") ? [FILE_NAME] : []),
    ...(hints("count") ? [/digit|long/i.test(question) ? String(rules.digits) : "20"] : []),
    ...(hints("guess") ? guess : []),
    ...offered,
    ...(hints("play") ? usual : []),
    ...(isOpen ? [FILE_NAME, ...guess, ...usual] : [...usual, FILE_NAME, ...guess]),
    ...["", String(rules.digits), "10", "2", FILE_NAME.split(".")[0]],
    ...wordsIn(question).slice(-12),
    // Whatever the language, its "yes" and "no" have an initial.
    ...(isOpen && question.includes("?") ? "abcdefghijklmnopqrstuvwxyz" : ""),
  ];
  // A program may pause several times with one prompt.
  return [...(hints("pause") ? ["", ""] : []), ...new Set(answers)];
}

/** Without hints, the first choice usually plays and the last one leaves. */
function orderChoices(choices: readonly Choice[], goal: Goal): string[] {
  const lean = ({ label }: Choice): number =>
    Number(HINTS.leave.test(label)) - Number(HINTS.play.test(label));
  const playFirst = choices.toSorted((a, b) => lean(a) - lean(b)).map(({ answer }) => answer);
  const ordered = goal === "guess" ? playFirst : playFirst.toReversed();
  return [...ordered, ...ordered.map((answer) => answer.toLowerCase())];
}
