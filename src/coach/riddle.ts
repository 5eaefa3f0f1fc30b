// Clues that someone brings along: typed, or pasted from a riddle.
import { Refusal, valueOrThrow } from "../game/checked.js";
import { writeClue } from "../game/clue.js";
import { looksLikeClue, parseClue, readClue } from "../game/notation/parse-clue.js";
import { bansLeadingZero, CLASSIC } from "../game/rules.js";
import { quote } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { validatePlayedGuess } from "../game/validate.js";
import { TurnFinder, type Written } from "../record/finding/find-turns.js";
import { tidyLine } from "../record/finding/scan-line.js";

/** A guess and its clue, as they were written. */
export interface WrittenTurn {
  readonly guess: string;
  readonly clue: string;
}

export interface WrittenRiddle {
  readonly written: readonly WrittenTurn[];
  /** Headings, but also what a riddle adds, such as "The number is even". */
  readonly unused: readonly string[];
}

export interface Riddle {
  readonly turns: readonly Turn[];
  /** How each clue was read that was not in the game's own words, and which lines were not used. */
  readonly notes: readonly string[];
}

const LONGEST_QUOTE = 100;
const LINES_TO_TRY = 100;
/** More words than this beside a clue may be a condition. */
const MOST_DECORATION = 2;

/** `rules` gives the clue words. Throws a Refusal for a line that may be a clue, but cannot be read. */
export function splitRiddle(text: string, rules: Rules = CLASSIC): WrittenRiddle {
  const lines = text.split(/\r\n?|\n/);
  // The length that finds the most turns is the riddle's. Of two, the longer has cut no number short.
  const score = (digits: number): number =>
    numbersIn(lines.slice(0, LINES_TO_TRY), { ...rules, digits })
      .filter(
        (one) => one.number.length === digits && (one.clue || looksLikeClue(rules, one.after)),
      )
      .reduce(
        (sum, { clue }) => sum + (clue && parseClue({ ...rules, digits }, clue.text).ok ? 2 : 1),
        0,
      );
  const scores = [10, 9, 8, 7, 6, 5, 4, 3, 2].map((digits) => ({
    digits,
    score: score(digits),
  }));
  const [best] = scores.sort((one, other) => other.score - one.score);
  const digits =
    best.score > 0 ? best.digits : score(1) > 0 && !/\d\d/.test(text) ? 1 : rules.digits;

  const written: WrittenTurn[] = [];
  const unused = lines.map(tidyLine);
  for (const { number, role, after, clue, line, lastLine } of numbersIn(lines, {
    ...rules,
    digits,
  })) {
    const said = clue?.text ?? after.replace(/^[\s\p{P}]+/u, "").split("\n")[0];
    const isTurn =
      number !== "" &&
      (clue !== null || (role !== "secret" && looksLikeClue(rules, said) && !said.endsWith("?")));
    if (isTurn) {
      written.push({ guess: number, clue: said });
      unused.fill("", line - 1, lastLine);
      if (clue && clue.decoration > MOST_DECORATION)
        unused[line - 1] = tidyLine(after.replace(said, "..."));
    } else if (number.length % digits === 0 && (role === "bare" || role === "guess")) {
      throw new Refusal(
        `${quote(unused[line - 1] || number)} is not a guess and its clue. Write them like 123:PF.`,
      );
    }
  }
  return { written, unused: unused.filter((line) => /[\p{L}\d]/u.test(line)) };
}

function numbersIn(lines: readonly string[], rules: Rules): Written[] {
  const numbers: Written[] = [];
  const finder = new TurnFinder(rules, {
    onNumber: (written) => numbers.push(written),
    onRules(_, line): never {
      throw new Refusal(
        `I did not read ${quote(lines[line - 1])}. Choose the rules apart from the clues.`,
      );
    },
    onCheer: () => {},
    onAside: () => {},
  });
  for (const [index, line] of lines.entries()) finder.addLine(line, index + 1);
  finder.end();
  return numbers;
}

export function readRiddle(rules: Rules, { written, unused }: WrittenRiddle): Riddle {
  const notes = unused.map((line) => `I did not use ${quote(line, LONGEST_QUOTE)}.`);
  const turns = written.map((turn) => {
    // Hard mode binds the next guess, not the ones that were already made.
    const guess = valueOrThrow(validatePlayedGuess({ ...rules, hard: false }, turn.guess, []));
    const { clue, isInGameWords } = valueOrThrow(readClue(rules, turn.clue));
    if (!isInGameWords)
      notes.push(
        `For ${guess}, I read ${quote(turn.clue, LONGEST_QUOTE)} as ${writeClue(rules, clue)}.`,
      );
    return { guess, clue };
  });
  return { turns, notes: notes };
}

/** The length that most of the guesses have, so that a slip in one is blamed on that one. */
export function usualLength(written: readonly WrittenTurn[]): number {
  const lengths = written.map(({ guess }) => guess.length);
  const times = (length: number): number => lengths.filter((other) => other === length).length;
  return [...new Set(lengths)].sort((one, other) => times(other) - times(one))[0];
}

/** The guess that these rules refuse only for its leading 0, if there is one. */
export function guessWithLeadingZero(
  rules: Rules,
  written: readonly WrittenTurn[],
): string | undefined {
  return bansLeadingZero(rules)
    ? written.find(({ guess }) => guess.startsWith("0"))?.guess
    : undefined;
}
