// How large a board's tiles and words are. The sizes depend on the rules and the room, and never on
// the guesses, so they stay the same for a whole game.
import type { Rules } from "../../../game/types.js";
import { vocabularyOf } from "../../../game/vocabulary.js";

/** All in pixels. `em` is the size of the text around the board. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly em: number;
  /** It is read from the back of a room, and by a class that cannot scroll. */
  readonly isFar: boolean;
}

export interface Sizes {
  readonly row: number;
  readonly tile: number;
  readonly word: number;
  /** Where room is short, a clue shows only its words, or only its shapes. */
  readonly look: "both" | "words" | "shapes";
}

/** All in ems. board.css leaves the same room for a row's number, and around a word. */
const [LOWEST_ROW, HIGHEST_ROW] = [1.9, 5.6];
const [SMALLEST_WORD, SMALLEST_FAR_WORD, LARGEST_WORD] = [0.75, 1.15, 1.3];
const [ROW_NUMBER, LINE] = [1.4, 1.5];
const AROUND_WORD = { both: 2, words: 0.55 };

/** `widthOf` measures a text, in ems. */
export function sizesFor(
  rules: Rules,
  rows: number,
  { width, height, em, isFar }: Room,
  widthOf: (text: string) => number,
): Sizes {
  const { digits, byPlace } = rules;
  const { partsOf: pieces, bagel } = vocabularyOf(rules);
  const inSight = Math.max(1, Math.min(rows, Math.floor(height / (LOWEST_ROW * em))));
  const row = Math.floor(Math.min(height / inSight, HIGHEST_ROW * em));
  // By place, a tile holds a shape as well as a digit.
  const wide = Math.min(row * (byPlace ? 1.7 : 1.1), (width * (digits > 4 ? 0.55 : 0.37)) / digits);
  const narrow = Math.min(wide, row * 0.82);
  const columnBeside = (tile: number): number => width - tile * digits - ROW_NUMBER * em;

  const words = [0, digits].flatMap((count) => pieces({ picos: count, fermis: count }));
  const widest = Math.max(...words.map(({ text }) => widthOf(text)));
  const smallest = (isFar ? SMALLEST_FAR_WORD : SMALLEST_WORD) * em;
  const fit = (tile: number, look: "both" | "words", lines: number): Sizes => {
    const perLine = Math.ceil((bagel ? digits : 2) / lines);
    const each = widest + AROUND_WORD[look];
    const highest = Math.min(Math.max(row / lines / LINE, smallest), LARGEST_WORD * em);
    const word = Math.min(columnBeside(tile) / perLine / each, highest);
    return { row: Math.max(row, Math.floor(word * LINE * lines)), tile, word, look };
  };
  const tries = [
    fit(wide, "both", 1),
    fit(narrow, "both", 1),
    fit(narrow, "words", 1),
    ...(isFar ? [] : [fit(wide, "both", 2), fit(wide, "words", 2)]),
  ];
  const shape = Math.min(columnBeside(wide) / digits, row) / LINE;
  // A count has no shape, so it is shown however small.
  const last = bagel
    ? { row, tile: wide, word: shape, look: "shapes" as const }
    : fit(narrow, "words", 2);
  return tries.find(({ word }) => word >= smallest) ?? last;
}
