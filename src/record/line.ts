// What kind of line is this? People and their programs write records in many ways.
import { narrow } from "../game/validate.js";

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
const INVISIBLE = /\x1b\[[\d;]*[mK]|[\x1a\u200b-\u200f\u2060\ufeff]/g;
const RULES = /^(?:#+ ?rules?\b ?:?|rules ?:(?= ?-))(.*)$/i;
const SECRET =
  /^(?:(?:the )?(?:secret number|secret|number|answer)(?: is| was)? ?[:=]? ?)?(\d[\d ]*)$/i;
const TURN = /^(?:guess(?: ?#?\d{1,2} ?[:>.)]| ?:)? ?)?(\d(?: ?\d)*)([-–—:=>→,;| ]*)(\D*)$/i;
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?(st|nd|rd|th)? [a-z]{3,}|\d\d?:\d\d)\b/i;
const CLUE_WORD = /pico|fermi|bagel/i;
const GAME_NAME = /pico\W{0,3}fermi\W{0,5}(and )?bagels?/i;

export function classifyLine(raw: string): Line {
  // Most lines are just as the game wrote them, and need no tidying.
  if (raw === "") return { kind: "empty" };
  const plain = /^(\d+)(?:: ([PFB][A-Za-z ]*))?$/.exec(raw);
  if (plain?.[2]) return { kind: "turn", guess: plain[1], clue: plain[2] };
  if (plain) return { kind: "secret", secret: raw };

  const text = tidyLine(raw);
  if (text === "") return { kind: "empty" };
  const rules = RULES.exec(text);
  if (rules) return { kind: "rules", flags: rules[1] };
  if (text.startsWith("#")) return { kind: "comment" };
  const secret = SECRET.exec(text);
  if (secret) return { kind: "secret", secret: secret[1].replaceAll(" ", "") };
  // "3rd period" and "25 December" start with a digit, but are titles.
  const isDate = DATE.test(text) && !CLUE_WORD.test(text.replace(GAME_NAME, ""));
  const turn = isDate ? null : TURN.exec(text);
  if (turn && (turn[2] !== "" || /^[pfb]/i.test(turn[3]))) {
    return { kind: "turn", guess: turn[1].replaceAll(" ", ""), clue: turn[3] };
  }
  return { kind: !isDate && looksLikeGame(text) ? "broken" : "words", text };
}

function tidyLine(raw: string): string {
  // A spreadsheet puts quotes round its cells, and commas after the last one.
  const text = narrow(raw)
    .replace(INVISIBLE, "")
    .replace(/["\s]+/g, " ");
  let end = text.length;
  while (end > 0 && " ,;".includes(text[end - 1])) end--;
  return text.slice(0, end).trimStart();
}

function looksLikeGame(text: string): boolean {
  const withoutName = text.replace(GAME_NAME, "");
  return (
    /^[^a-z\d]{0,3}\d|^\S?\d\d\S?$|^guess\W*\d/i.test(text) ||
    (/(^|[:\d] ?)((pico|fermi|bagel)s?\W{0,2})+$/i.test(withoutName.slice(-100)) &&
      !/^bagels$/i.test(text)) ||
    /\d\d\S? ?: ?([pfb]+$|pico|fermi|bagel)/i.test(text) ||
    /[^ -~\u00a0-\uffff]/.test(text)
  );
}
