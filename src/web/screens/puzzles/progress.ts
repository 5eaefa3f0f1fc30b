// What the page remembers of the learning path, and of the puzzles that links lead to.
import * as v from "valibot";
import type { PuzzleLink } from "../../../classroom/batch.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import type { Lesson } from "../../../coach/puzzles/lessons.js";
import { CLASSIC } from "../../../game/rules.js";
import { type Memory, outlastingTheTab } from "../../storage/remembered.js";
import { COUNT } from "../../storage/schemas.js";
import { type Solving, solvingUnder, startSolving } from "./solving.js";

/** The techniques of the lessons that are ticked off. */
export const DONE: Memory<readonly string[]> = {
  name: "path",
  scope: "browser",
  // One damaged name does not cost the other ticks.
  schema: v.pipe(
    v.array(v.unknown()),
    v.transform((names) => names.filter((name) => v.is(v.string(), name))),
  ),
  initial: [],
};

/** The technique of the lesson that is open. */
export const PLACE: Memory<string> = {
  name: "lesson",
  scope: "browser",
  schema: v.string(),
  initial: "",
};

const LESSON_WORK = v.object({
  /** Of the worked example. */
  step: COUNT,
  isPractising: v.boolean(),
  solving: v.nullable(solvingUnder(CLASSIC)),
  /** Older pages drew practice from every form. A puzzle that one kept must keep its clues. */
  anyForm: v.optional(v.boolean(), true),
});

export function lessonMemory({ technique }: Lesson): Memory<v.InferOutput<typeof LESSON_WORK>> {
  const initial = { step: 0, isPractising: false, solving: null, anyForm: false };
  return { name: `lesson-${technique}`, scope: "browser", schema: LESSON_WORK, initial };
}

/** The projector is a place of its own. Its marks are a whole class's, so they go with the tab. */
export function linkMemory(link: PuzzleLink, place: string = ""): Memory<Solving> {
  const memory = {
    name: place + printPuzzleLink(link),
    schema: solvingUnder(link.rules),
    initial: startSolving(),
  };
  return place === "" ? outlastingTheTab(memory) : { ...memory, scope: "tab" };
}

/** The link of the homework that was opened last. An installed app has no address bar to find it in. */
export const LAST_HOMEWORK: Memory<string> = {
  name: "homework",
  scope: "browser",
  schema: v.string(),
  initial: "",
};
