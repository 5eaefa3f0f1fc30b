// A puzzle from a link or a code. It leaves the player's own open puzzle as it is.

import type { JSX } from "preact";
import type { PuzzleLink } from "../../../classroom/batch.js";
import { jobFor, printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { goTo } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { announce } from "../../components/text/announce.js";
import { useRemembered } from "../../storage/remembered.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { OnePuzzle } from "./one-puzzle.js";
import { linkMemory } from "./progress.js";
import { startSolving } from "./solving.js";
import { Code } from "./worksheet.js";

/** `place` is what comes before the link in its address. The projector has its own. */
export function LinkedPuzzle({
  link,
  place = "",
}: {
  link: PuzzleLink;
  place?: string;
}): JSX.Element {
  const { rules, count, number = 1, isHomework } = link;
  const address = printPuzzleLink(link);
  const [solving, setSolving] = useRemembered(linkMemory(link, place));
  const job = useJob("makeSolvedPuzzles", jobFor({ ...link, number }), () =>
    announce("The puzzle is ready."),
  );
  const puzzle = job.result?.[number - 1];
  const turnTo = (other: number, name: string, look?: "main"): JSX.Element | false =>
    other >= 1 &&
    other <= count && (
      <Button
        class={look}
        onClick={() => goTo(place + printPuzzleLink({ ...link, number: other }))}
      >
        {name}
      </Button>
    );
  const toHomework = (name: string, look?: "main"): JSX.Element => (
    <Button class={look} onClick={() => goTo(printPuzzleLink({ ...link, number: undefined }))}>
      {name}
    </Button>
  );
  if (!puzzle) return <JobStatus job={job} />;
  return (
    <>
      <OnePuzzle
        key={address}
        rules={rules}
        puzzle={puzzle}
        isHomework={isHomework}
        solving={solving}
        bar={
          <>
            <h2>{`Puzzle ${number} of ${count}${isHomework ? "" : `: ${link.kind}`}`}</h2>
            {isHomework && toHomework("All puzzles")}
            {!isHomework && turnTo(number - 1, "Before")}
            {!isHomework && turnTo(number + 1, "Next")}
          </>
        }
        onChange={setSolving}
      >
        {turnTo(number + 1, "Next puzzle", "main")}
        {isHomework ? (
          number === count && toHomework("Go and hand in", "main")
        ) : (
          <Button onClick={() => setSolving(startSolving())}>Start afresh</Button>
        )}
        {place !== "" && <Button onClick={() => goTo("projector")}>Play again</Button>}
      </OnePuzzle>
      {place === "" && !isHomework && (
        <>
          <details key={`answer ${address}`}>
            <summary>See the answer</summary>
            <span translate={false}>{puzzle.answer}</span>
          </details>
          <Sharing link={link} />
        </>
      )}
    </>
  );
}

export function Sharing({ link }: { link: PuzzleLink }): JSX.Element {
  return (
    <div class="row unprinted">
      <Button onClick={() => goTo(`projector/${printPuzzleLink(link)}`)}>
        Show on the projector
      </Button>
      <Code link={link} />
    </div>
  );
}
