// A pupil's homework: their name, its puzzles, and the line to hand in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeResult, outcomeOf } from "../../../classroom/class-results.js";
import { homeworkCode, printHandIn } from "../../../classroom/hand-in.js";
import { type HomeworkWork, handInOfWork, progressIn } from "../../../classroom/homework-work.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import type { PuzzleProgress } from "../../../classroom/puzzle-progress.js";
import type { PuzzleLink } from "../../../classroom/puzzle-set.js";
import { plural } from "../../../game/text.js";
import { ConfirmButton, Dialog } from "../../components/controls/dialog.js";
import { Button, CopyButton } from "../../components/controls/forms.js";
import { Name } from "../../components/text/names.js";
import { homeworkWork } from "../../state/classroom-values.js";
import { openWork, stopWorking } from "../../state/pupil.js";
import { goTo } from "../../state/router.js";
import { removeValue, writeValue } from "../../state/store.js";
import { LinkedPuzzle } from "../puzzles/linked-puzzle.js";
import { NameForm, WhoAreYou } from "./who-are-you.js";

export function Homework({ link }: { link: PuzzleLink }): JSX.Element {
  const { number } = link;
  const work = openWork(link);
  if (work === null) return <WhoAreYou key={homeworkCode(link)} sheet={link} />;
  if (!number) return <PuzzleList sheet={link} work={work} />;
  const save = (progress: PuzzleProgress): void =>
    writeValue(homeworkWork(link, work.name), {
      ...work,
      puzzles: { ...work.puzzles, [number]: progress },
    });
  return <LinkedPuzzle link={link} stored={[progressIn(work, number), save]} />;
}

function PuzzleList({ sheet, work }: { sheet: PuzzleLink; work: HomeworkWork }): JSX.Element {
  const [dialog, setDialog] = useState<"hand in" | "name" | null>(null);
  const close = (): void => setDialog(null);
  const handIn = handInOfWork(work, sheet);
  const { results } = handIn;
  const unsolved = results.filter(({ isSolved }) => !isSolved).length;
  const next = results.findIndex(({ isSolved }) => !isSolved);
  return (
    <section class="card stack" aria-label="Homework">
      <div class="title-row">
        <h2>
          Homework for <Name>{work.name}</Name>
        </h2>
        <Button onClick={stopWorking}>I am someone else</Button>
      </div>
      <p>
        Find the secret of each puzzle. If you are stuck, press Show a step. Your teacher will see
        how many steps and wrong answers you needed.
      </p>
      <ol class="presets">
        {results.map((result, index) => (
          <li key={index}>
            <Button
              class={index === next ? "primary" : outcomeOf(result)}
              onClick={() => goTo(printPuzzleLink({ ...sheet, number: index + 1 }))}
            >
              Puzzle {index + 1} <small>{describeResult(result)}</small>
            </Button>
          </li>
        ))}
      </ol>
      <Button class={unsolved === 0 ? "primary" : undefined} onClick={() => setDialog("hand in")}>
        Hand in
      </Button>
      <div class="title-row muted">
        <span class="code" translate={false}>
          {homeworkCode(sheet)}
        </span>
        <Button onClick={() => setDialog("name")}>Correct my name</Button>
        <ConfirmButton
          question="Rub out all your work on this homework?"
          yes="Yes, rub it out"
          no="No, keep it"
          onYes={() => removeValue(homeworkWork(sheet, work.name))}
        >
          Rub out my work
        </ConfirmButton>
      </div>
      {dialog === "name" && (
        <Dialog title="Correct my name" onClose={close}>
          <NameForm sheet={sheet} action="Save" earlier={work} onDone={close} />
        </Dialog>
      )}
      {dialog === "hand in" && (
        <Dialog title="Hand in" onClose={close}>
          {unsolved > 0 && (
            <p>
              You have {plural(unsolved, "puzzle")} left to solve. You can still hand it in now.
            </p>
          )}
          <p>
            Your teacher does not have it yet. Copy this line, and paste it where your teacher told
            you to.
          </p>
          <CopyButton showsText isPrimary label="Copy the line" text={printHandIn(handIn)} />
          <Button onClick={stopWorking}>Done. Let the next pupil start</Button>
        </Dialog>
      )}
    </section>
  );
}
