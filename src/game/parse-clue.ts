// Reading a clue that someone typed, in the game's own words or in the usual ones.
import { accept, type Checked, refuse } from "./checked.js";
import type { Clue, WordKind } from "./clue.js";
import { clueKindOf, WORD_KINDS } from "./clue-kinds.js";
import { writeClue } from "./clue-words.js";
import type { Rules } from "./rules.js";
import { narrow, plural, quote } from "./text.js";
import { USUAL_WORDS, type Vocabulary, vocabularyOf } from "./vocabulary.js";

const GAP = /^[\s,;.!+/'[\]-]+/;

/** Reads a clue in any case, as words, initials or counts. */
export function parseClue(rules: Rules, text: string): Checked<Clue> {
  const tidy = narrow(text).normalize("NFC").toLowerCase();
  const vocabulary = vocabularyOf(rules);
  const counted = vocabulary.bagel === null ? readCounts(rules, tidy) : null;
  if (counted) return accept(counted);
  const words = readWords(spellingsOf(vocabulary), tidy);
  if (words === null || words.length === 0) {
    const problem = text.trim() === "" ? "The clue is missing." : `${quote(text)} is not a clue.`;
    return refuse(`${problem} ${howToWrite(rules)}`);
  }
  if (words.length > rules.digits)
    return refuse(`${quote(text)} is too many words for ${plural(rules.digits, "digit")}.`);
  const clue = clueKindOf(rules).fromWords(rules, words, vocabulary.bagel?.one ?? "Bagel");
  return clue.ok ? clue : refuse(`${quote(text)} ${clue.reason}`);
}

function howToWrite(rules: Rules): string {
  const { pico, fermi, bagel } = vocabularyOf(rules);
  if (bagel === null) return `Write it like "${writeClue(rules, { picos: 0, fermis: 1 })}".`;
  return `Use ${pico.one}, ${fermi.one} and ${bagel.one}${rules.words ? "" : ", or P, F and B"}.`;
}

/** Each way to write a word, the longest first. The game's own words win over the usual ones. */
function spellingsOf(own: Vocabulary): [string, WordKind][] {
  const spellings = new Map<string, WordKind | null>();
  for (const vocabulary of own.bagel === null ? [USUAL_WORDS] : [USUAL_WORDS, own]) {
    const words = WORD_KINDS.map((kind) => vocabulary[kind]?.one.toLowerCase() ?? "");
    const initials = words.map((word) => [...word][0]);
    for (const [index, kind] of WORD_KINDS.entries()) {
      const isShared = initials.filter((initial) => initial === initials[index]).length > 1;
      spellings.set(initials[index], isShared ? null : kind).set(`${words[index]}s`, kind);
    }
    for (const [index, kind] of WORD_KINDS.entries()) spellings.set(words[index], kind);
  }
  return [...spellings]
    .filter((entry): entry is [string, WordKind] => entry[1] !== null)
    .sort(([one], [other]) => other.length - one.length);
}

function readWords(spellings: readonly [string, WordKind][], text: string): WordKind[] | null {
  const words: WordKind[] = [];
  for (let rest = text.replace(GAP, ""); rest !== ""; ) {
    const found = spellings.find(([spelling]) => rest.startsWith(spelling));
    if (found === undefined) return null;
    words.push(found[1]);
    rest = rest.slice(found[0].length).replace(GAP, "");
  }
  return words;
}

/** "1 bull 2 cows", or "3 digits 1 place". A count that is left out is 0. */
function readCounts(rules: Rules, text: string): Clue | null {
  const counts: Record<string, number | undefined> = {};
  let isTwice = false;
  const rest = text.replace(
    /(\d+) ?(bull|cow|digit|place)s?/g,
    (_, count: string, unit: string) => {
      isTwice ||= unit in counts;
      counts[unit] = Number(count);
      return "";
    },
  );
  const { bull, cow, digit, place } = counts;
  const isMixed = (bull ?? cow) !== undefined && (digit ?? place) !== undefined;
  if (rest === text || rest.replace(GAP, "") !== "" || isTwice || isMixed) return null;
  const fermis = bull ?? place ?? 0;
  const picos = cow ?? (digit ?? fermis) - fermis;
  return picos >= 0 && picos + fermis <= rules.digits ? { picos, fermis } : null;
}
