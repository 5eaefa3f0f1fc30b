import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { randomLetters } from "../../../classroom/older-codes.js";
import type { Rules } from "../../../game/types.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { COUNT, FACTS, fitRules } from "../../storage/schemas.js";

/** One puzzle and the player's work on it, as plain data. The clues are made again from the seed. */
export const SOLVING = v.pipe(
  v.object({
    seed: v.string(),
    notes: FACTS,
    /** The step of the solution that was shown last, or 0. */
    step: COUNT,
    /** The solution stands in place of the player's notes. */
    isStepping: v.boolean(),
    isSolved: v.boolean(),
    /** These count only until it is solved. A check of the notes that finds a slip is a step too. */
    wrong: v.optional(COUNT, 0),
    steps: v.optional(COUNT, 0),
    /** A step that is seen again is not counted again. */
    furthest: v.optional(COUNT),
    /** An earlier release noted only whether the steps had given the answer away. */
    wasShown: v.optional(v.boolean()),
  }),
  v.transform(({ wasShown, ...solving }) => {
    if (solving.furthest !== undefined) return { ...solving, furthest: solving.furthest };
    const steps = solving.isSolved || wasShown ? Number(wasShown ?? 0) : solving.step;
    return { ...solving, steps, furthest: solving.step };
  }),
);
export type Solving = Readonly<v.InferOutput<typeof SOLVING>>;

export function solvingUnder(rules: Rules): v.GenericSchema<unknown, Solving> {
  return v.pipe(
    SOLVING,
    v.check(({ notes }) => fitRules(rules, notes)),
  );
}

export function newSeed(): string {
  return randomLetters(Math.random, 5);
}

export function startSolving(): Solving {
  return {
    seed: newSeed(),
    notes: [],
    step: 0,
    isStepping: false,
    isSolved: false,
    wrong: 0,
    steps: 0,
    furthest: 0,
  };
}

/** `askFirst` starts a new puzzle at once, unless that would throw away marks. */
export function useNewPuzzle(
  solving: Solving | null,
): [question: JSX.Element | false, askFirst: (start: () => void) => void] {
  const [waiting, setWaiting] = useState<{ start(): void } | null>(null);
  const hasMarks = solving !== null && solving.notes.length > 0 && !solving.isSolved;
  const question = hasMarks && waiting !== null && (
    <ConfirmDialog
      no="No, keep it"
      question="A new puzzle takes the place of this one and your marks. Is that OK?"
      yes="Yes, a new puzzle"
      onYes={waiting.start}
      onClose={() => setWaiting(null)}
    />
  );
  if (!hasMarks && waiting !== null) setWaiting(null);
  return [question, (start: () => void) => (hasMarks ? setWaiting({ start }) : start())];
}
