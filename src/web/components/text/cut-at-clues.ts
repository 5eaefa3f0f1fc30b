// Finds the digits and clue words in a sentence.
import type { Rules } from "../../../game/types.js";
import { vocabularyOf } from "../../../game/vocabulary.js";

/** A number that counts something belongs to its sentence, whose grammar may depend on it. */
const DIGITS = "\\d+(?![,.]\\d| (?:guess|number|digit|different|hint|win|and a half))";

/** Every second piece is a stretch of digits and clue words, such as "123: Pico Pico". */
export function cutAtClues(rules: Rules, text: string): string[] {
  const { pico, fermi, bagel, meanings } = vocabularyOf(rules);
  // "Misplaced digit" is plain English, and is on no board.
  const words = [pico, fermi, bagel].flatMap((noun) =>
    noun && !noun.one.includes(" ") ? [noun.one, noun.many] : [],
  );
  const units = bagel ? [] : meanings.map((unit) => `\\d+ ${unit.text.replace(/s?$/, "s?")}`);
  const one = `(?:${[...units, DIGITS, ...words].join("|")})\u200e?`;
  const stretch = new RegExp(`(^|[\\s"“(])(${one}(?:[:,]? ${one})*)(?![^\\s.,:;!?"”)])`, "g");
  return keepOrder(text).replace(stretch, "$1\0$2\0").split("\0");
}

/** Right-to-left words in a row would swap places in a sentence. An unseen mark after each stops that. */
function keepOrder(sentence: string): string {
  return sentence.replace(/[\u0590-\u08ff\ufb1d-\ufdff](?=[ ,.:])/g, "$&\u200e");
}
