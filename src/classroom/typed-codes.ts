// Reads a code as a child would copy it. Several corrections are tried, and the code's checksum
// tells which one was meant.

import { Refusal } from "../game/checked.js";
import { type Activity, parseCode } from "./codes.js";
import { DAMAGED_LINK, decodeLinkPart } from "./links.js";

export const UNKNOWN_CODE =
  "That code does not work. Check every letter and number, and type any words that come after them. If it still does not work, ask your teacher for a new code.";
const MAX_LENGTH = 200;

export function parseTypedCode(text: string): Activity | null {
  if (text.length > MAX_LENGTH) return null;
  const trimmed = trimPunctuation(text);
  const withoutLabel = trimmed.replace(/^(homework\s*)?code\s*:?\s*/i, "");
  return [text, trimmed, withoutLabel].flatMap(corrections).map(parseCode).find(Boolean) ?? null;
}

/** Reads "code=CODE". Throws a Refusal if it is damaged. */
export function parseCodeLink(link: string): Activity {
  const activity = parseTypedCode(decodeLinkPart(link.slice("code=".length)));
  if (activity === null) throw new Refusal(DAMAGED_LINK);
  return activity;
}

/** Mail and chat add zero-width and direction marks, above all to right-to-left text. */
export function stripInvisible(text: string): string {
  return text.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "");
}

function trimPunctuation(text: string): string {
  return stripInvisible(text.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/^[\s"'“‘(]+|[\s"'”’).,;:!?。]+$/g, "");
}

/** Among the digits after a dash, an O is a 0, and an I or an l is a 1. */
function fixLookalikes(text: string): string {
  return text.replace(/-(?=[oil]*\d)[\doil]{5,}(?=-|$)/gi, (digits) =>
    digits.replace(/o/gi, "0").replace(/[il]/gi, "1"),
  );
}

/** The codes that the text may stand for, if spaces were added, or dashes or commas left out. */
function corrections(text: string): string[] {
  const [, start = text, clueWords = ""] = /^(.*\d)\s*([^\d\s]\D*[\s,]\D+)$/s.exec(text) ?? [];
  const compact = fixLookalikes(start.replace(/\s/g, ""));
  const codes = /-\d{6}/.test(compact) ? [compact] : [compact, ...insertDashes(compact)];
  const ending = clueWords.split(/[\s,]+/).join(",");
  return [text, ...codes.map((code) => `${fixLookalikes(code)} ${ending}`)];
}

/** Tries every split, because the seed may end in digits, and a puzzle's number may follow. */
function insertDashes(text: string): string[] {
  const joined = text.replace(/(\d{5})-(\d+)$/, "$1$2");
  const [, seed, digits = ""] = /^(.*?)((?:\d*[oil])?\d+)$/is.exec(joined) ?? [];
  return [...digits].flatMap((_, start) =>
    [0, 1, 2].map((numberLength) => {
      const end = digits.length - numberLength;
      const parts = [seed + digits.slice(0, start), digits.slice(start, end), digits.slice(end)];
      return parts.filter(Boolean).join("-");
    }),
  );
}
