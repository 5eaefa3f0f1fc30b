// The stored values for playing, puzzles and worksheets, each with its key and its schema. See docs/storage.md.
// The field names are part of the stored format, so renaming one takes a migration.
import * as v from "valibot";
import { isPuzzleLink, parsePuzzleLink, printPuzzleLink } from "../../classroom/puzzle-links.js";
import {
  furtherProgress,
  hasWork,
  newProgress,
  type PuzzleProgress,
} from "../../classroom/puzzle-progress.js";
import type { PuzzleLink, PuzzleSet } from "../../classroom/puzzle-set.js";
import { LESSONS, type Lesson } from "../../coach/puzzles/lessons.js";
import { LEVELS, puzzleOptionsProblem, SKILLS } from "../../coach/puzzles/options.js";
import { attempt, valueOrThrow } from "../../game/checked.js";
import { sameClue } from "../../game/clue.js";
import { CLASSIC, makeRules } from "../../game/rules.js";
import type { Rules, Turn } from "../../game/types.js";
import { validateGuess } from "../../game/validate.js";
import { allClaims, type Fact } from "../../logic/facts.js";
import { allClues, type Leading, revealSecret } from "../../session/leading.js";
import {
  migrateAnswerStyle,
  migrateFromTab,
  migrateLesson,
  migratePuzzleProgress,
} from "./migrations/values.js";
import { readValue, type StoredValue, sharedList, sharedValue, tabValue } from "./store.js";

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

export const FACTS: v.GenericSchema<readonly Fact[]> = v.array(
  v.looseObject({
    digit: v.string(),
    status: v.picklist(["absent", "present", "at", "not-at"]),
    place: v.optional(v.number()),
  }),
);

/** `makeRules` knows every rule, and throws at a bad one. */
export const RULES = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((options) => makeRules(options)),
);
const PUZZLE_KIND = v.picklist([...LEVELS, ...SKILLS]);

/** A fact about a digit or a place that these rules lack could not be shown. */
export function factsFitRules(rules: Rules, facts: readonly Fact[]): boolean {
  return facts.every(({ digit, status, place }) =>
    allClaims(rules).some(
      (fact) => fact.digit === digit && fact.status === status && fact.place === place,
    ),
  );
}

// Playing

export const HOUSE_RULES = sharedValue("rules", RULES, CLASSIC);
export const IS_WELCOMED = sharedValue("welcomed", v.boolean(), false);
/** Whether a phone shows the notepad. */
export const SHOWS_NOTES = sharedValue("notes", v.boolean(), false);
/** The address of this tab's open game, and the id of the game that each address has shown. */
export const TAB_GAMES = tabValue(
  "games",
  v.object({
    address: v.string(),
    ids: v.record(v.string(), v.string()),
    isOfferingRestart: v.boolean(),
  }),
  { address: "", ids: {}, isOfferingRestart: false },
);
/** The half-typed guess of each game, by the game's id. */
export const DRAFTS = tabValue("drafts", v.record(v.string(), v.optional(v.string())), {});

export function useHouseRules(): Rules {
  return readValue(HOUSE_RULES);
}

const CLUE = v.object({
  picos: v.number(),
  fermis: v.number(),
  places: v.optional(v.array(v.picklist(["pico", "fermi", "bagel"]))),
});
const LEAD = v.pipe(
  v.object({
    rules: RULES,
    turns: v.array(v.object({ guess: v.string(), clue: CLUE })),
    told: v.optional(v.string()),
  }),
  v.check(({ rules, turns }) => turns.every((turn) => isLegalTurn(rules, turn))),
  v.transform(({ told, ...leading }) =>
    told === undefined ? leading : valueOrThrow(revealSecret(leading, told)),
  ),
);
/** The game of You lead. Null until the first clue is given. */
export const LEAD_GAME: StoredValue<Leading | null> = {
  ...sharedValue<Leading | null>("lead", v.nullable(LEAD), null),
  merge: (mine, theirs) => mine ?? theirs,
};

function isLegalTurn(rules: Rules, { guess, clue }: Turn): boolean {
  const isLegalGuess = valueOrThrow(validateGuess(rules, guess)) === guess;
  return isLegalGuess && allClues(rules).some((each) => sameClue(each, clue));
}

// Puzzles and lessons

