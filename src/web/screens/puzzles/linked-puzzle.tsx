// A puzzle from a link or a code. It leaves the player's own open puzzle as it is.

import type { JSX } from "preact";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { newProgress, type PuzzleProgress } from "../../../classroom/puzzle-progress.js";
import { generatorInputs, type PuzzleLink } from "../../../classroom/puzzle-set.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { goTo } from "../../state/router.js";
import { useStoredValue } from "../../state/store.js";
import { linkedPuzzleProgress } from "../../state/values.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { CodeLink } from "../worksheet/worksheet.js";
import { PuzzleView } from "./puzzle-view.js";

interface LinkedPuzzleProps {
  readonly link: PuzzleLink;
  readonly isProjected?: boolean;
  /** Homework is stored under the pupil's name, and any other puzzle under its link. */
  readonly stored?: [PuzzleProgress, (progress: PuzzleProgress) => void];
}

export function LinkedPuzzle({ link, isProjected, stored }: LinkedPuzzleProps): JSX.Element {
  const prefix = isProjected ? "projector/" : "";
  const { rules, count, number = 1, isHomework } = link;
  const address = printPuzzleLink(link);
  const storedUnderLink = useStoredValue(linkedPuzzleProgress(link, isProjected));
  const [progress, setProgress] = stored ?? storedUnderLink;
  const job = useJob("makeSolvedPuzzles", generatorInputs({ ...link, number }), () =>
    announce("The puzzle is ready."),
  );
  const puzzle = job.result?.[number - 1];
  const puzzleButton = (other: number, name: string, style?: "primary"): JSX.Element | false =>
    other >= 1 &&
    other <= count && (
      <Button
        class={style}
        onClick={() => goTo(prefix + printPuzzleLink({ ...link, number: other }))}
      >
        {name}
      </Button>
    );
  const homeworkButton = (name: string, style?: "primary"): JSX.Element => (
    <Button class={style} onClick={() => goTo(printPuzzleLink({ ...link, number: undefined }))}>
      {name}
    </Button>
  );
  if (!puzzle) return <JobStatus job={job} />;
  return (
    <>
      <PuzzleView
        key={address}
        rules={rules}
        puzzle={puzzle}
        isHomework={isHomework}
        progress={progress}
        toolbar={
          <>
            <h2>{`Puzzle ${number} of ${count}${isHomework ? "" : `: ${link.kind}`}`}</h2>
            {isHomework && homeworkButton("All puzzles")}
            {!isHomework && puzzleButton(number - 1, "Previous")}
            {!isHomework && puzzleButton(number + 1, "Next")}
          </>
        }
        onChange={setProgress}
      >
        {puzzleButton(number + 1, "Next puzzle", "primary")}
        {isHomework ? (
          number === count && homeworkButton("Hand in my work", "primary")
        ) : (
          <Button onClick={() => setProgress(newProgress())}>Start again</Button>
        )}
        {isProjected && <Button onClick={() => goTo("projector")}>Play again</Button>}
      </PuzzleView>
      {!isProjected && !isHomework && (
        <>
          <details key={`answer ${address}`}>
            <summary>See the answer</summary>
            <span translate={false}>{puzzle.answer}</span>
          </details>
          <PuzzleSharing link={link} />
        </>
      )}
    </>
  );
}

export function PuzzleSharing({ link }: { link: PuzzleLink }): JSX.Element {
  return (
    <div class="row no-print">
      <Button onClick={() => goTo(`projector/${printPuzzleLink(link)}`)}>
        Show on the projector
      </Button>
      <CodeLink link={link} />
    </div>
  );
}
