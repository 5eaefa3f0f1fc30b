// What a pupil types: a class's word or a sheet's code, of any release, as a child would copy it.
// A slip is put right where the check can tell what was meant, and is refused where it cannot.
import { Refusal } from "../game/checked.js";
import { makeRules } from "../game/rules.js";
import type { Rules } from "../game/types.js";
import { type Coded, parseCode } from "./codes.js";
import { DAMAGED, decode, seedLink } from "./links.js";
import { LIKE_LETTER_CODE, parseLetterCode, parseSlashCode } from "./older-codes.js";
import { printPuzzleLink } from "./puzzle-links.js";
import { withoutUnseen } from "./unseen.js";

export const MISTYPED =
  "That does not work. A letter or a figure is wrong or missing. If words follow the figures, type them too.";
const LONGEST = 200;
/** Figures that were mistyped or cut short. No release gave out a word that ends so, and has none. */
const LIKE_FIGURES = /\/\d*$|\/(\D?\d){4,}$|\d{5}(-\d*)?$|\d{5}.*,|-\d{6}/;

/** Capitals and spaces make no difference. */
export function tidyWord(text: string): string {
  return text.normalize("NFKC").replace(/\s/g, "").toUpperCase().toLowerCase();
}

export function addressOf(coded: Coded): string {
  return coded.kind ? printPuzzleLink(coded) : seedLink(coded.rules, coded.seed);
}

/** What follows "code=" in a link. Throws a Refusal. */
export function parseCodeLink(link: string): Coded {
  const coded = readCode(decode(link.slice("code=".length)));
  if (coded === null) throw new Refusal(DAMAGED);
  return coded;
}

export function readCode(text: string): Coded | null {
  if (text.length > LONGEST) return null;
  const typed = withoutTrimmings(text);
  for (const each of [text, typed, typed.replace(/^(homework\s*)?code\s*:?\s*/i, "")]) {
    const coded = withDashes(each).map(parseCode).find(Boolean) ?? parseLetterCode(each);
    if (coded) return coded;
  }
  return null;
}

/** An older word holds no clue words, so it is played in `words`. Throws a Refusal. */
export function readWordOrCode(text: string, words: Rules["words"]): Coded & { isBare?: true } {
  const word = tidyWord(withoutTrimmings(text));
  const coded = readCode(text) ?? parseSlashCode(withFigures(word), words);
  if (coded) return coded;
  if (text.length > LONGEST || isSlip(word)) throw new Refusal(MISTYPED);
  return { rules: makeRules({ words }), seed: tidyWord(text), isBare: true };
}

/** Takes off quotes, a full stop, and the unseen marks that come with pasting. */
function withoutTrimmings(text: string): string {
  return withoutUnseen(text.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/^[\s"'“‘(]+|[\s"'”’).,;:!?。]+$/g, "");
}

/** Among the figures after a dash or a slash, an O is a 0, and an I or an l is a 1. */
function withFigures(text: string): string {
  return text.replace(/[/-](?=[oil]*\d)[\doil]{5,}(?=-|$)/gi, (figures) =>
    figures.replace(/o/gi, "0").replace(/[il]/gi, "1"),
  );
}

/** The codes that the text may stand for, if spaces were added, or dashes or commas left out. */
function withDashes(text: string): string[] {
  const [, start = text, words = ""] = /^(.*\d)\s*([^\d\s]\D*[\s,]\D+)$/s.exec(text) ?? [];
  const joined = withFigures(start.replace(/\s/g, ""));
  const undivided = joined.replace(/(\d{5})-(\d+)$/, "$1$2");
  const [, word, figures = ""] = /^(.*?)((?:\d*[oil])?\d+)$/is.exec(undivided) ?? [];
  const codes = [joined];
  // The word may end in figures of its own, and a puzzle's number may follow.
  for (let from = 0; from < figures.length && !/-\d{6}/.test(joined); from++) {
    for (const to of [0, 1, 2].map((cut) => figures.length - cut))
      codes.push(
        [word + figures.slice(0, from), figures.slice(from, to), figures.slice(to)]
          .filter(Boolean)
          .join("-"),
      );
  }
  return [text, ...codes.map((code) => `${withFigures(code)} ${words.split(/[\s,]+/).join(",")}`)];
}

function isSlip(word: string): boolean {
  if (LIKE_FIGURES.test(withFigures(word)) || LIKE_LETTER_CODE.test(word)) return true;
  // One stray sign, among the figures or in place of one.
  return [...word.matchAll(/\D/g)].some(({ index }) =>
    ["", ..."0123456789"].some((figure) =>
      readCode(word.slice(0, index) + figure + word.slice(index + 1)),
    ),
  );
}
