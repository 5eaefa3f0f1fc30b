// What kind of line is this? People and their programs write records in many ways.
import { attempt } from "../game/checked.js";
import { parseRules } from "../game/rule-flags.js";
import { narrow } from "../game/text.js";

export type Line =
  | { readonly kind: "empty" }
  | { readonly kind: "comment" }
  | { readonly kind: "rules"; readonly flags: string }
  | { readonly kind: "secret"; readonly secret: string }
  | { readonly kind: "turn"; readonly guess: string; readonly clue: string }
  /** Words that are a title if a game follows them. */
  | { readonly kind: "words"; readonly text: string }
  /** It looks like part of a game, but cannot be read. */
  | { readonly kind: "broken"; readonly text: string };

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end mark of DOS
const INVISIBLE = /\x1b\[[\d;]*[mK]|\x1b\(B|[\x0f\x1a\u200b\u200e\u200f\u2060\ufeff]/g;
/** Inside a word of some scripts, a joiner is part of the spelling. Elsewhere it is dirt. */
const STRAY_JOINER = /(^|[ -~])[\u200c\u200d]+/g;
const RULES = /^(#* ?)rules?\b ?(:?)(.*)$/i;
const SECRET =
  /^(?:(?:the )?(?:secret number|secret|number|answer)(?: is| was)? ?[:=]? ?)?(\d[\d ]*)$/i;
const TURN =
  /^(?:(?:guess|attempt|try|turn)(?: ?#?\d{1,2} ?[:>.)]| ?:)? ?)?(\d(?: ?\d)*)([-–—:=>→,;| ]*)(\D*)$/i;
const COUNTED_TURN = /^(\d+)[-–—:=>→,;| ]+(\d+ ?(?:bull|cow|digit|place).*)$/i;
/** "3rd period" and "25 December" start with a digit, but are titles. */
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d\d|\d\d?:\d\d|\d\d?(st|nd|rd|th) |\d\d? (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))/i;
/** The three words in any order, or the name "Bagels". */
const GAME_NAME =
  /(pico|fermi|bagel)s?\W{0,3}(?!\1)(pico|fermi|bagel)s?\W{0,3}(and )?(?!\1|\2)(pico|fermi|bagel)s?|^bagels\b/i;

const LONGEST_TO_STUDY = 300;

const SIGNS_OF_A_GAME = [
  /^[^a-z\d]{0,3}\d|^\S?\d\d\S?$/i, // It starts with a number, or nearly is one.
  /^(guess|attempt|try|turn)\W*\d|\bsecret( number)?( is| was)?\W*\d/i,
  /\d\D{0,20}(pico|fermi|bagel)|\d\d\S?\W+[pfb]+$/i, // A number, then a clue.
  /(^|: ?)((pico|fermi|bagel)s?\W{0,2}){1,10}$|^[pfb]+$/i, // A clue with no number.
  /[^ -~\u00a0-\uffff]/, // A control character.
];

export function classifyLine(raw: string): Line {
  // Most lines are just as the game wrote them, and need no tidying.
  if (raw === "") return { kind: "empty" };
  const plain = /^(\d+)(?:: ([PFB][A-Za-z ]*))?$/.exec(raw);
  if (plain?.[2]) return { kind: "turn", guess: plain[1], clue: plain[2] };
  if (plain) return { kind: "secret", secret: raw };

  const text = tidyLine(raw);
  if (text === "") return { kind: "empty" };
  // No line of a game is this long, and the patterns below would be slow on it.
  if (text.length > LONGEST_TO_STUDY) {
    return text.startsWith("#")
      ? { kind: "comment" }
      : { kind: /^\d/.test(text) ? "broken" : "words", text };
  }
  const rules = RULES.exec(text);
  // With both its marks it is a rules line for sure. "# Rules of the game" is not.
  if (rules && ((rules[1] && rules[2]) || namesRules(rules[3])))
    return { kind: "rules", flags: rules[3] };
  if (text.startsWith("#")) return { kind: "comment" };
  const secret = SECRET.exec(text);
  if (secret) return { kind: "secret", secret: secret[1].replaceAll(" ", "") };
  const counted = COUNTED_TURN.exec(text);
  if (counted) return { kind: "turn", guess: counted[1], clue: counted[2] };
  const withoutName = text.replace(GAME_NAME, "title");
  if (DATE.test(text) && !/pico|fermi|bagel/i.test(withoutName)) return { kind: "words", text };
  const turn = TURN.exec(text);
  if (turn && (turn[2] !== "" || /^[pfb]/i.test(turn[3]))) {
    return { kind: "turn", guess: turn[1].replaceAll(" ", ""), clue: turn[3] };
  }
  return {
    kind: SIGNS_OF_A_GAME.some((sign) => sign.test(withoutName)) ? "broken" : "words",
    text,
  };
}

function namesRules(text: string): boolean {
  return text.includes("--") || (text !== "" && attempt(() => parseRules(text)).ok);
}

function tidyLine(raw: string): string {
  // A spreadsheet puts quotes round its cells, and commas after the last one. A byte that is not
  // UTF-8 is most often an old no-break space or dash.
  const text = narrow(raw)
    .replace(INVISIBLE, "")
    .replace(STRAY_JOINER, "$1")
    .replace(/["\s\ufffd]+/g, " ");
  let end = text.length;
  while (end > 0 && " ,;.".includes(text[end - 1])) end--;
  return text.slice(0, end).trimStart();
}
