// One line of text: its numbers, what the words before a number say of it, and any house rules.
import { attempt } from "../../game/checked.js";
import { parseRules, RULE_FLAGS } from "../../game/rule-flags.js";
import { PRESETS } from "../../game/rules.js";
import { toHalfWidth } from "../../game/text.js";

const INVISIBLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end mark of DOS
  /\x1b\[[\d;?]*[a-zA-Z]|\x1b\(B|[\0\x0f\x1a\u200b\u200e\u200f\u2060\ufeff]|\ufe0f?\u20e3/g;
/** Inside a word of some scripts, a joiner is part of the spelling. Elsewhere it is dirt. */
const STRAY_JOINER = /(^|[ -~])[\u200c\u200d]+/g;
/** Dates, times, and the range in "a number from 100 to 999". */
const NEVER_PLAYED =
  /\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?(?:T[\d:.]+)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}\b|(?:0+|1[02]\d+) ?(?:-|–|to|and|through) ?9[89]\d+)|\b\d\d?:\d\d(?::\d\d(?:\.\d+|,\d{3}(?= (?!\W*(?:pico|fermi|bagel))))?|(?= ?[ap]m|\W+\d|\W*$))/gi;

const GAP = "[ ,;|'()[\\]-]{1,4}";

export function tidyLine(raw: string): string {
  // A byte that is not UTF-8 is most often an old no-break space or dash.
  return toHalfWidth(raw)
    .replace(INVISIBLE, "")
    .replace(STRAY_JOINER, "$1")
    .replace(/["“”„«»\s\ufffd]+/g, " ")
    .trim();
}

/** Text and numbers of this length in turn, with text at both ends. [1, 2, 0] and 12O count too. */
export function cutAtNumbers(text: string, digits: number): string[] {
  const tooLong = `\\d{${digits + 1},}|\\[\\d(?:, ?\\d){${digits},}\\]`;
  if (digits === 1) return cutAt(text, tooLong, "\\d");
  const spaced = `\\b\\d(?<gap>${GAP})(?:[\\dO]\\k<gap>){${digits - 2}}[\\dO]\\b`;
  const damaged = `\\b(?=\\w*\\d)(?:[\\dOoIl]{${digits}}|(?=\\w{${digits}}\\b)\\d+[A-Za-z]\\d+)\\b`;
  const parts = cutAt(text, `${tooLong}|#\\d\\b`, `\\d{${digits}}|${spaced}|${damaged}`);
  // In "120:P 87:B" the second number is no part of the first clue.
  const hasAnother = parts.slice(2).some((part) => /[a-z]\W+\d\d+: ?[a-z]/i.test(part));
  return hasAnother ? cutAtOtherNumbers(text) : parts;
}

/** The same for numbers of any other length. One digit alone is nearly always a count. */
export function cutAtOtherNumbers(text: string): string[] {
  return cutAt(text, "#\\d\\b", "\\b\\d{2,}\\b|^\\d(?=: \\D)|\\b\\d(?:, ?\\d)+\\b");
}

/** What fits `passed` is stepped over. Safari 15 cannot look behind in a pattern. */
function cutAt(text: string, passed: string, wanted: string): string[] {
  const plain = text.replace(NEVER_PLAYED, " ").replace(/(\d)\.0+\b/g, "$1");
  const parts: string[] = [];
  let from = 0;
  for (const { 1: number, index } of plain.matchAll(new RegExp(`${passed}|(${wanted})`, "g"))) {
    if (number === undefined) continue;
    parts.push(plain.slice(from, index), number.replace(/\W/g, ""));
    from = index + number.length;
  }
  return [...parts, plain.slice(from)];
}

/** A line that speaks of a rule is taken for rules, so that it is either read or reported. */
export function rulesIn(text: string): string | null {
  const [, mark, colon, rest] =
    /^(#* ?)(?:house |game )?rules?\b ?([:=]?)(.*?)[ ,;.]*$/i.exec(text) ?? [];
  const flags = RULE_FLAGS.map(({ name }) => name);
  if (rest === undefined)
    return flags.some((name) => text.includes(`--${name}`)) ? text.replace(/^#+/, "") : null;
  // With both its marks it is a rules line for sure. "Rules: guess 3 digits in 10 tries" is not.
  const words = rest.toLowerCase().match(/[a-z-]+/g) ?? [];
  const namesARule =
    words.length < 4 && words.some((word) => flags.includes(word) || Object.hasOwn(PRESETS, word));
  const isRules =
    (colon !== "" && (mark !== "" || namesARule)) ||
    rest.includes("--") ||
    (rest !== "" && attempt(() => parseRules(rest)).ok);
  return isRules ? rest : null;
}