const PROGRESS: v.GenericSchema<unknown, PuzzleProgress> = v.pipe(
  v.unknown(),
  v.transform(migratePuzzleProgress),
  v.object({
    seed: v.string(),
    notes: FACTS,
    step: COUNT,
    furthest: COUNT,
    isStepping: v.boolean(),
    isSolved: v.boolean(),
    wrong: COUNT,
    steps: COUNT,
  }),
);

export function progressUnder(rules: Rules): v.GenericSchema<unknown, PuzzleProgress> {
  return v.pipe(
    PROGRESS,
    v.check(({ notes }) => factsFitRules(rules, notes)),
  );
}

const PUZZLE = v.pipe(
  v.object({ rules: RULES, kind: PUZZLE_KIND, solving: PROGRESS }),
  v.check(({ rules, solving }) => factsFitRules(rules, solving.notes)),
);
export const OPEN_PUZZLE: StoredValue<v.InferOutput<typeof PUZZLE> | null> = {
  ...sharedValue("puzzle", v.nullable(PUZZLE), null),
  merge: (mine, theirs) => (mine && (hasWork(mine.solving) || !theirs) ? mine : theirs),
};

/** On the projector the notes are a whole class's, so they last only as long as the tab. */
export function linkedPuzzleProgress(
  link: PuzzleLink,
  isProjected = false,
): StoredValue<PuzzleProgress> {
  const name = (isProjected ? "projector/" : "") + printPuzzleLink(link);
  const value = tabValue(name, progressUnder(link.rules), newProgress());
  return isProjected ? value : { ...migrateFromTab(value), merge: furtherProgress };
}

/** Lessons are named by their techniques. */
export const COMPLETED_LESSONS: StoredValue<readonly string[]> = {
  ...sharedList("path", v.string()),
  merge: (mine, theirs) => [...new Set([...mine, ...theirs])],
};
export const OPEN_LESSON = sharedValue("lesson", v.string(), "");

const LESSON = v.pipe(
  v.looseObject({}),
  v.transform(migrateLesson),
  v.object({
    /** The step of the worked example. */
    step: COUNT,
    isPractising: v.boolean(),
    solving: v.nullable(progressUnder(CLASSIC)),
    anyForm: v.boolean(),
  }),
);

export function lessonProgress({ technique }: Lesson): StoredValue<v.InferOutput<typeof LESSON>> {
  const initial = { step: 0, isPractising: false, solving: null, anyForm: false };
  return {
    ...sharedValue(`lesson-${technique}`, LESSON, initial),
    merge: (mine, theirs) => (mine.solving || !theirs.solving ? mine : theirs),
  };
}

const RIDDLE = v.object({
  text: v.optional(v.string(), ""),
  isAsked: v.optional(v.boolean(), false),
  // Most riddles are about a lock, and its code may start with 0.
  leadingZero: v.optional(v.boolean(), true),
  repeats: v.optional(v.boolean(), false),
  byPlace: v.optional(v.boolean(), false),
});
export const OWN_CLUES = tabValue("own-clues", RIDDLE, v.parse(RIDDLE, {}));

// Worksheets

const WORKSHEET = v.pipe(
  v.object({ rules: RULES, kind: PUZZLE_KIND, seed: v.string(), count: v.number() }),
  v.check(({ count }) => puzzleOptionsProblem({ count }) === null),
);
export const LAST_WORKSHEET = sharedValue<PuzzleSet | null>(
  "worksheet",
  v.nullable(WORKSHEET),
  null,
);

export const ANSWER_STYLES = ["Worked solutions", "A short list", "No answers"] as const;
export type AnswerStyle = (typeof ANSWER_STYLES)[number];
export const ANSWER_STYLE = tabValue(
  "answers",
  v.pipe(v.string(), v.transform(migrateAnswerStyle), v.picklist(ANSWER_STYLES)),
  ANSWER_STYLES[0],
);

/** The definition of a shared value by its name, so that it can be checked and merged. */
export function definitionOf(name: string): StoredValue<unknown> | undefined {
  const link = isPuzzleLink(name) ? attempt(() => parsePuzzleLink(name)) : undefined;
  if (link?.ok) return linkedPuzzleProgress(link.value);
  const fixed = [
    HOUSE_RULES,
    IS_WELCOMED,
    SHOWS_NOTES,
    OPEN_LESSON,
    LEAD_GAME,
    OPEN_PUZZLE,
    COMPLETED_LESSONS,
    LAST_WORKSHEET,
  ];
  return [...fixed, ...LESSONS.map(lessonProgress)].find((definition) => definition.name === name);
}
