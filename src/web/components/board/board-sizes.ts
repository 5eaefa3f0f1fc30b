// How large a board's tiles and words are. The sizes depend on the rules and the room, and never on
// the guesses, so they stay the same for a whole game.
import type { Rules } from "../../../game/types.js";
import { vocabularyOf } from "../../../game/vocabulary.js";

/** All in pixels. `em` is the size of the text around the board. */
interface BoardArea {
  readonly width: number;
  readonly height: number;
  readonly em: number;
  /** A projected board is read from the back of a room, by a class that cannot scroll. */
  readonly isProjector: boolean;
}

export interface BoardSizes {
  readonly row: number;
  readonly tile: number;
  readonly word: number;
  /** Where room is short, a clue shows each shape above its word, or only one of the two. */
  readonly clueStyle: keyof typeof WORD_PADDING | "shapes";
}

/** All in ems. board.css leaves the same room for a row's number, and around a word. */
const [MIN_ROW, MAX_ROW] = [1.65, 5];
const [MIN_WORD, MIN_PROJECTOR_WORD, MAX_WORD] = [0.75, 1.15, 1.3];
const [ROW_NUMBER_WIDTH, LINE_HEIGHT] = [1.4, 1.5];
const WORD_PADDING = { both: 2, stacked: 1, words: 0.55 };
const STACKED_HEIGHT = 3.5;
const [PROJECTOR_TILE, ROUNDING_MARGIN] = [1.65, 0.1];

/** A clue has a word for each digit, or else two counts. */
export function maxWords(rules: Rules): number {
  return vocabularyOf(rules).bagel ? rules.digits : 2;
}

type WidthOf = (text: string) => number;

function widestWordOf(rules: Rules, widthOf: WidthOf): number {
  const { partsOf } = vocabularyOf(rules);
  const words = [0, rules.digits].flatMap((count) => partsOf({ picos: count, fermis: count }));
  return Math.max(...words.map(({ text }) => widthOf(text)));
}

/** The least width, in ems, at which a projected board shows its words. The notepad gets the rest. */
export function projectedWidth(rules: Rules, widthOf: WidthOf): number {
  const wordWidth = (widestWordOf(rules, widthOf) + WORD_PADDING.words) * MIN_PROJECTOR_WORD;
  const width = ROW_NUMBER_WIDTH + rules.digits * PROJECTOR_TILE + maxWords(rules) * wordWidth;
  return width + ROUNDING_MARGIN;
}

/** `widthOf` measures a text, in ems. */
export function boardSizes(
  rules: Rules,
  rows: number,
  { width, height, em, isProjector }: BoardArea,
  widthOf: WidthOf,
): BoardSizes {
  const { digits, byPlace } = rules;
  const { bagel } = vocabularyOf(rules);
  const visibleRows = Math.max(1, Math.min(rows, Math.floor(height / (MIN_ROW * em))));
  const row = Math.floor(Math.min(height / visibleRows, MAX_ROW * em));
  const largeTile = Math.min(row, (width * 0.48) / digits);
  // By place, a tile holds a shape as well as a digit.
  const wideTile = Math.min(
    row * (byPlace ? 1.7 : 1.1),
    (width * (digits > 4 ? 0.55 : 0.37)) / digits,
  );
  const narrowTile = Math.min(wideTile, row * 0.82, isProjector ? PROJECTOR_TILE * em : row);
  const clueWidth = (tile: number): number => width - tile * digits - ROW_NUMBER_WIDTH * em;

  const widestWord = widestWordOf(rules, widthOf);
  const minWord = (isProjector ? MIN_PROJECTOR_WORD : MIN_WORD) * em;
  const fit = (tile: number, clueStyle: keyof typeof WORD_PADDING, lines: number): BoardSizes => {
    const perLine = Math.ceil(maxWords(rules) / lines);
    const wordWidth = widestWord + WORD_PADDING[clueStyle];
    const maxWord = Math.min(Math.max(row / lines / LINE_HEIGHT, minWord), MAX_WORD * em);
    const word = Math.min(clueWidth(tile) / perLine / wordWidth, maxWord);
    return { row: Math.max(row, Math.floor(word * LINE_HEIGHT * lines)), tile, word, clueStyle };
  };
  const stacked = fit(largeTile, "stacked", 1);
  const largeCandidates = [
    fit(largeTile, "both", 1),
    { ...stacked, word: Math.min(stacked.word, row / STACKED_HEIGHT) },
  ].sort((one, other) => other.word - one.word);
  const candidates = [
    ...(largeTile > wideTile ? largeCandidates : []),
    fit(wideTile, "both", 1),
    fit(narrowTile, "both", 1),
    fit(narrowTile, "words", 1),
    ...(isProjector ? [] : [fit(wideTile, "both", 2), fit(wideTile, "words", 2)]),
  ];
  const shape = Math.min(clueWidth(wideTile) / digits, row) / LINE_HEIGHT;
  // A count has no shape, so it is shown however small.
  const fallback = bagel
    ? { row, tile: wideTile, word: shape, clueStyle: "shapes" as const }
    : fit(narrowTile, "words", 2);
  return candidates.find(({ word }) => word >= minWord) ?? fallback;
}
