// "Solve a puzzle": one random puzzle at a time, of the level or skill that the player picks.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasWork, newProgress } from "../../../classroom/puzzle-progress.js";
import {
  generatorInputs,
  type PuzzleKind,
  type PuzzleLink,
} from "../../../classroom/puzzle-set.js";
import { sameRules } from "../../../game/rules.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { useStoredValue } from "../../state/store.js";
import { withClueWords } from "../../state/stored-game.js";
import { OPEN_PUZZLE } from "../../state/values.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { availableKind, KindPicker, type PuzzleTabProps } from "./kind-picker.js";
import { PuzzleSharing } from "./linked-puzzle.js";
import { PuzzleToolbar, PuzzleView, useDiscardConfirmation } from "./puzzle-view.js";

type OpenPuzzle = NonNullable<typeof OPEN_PUZZLE.initial>;

function linkTo({ rules, kind, solving }: OpenPuzzle): PuzzleLink {
  return { rules, kind, seed: solving.seed, count: 1, number: 1 };
}

/** A puzzle that has been begun keeps its own rules, but for the words. Any other follows the house rules. */
export function RandomPuzzle({ houseRules }: PuzzleTabProps): JSX.Element | null {
  const [stored, setOpen] = useStoredValue(OPEN_PUZZLE);
  const open = stored && { ...stored, rules: withClueWords(stored.rules, houseRules.words) };
  const start = (kind: PuzzleKind): void =>
    setOpen({ rules: houseRules, kind: availableKind(houseRules, kind), solving: newProgress() });
  useLayoutEffect(() => {
    const isOutdated = open && !hasWork(open.solving) && !sameRules(open.rules, houseRules);
    if (open === null || isOutdated) start(open?.kind ?? "easy");
  });
  const job = useJob("makeSolvedPuzzles", open && generatorInputs(linkTo(open)), () =>
    announce(`Your ${open?.kind} puzzle is ready.`),
  );
  // A new keypad takes the focus, but the arrow keys may still be going through the levels.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused instanceof HTMLSelectElement) focused.focus();
  }, [job.result]);
  const [confirmation, confirmFirst] = useDiscardConfirmation(open?.solving ?? null);
  if (open === null) return null;
  const { rules, kind, solving } = open;

  return (
    <>
      <div class="fill-screen">
        <PuzzleToolbar rules={rules}>
          <KindPicker
            rules={houseRules}
            kind={kind}
            onChange={(next) => confirmFirst(() => start(next))}
          />
          <Button onClick={() => confirmFirst(() => start(kind))}>New puzzle</Button>
        </PuzzleToolbar>
        <JobStatus job={job} />
        {job.result && (
          <PuzzleView
            rules={rules}
            puzzle={job.result[0]}
            progress={solving}
            onChange={(next) => setOpen({ ...open, solving: next })}
          >
            <Button class="primary" onClick={() => start(kind)}>
              Next puzzle
            </Button>
          </PuzzleView>
        )}
      </div>
      {!sameRules(rules, houseRules) && (
        <p class="muted">Your new house rules start with the next puzzle.</p>
      )}
      <PuzzleSharing link={linkTo(open)} />
      {confirmation}
    </>
  );
}
