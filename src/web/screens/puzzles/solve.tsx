import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import type { Kind, PuzzleLink } from "../../../classroom/batch.js";
import { jobFor } from "../../../classroom/puzzle-links.js";
import { sameRules } from "../../../game/rules.js";
import { Button } from "../../components/controls/button.js";
import { announce } from "../../components/text/announce.js";
import { type Memory, useRemembered } from "../../storage/remembered.js";
import { fitRules, RULES } from "../../storage/schemas.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { KIND, KindChoice, kindUnder, type PartProps } from "./kinds.js";
import { Sharing } from "./linked.js";
import { OnePuzzle, PuzzleBar } from "./one-puzzle.js";
import { SOLVING, startSolving, useNewPuzzle } from "./solving.js";

const OPEN_PUZZLE = v.pipe(
  v.object({ rules: RULES, kind: KIND, solving: SOLVING }),
  v.check(({ rules, solving }) => fitRules(rules, solving.notes)),
);
type OpenPuzzle = v.InferOutput<typeof OPEN_PUZZLE>;

const PUZZLE: Memory<OpenPuzzle | null> = {
  name: "puzzle",
  scope: "browser",
  schema: OPEN_PUZZLE,
  initial: null,
};

function linkTo({ rules, kind, solving }: OpenPuzzle): PuzzleLink {
  return { rules, kind, seed: solving.seed, count: 1, number: 1 };
}

/** The house rules are for the next puzzle. An open one keeps its own. */
export function Solve({ houseRules }: PartProps): JSX.Element | null {
  const [open, setOpen] = useRemembered(PUZZLE);
  const start = (kind: Kind): void =>
    setOpen({ rules: houseRules, kind: kindUnder(houseRules, kind), solving: startSolving() });
  useLayoutEffect(() => {
    if (open === null) start("easy");
  });
  const job = useJob("makeSolvedPuzzles", open && jobFor(linkTo(open)), () =>
    announce(`Your ${open?.kind} puzzle is ready.`),
  );
  // A new keypad takes the focus, but the arrow keys may still be going through the levels.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused instanceof HTMLSelectElement) focused.focus();
  }, [job.result]);
  const [question, askFirst] = useNewPuzzle(open?.solving ?? null);
  if (open === null) return null;
  const { rules, kind, solving } = open;

  return (
    <>
      <div class="screenful">
        <PuzzleBar rules={rules}>
          <KindChoice
            rules={houseRules}
            kind={kind}
            onChange={(next) => askFirst(() => start(next))}
          />
          <Button onClick={() => askFirst(() => start(kind))}>New puzzle</Button>
        </PuzzleBar>
        <JobStatus job={job} />
        {job.result && (
          <OnePuzzle
            rules={rules}
            puzzle={job.result[0]}
            solving={solving}
            onChange={(next) => setOpen({ ...open, solving: next })}
          >
            <Button class="main" onClick={() => start(kind)}>
              Next puzzle
            </Button>
          </OnePuzzle>
        )}
      </div>
      {!sameRules(rules, houseRules) && (
        <p class="quiet">Your new house rules start with the next puzzle.</p>
      )}
      <Sharing link={linkTo(open)} />
      {question}
    </>
  );
}
