// The table of techniques, from the plainest on.
import type { Rules, Turn } from "../game/types.js";
import {
  addUpClues,
  type Count,
  compareClues,
  countFermis,
  countLeadingZeros,
  countMarked,
  countPicos,
  countRightDigits,
  countWhatIsLeft,
} from "./constraints.js";

export type Technique =
  | "right-digits"
  | "places"
  | "leading-zero"
  | "last-left"
  | "compare"
  | "add-up"
  | "what-if"
  | "try-all";

interface Row {
  /** A harder technique is used only where the easier ones are not enough. */
  readonly difficulty: number;
  /** About how many words a line takes. The search uses it to choose between steps. */
  readonly words: number;
  /** The last two techniques count nothing themselves. */
  readonly counts?: (rules: Rules, turns: readonly Turn[]) => Count[];
}

/** What one clue says by itself. */
type Reading = Readonly<Record<"rightDigits" | "places", (rules: Rules, turn: Turn) => Count[]>>;

const TOTALS: Reading = {
  rightDigits: countRightDigits,
  places: (rules, turn) => [countFermis(turn), ...countPicos(rules, turn)],
};

const BY_PLACE: Reading = {
  rightDigits: (_, turn) => countMarked(turn, "bagel"),
  places: (_, turn) => [...countMarked(turn, "fermi"), ...countMarked(turn, "pico")],
};

function readingOf({ clue }: Turn): Reading {
  return clue.places ? BY_PLACE : TOTALS;
}

export const TECHNIQUES: Readonly<Record<Technique, Row>> = {
  "right-digits": {
    difficulty: 0,
    words: 11,
    counts: (rules, turns) => turns.flatMap((turn) => readingOf(turn).rightDigits(rules, turn)),
  },
  places: {
    difficulty: 0,
    words: 13,
    counts: (rules, turns) => turns.flatMap((turn) => readingOf(turn).places(rules, turn)),
  },
  "leading-zero": { difficulty: 0, words: 14, counts: countLeadingZeros },
  "last-left": { difficulty: 0, words: 11, counts: countWhatIsLeft },
  compare: { difficulty: 1, words: 20, counts: compareClues },
  "add-up": { difficulty: 2, words: 22, counts: addUpClues },
  "what-if": { difficulty: 3, words: 15 },
  "try-all": { difficulty: 4, words: 1000 },
};

export interface NamedCount extends Count {
  readonly technique: Technique;
}

export function techniquesOfDifficulty(difficulty: number): Technique[] {
  return (Object.keys(TECHNIQUES) as Technique[]).filter(
    (technique) => TECHNIQUES[technique].difficulty === difficulty,
  );
}

export function countsOf(
  rules: Rules,
  turns: readonly Turn[],
  techniques: readonly Technique[],
): NamedCount[] {
  return techniques.flatMap((technique) =>
    (TECHNIQUES[technique].counts?.(rules, turns) ?? []).map((count) => ({ technique, ...count })),
  );
}
