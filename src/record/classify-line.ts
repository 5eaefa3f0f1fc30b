// What kind of line is this? What the grammar cannot read is a title, or else a damaged line.
import { attempt } from "../game/checked.js";
import { looksLikeClue } from "../game/notation/parse-clue.js";
import { parseRules, RULE_FLAGS } from "../game/rule-flags.js";
import { CLASSIC, PRESETS } from "../game/rules.js";
import { narrow } from "../game/text.js";
import { type GameLine, readGameLine } from "./line-grammar.js";

export type Line =
  | GameLine
  | { readonly kind: "empty" }
  | { readonly kind: "comment" }
  | { readonly kind: "rules"; readonly flags: string }
  /** Words that are a title if a game follows them. A farewell may also follow a finished game. */
  | { readonly kind: "words"; readonly text: string; readonly farewell?: "win" | "other" }
  /** It looks like part of a game, but cannot be read. */
  | { readonly kind: "broken"; readonly text: string; readonly mayBeSecret?: boolean };

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end mark of DOS
const INVISIBLE = /\x1b\[[\d;]*[mK]|\x1b\(B|[\x0f\x1a\u200b\u200e\u200f\u2060\ufeff]/g;
/** Inside a word of some scripts, a joiner is part of the spelling. Elsewhere it is dirt. */
const STRAY_JOINER = /(^|[ -~])[\u200c\u200d]+/g;
const RULES_LABEL = /^(#* ?)(?:house |game )?rules?\b ?([:=]?)(.*)$/i;
/** "3rd period" and "25 December" start with a digit, but are titles. */
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d\d|\d\d?:\d\d|\d\d?(st|nd|rd|th) |\d\d? (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))/i;
/** The three words in any order, or the name "Bagels". */
const GAME_NAME =
  /(pico|fermi|bagel)s?\W{0,3}(?!\1)(pico|fermi|bagel)s?\W{0,3}(and )?(?!\1|\2)(pico|fermi|bagel)s?|^bagels\b/i;
const CLUE_WORD = /pico|fermi|bagel/i;
const FAREWELL =
  /^\W*(you (won|win|got it|guessed|lose|lost)|correct|winner|congrat|well done|game over|thanks|solved in|won in)/i;

const LONGEST_TO_STUDY = 300;

export function classifyLine(raw: string): Line {
  // Most lines are just as the game wrote them, and need no tidying.
  if (raw === "") return { kind: "empty" };
  const plain = /^(\d+)(?:: ([PFB][A-Za-z ]*))?$/.exec(raw);
  if (plain?.[2]) return { kind: "turn", guess: plain[1], clue: plain[2] };
  if (plain) return { kind: "secret", secret: raw, hasLabel: false };

  const text = tidyLine(raw);
  if (text === "") return { kind: "empty" };
  const isComment = text.startsWith("#");
  // No line of a game is this long, and studying it would be slow.
  if (text.length > LONGEST_TO_STUDY)
    return isComment ? { kind: "comment" } : { kind: /^\d/.test(text) ? "broken" : "words", text };
  const flags = rulesIn(text);
  if (flags !== null) return { kind: "rules", flags };
  if (isComment) return { kind: "comment" };
  if (DATE.test(text) && !CLUE_WORD.test(text.replace(GAME_NAME, "")))
    return { kind: "words", text };
  if (FAREWELL.test(text))
    return { kind: "words", text, farewell: /you w[io]n/i.test(text) ? "win" : "other" };
  const read = readGameLine(text);
  if (read !== null || !isDamaged(text)) return read ?? { kind: "words", text };
  return {
    kind: "broken",
    text,
    mayBeSecret: /^(secret\D*)?\S{0,4}\d\S{0,5}$/i.test(text) && !/\d[:,]/.test(text),
  };
}

/** A line that speaks of a rule is taken for rules, so that it is either read or reported. */
function rulesIn(text: string): string | null {
  const [, mark, colon, rest] = RULES_LABEL.exec(text) ?? [];
  if (rest === undefined)
    return RULE_FLAGS.some(({ name }) => text.includes(`--${name}`))
      ? text.replace(/^#+/, "")
      : null;
  // With both its marks it is a rules line for sure. "# Rules of the game" is not.
  const names = [...RULE_FLAGS.map(({ name }) => name), ...Object.keys(PRESETS)];
  const namesARule =
    rest.includes("--") ||
    (colon !== "" &&
      rest
        .toLowerCase()
        .split(/[^a-z-]+/)
        .some((word) => names.includes(word)));
  return (mark && colon) || namesARule || (rest !== "" && attempt(() => parseRules(rest)).ok)
    ? rest
    : null;
}

/** Does a line that could not be read have the marks of a secret or a guess? */
function isDamaged(text: string): boolean {
  const [first] = text.split(/[ :,;]/);
  const withoutName = text.replace(GAME_NAME, "title");
  const afterNumber = /\d\d\S?\W+(\D.*|\d\D.*)$/.exec(withoutName)?.[1] ?? "";
  const afterColon = withoutName.slice(withoutName.lastIndexOf(":") + 1);
  return (
    /^[^a-z\d]{0,3}\d|^\S?\d\d\S?$/i.test(text) || // It starts with a number, or nearly is one.
    (/\d/.test(first) && /^[\dIlOoSB|]{2,}$/.test(first)) || // Letters stand for digits.
    /^(guess|attempt|try|turn)\W*\d|\bsecret( number)?( is| was)?\W*\d/i.test(text) ||
    /\d\D{0,20}(pico|fermi|bagel)/i.test(withoutName) ||
    looksLikeClue(CLASSIC, afterNumber) ||
    /^\W*((pico|fermi|bagel)s?\W*)+$/i.test(afterColon) || // A clue with no number.
    /^[pfb]+$/i.test(text) ||
    /[^ -~\u00a0-\uffff]/.test(text) // A control character.
  );
}

export function tidyLine(raw: string): string {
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
