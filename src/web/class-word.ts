// What a pupil types to join: the class's word, and under house rules a / and some figures.
import { Refusal } from "../game/checked.js";
import { makeRules, type Rules } from "../game/rules.js";
import { seedLink } from "./links.js";

/** Digits less one, lowest, highest, the switches as two figures, and any limit on guesses. */
const WITH_RULES = /^(.+)\/(\d)(\d)(\d)([0-7])([0-7])(\d*)$/;
/** Figures that were cut short, or lost their /. A word that ends so always gets figures of its own. */
const LIKE_RULES = /\/\d*$|\d{5}$/;
const CLASSIC_FIGURES = "/20900";

/** Capitals and spaces make no difference. */
export function tidyWord(text: string): string {
  return text.normalize("NFKC").replace(/\s/g, "").toUpperCase().toLowerCase();
}

export function printClassWord(rules: Rules, word: string): string {
  const figures = [
    "/",
    rules.digits - 1,
    rules.lowest,
    rules.highest,
    pack(rules.leadingZero, rules.repeats, rules.distinctGuesses),
    pack(rules.scoring === "matched", rules.hard, rules.byPlace),
    rules.maxGuesses,
  ].join("");
  return figures === CLASSIC_FIGURES && !LIKE_RULES.test(word) ? word : word + figures;
}

/** The clue words change no game, so they stay as this page has them. Throws a Refusal. */
export function linkOfClassWord(text: string, words: Rules["words"]): string {
  const typed = tidyWord(text);
  const [, word, ...figures] = WITH_RULES.exec(typed) ?? [];
  if (!word && LIKE_RULES.test(typed)) throw new Refusal("The / or a figure is missing.");
  if (!word) return seedLink(makeRules({ words }), typed);
  const [digits, lowest, highest, first, second, limit] = figures.map(Number);
  const [leadingZero, repeats, distinctGuesses] = unpack(first);
  const [isMatched, hard, byPlace] = unpack(second);
  const rules = makeRules({
    digits: digits + 1,
    lowest,
    highest,
    leadingZero,
    repeats,
    distinctGuesses,
    scoring: isMatched ? "matched" : "each-digit",
    hard,
    maxGuesses: limit || undefined,
    byPlace,
    words,
  });
  return seedLink(rules, word);
}

function pack(...switches: (boolean | undefined)[]): number {
  return switches.reduce((sum, isOn, bit) => sum + (isOn ? 2 ** bit : 0), 0);
}

function unpack(figure: number): boolean[] {
  return [1, 2, 4].map((bit) => (figure & bit) > 0);
}
