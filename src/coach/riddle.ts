// Finds the guesses and clues in a riddle that someone has typed or pasted.
import { Refusal, valueOrThrow } from "../game/checked.js";
import { writeClue } from "../game/clue.js";
import { looksLikeClue, readClue } from "../game/notation/parse-clue.js";
import { CLASSIC } from "../game/rules.js";
import { quote } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { validatePlayedGuess } from "../game/validate.js";
import { type Entry, readEntries } from "../record/parser/entries.js";
import { normalizeLine } from "../record/parser/split-line.js";

export interface WrittenRiddle {
  /** Each guess and its clue, as they were written. */
  readonly written: readonly { readonly guess: string; readonly clue: string }[];
  /** Headings, but also conditions such as "The number is even". */
  readonly unusedLines: readonly string[];
}

export interface Riddle {
  readonly turns: readonly Turn[];
  /** Which lines were not used, and how each clue was read that was not in the game's own words. */
  readonly notes: readonly string[];
}

const MAX_QUOTE_LENGTH = 100;
const SAMPLE_LINES = 100;
/** More words than this beside a clue may be a condition. */
const MAX_EXTRA_WORDS = 2;

/** `rules` gives the clue words. Throws a Refusal for a line that may be a clue, but cannot be read. */
export function splitRiddle(text: string, rules: Rules = CLASSIC): WrittenRiddle {
  const lines = text.split(/\r\n?|\n/);
  const digits = detectDigits(lines.slice(0, SAMPLE_LINES), rules);
  const written: WrittenRiddle["written"][number][] = [];
  const unused = lines.map(normalizeLine);
  for (const entry of entriesIn(lines, { ...rules, digits })) {
    const { number, role, after, clue, line, lastLine } = entry;
    const clueText = clue?.text ?? after.replace(/^[\s\p{P}]+/u, "").split("\n")[0];
    const hasClue =
      clue || (role !== "secret" && looksLikeClue(rules, clueText) && !clueText.endsWith("?"));
    if (number !== "" && hasClue) {
      written.push({ guess: number, clue: clueText });
      unused.fill("", line - 1, lastLine);
      if (clue && clue.extraWords > MAX_EXTRA_WORDS)
        unused[line - 1] = normalizeLine(after.replace(clueText, "..."));
    } else if (number.length % digits === 0 && (role === "unlabelled" || role === "guess")) {
      const shown = quote(unused[line - 1] || number);
      throw new Refusal(`${shown} is not a guess and its clue. Write them like 123:PF.`);
    }
  }
  return { written, unusedLines: unused.filter((line) => /[\p{L}\d]/u.test(line)) };
}

/** The length that finds the most turns. In a tie the longer wins, as it cuts no number short. */
function detectDigits(lines: readonly string[], rules: Rules): number {
  const pointsFor = ({ clue, after }: Entry): number =>
    clue?.value ? 2 : Number(clue !== null || looksLikeClue(rules, after));
  let best = { digits: rules.digits, points: 0 };
  const fewestDigits = lines.some((line) => /\d\d/.test(line)) ? 2 : 1;
  for (let digits = 10; digits >= (best.points > 0 ? 2 : fewestDigits); digits--) {
    const points = entriesIn(lines, { ...rules, digits })
      .filter(({ number }) => number.length === digits)
      .reduce((sum, entry) => sum + pointsFor(entry), 0);
    if (points > best.points) best = { digits, points };
  }
  return best.digits;
}

function entriesIn(lines: readonly string[], rules: Rules): Entry[] {
  return readEntries(lines, rules, (_, line) => {
    const shown = quote(lines[line - 1]);
    throw new Refusal(`I did not read ${shown}. Choose the rules apart from the clues.`);
  });
}

export function readRiddle(rules: Rules, { written, unusedLines }: WrittenRiddle): Riddle {
  const notes = unusedLines.map((line) => `I did not use ${quote(line, MAX_QUOTE_LENGTH)}.`);
  const turns = written.map((turn) => {
    // Hard mode limits the next guess, not the ones that were already made.
    const guess = valueOrThrow(validatePlayedGuess({ ...rules, hard: false }, turn.guess));
    const { clue, isInGameWords } = valueOrThrow(readClue(rules, turn.clue));
    const shown = quote(turn.clue, MAX_QUOTE_LENGTH);
    if (!isInGameWords) notes.push(`For ${guess}, I read ${shown} as ${writeClue(rules, clue)}.`);
    return { guess, clue };
  });
  return { turns, notes };
}
