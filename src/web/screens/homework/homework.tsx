// A pupil's homework: its puzzles, and the line to hand in.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeResult, outcomeOf } from "../../../classroom/class-results.js";
import { homeworkCode, printHandIn, validatePupilName } from "../../../classroom/hand-in.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { hasWork, newProgress } from "../../../classroom/puzzle-progress.js";
import type { PuzzleLink } from "../../../classroom/puzzle-set.js";
import { plural } from "../../../game/text.js";
import { ConfirmButton, Dialog } from "../../components/controls/dialog.js";
import { Button, CopyButton, type FormResult, TextForm } from "../../components/controls/forms.js";
import { goTo } from "../../state/router.js";
import { readValue, useStoredValue, writeValue } from "../../state/store.js";
import { LAST_HOMEWORK, linkedPuzzleProgress, pupilName } from "../../state/values.js";

export function Homework({ sheet }: { sheet: PuzzleLink }): JSX.Element {
  const code = homeworkCode(sheet);
  const [name, setName] = useStoredValue(pupilName(sheet));
  const [stage, setStage] = useState<"list" | "naming" | "named">("list");
  useEffect(() => writeValue(LAST_HOMEWORK, printPuzzleLink(sheet)), []);
  const links = Array.from({ length: sheet.count }, (_, index) => ({
    ...sheet,
    number: index + 1,
  }));
  const results = links.map((link) => readValue(linkedPuzzleProgress(link)));
  const unsolved = results.filter(({ isSolved }) => !isSolved).length;
  const next = results.findIndex(({ isSolved }) => !isSolved);
  const close = (): void => setStage("list");
  const submitName = (text: string): FormResult => {
    const checked = validatePupilName(text);
    if (!checked.ok) return checked.reason;
    setName(checked.value);
    setStage("named");
    return undefined;
  };
  const clearWork = (): void => {
    for (const [index, link] of links.entries())
      if (hasWork(results[index])) writeValue(linkedPuzzleProgress(link), newProgress());
    setName("");
  };
  return (
    <section class="card stack" aria-label="Homework">
      <div class="title-row">
        <h2>Homework</h2>
        <span class="code" translate={false}>
          {code}
        </span>
      </div>
      {(name !== "" || results.some(hasWork)) && (
        <div class="title-row">
          <p>
            {name === "" ? (
              "Is this someone else's work?"
            ) : (
              <>
                This work is by <bdi translate={false}>{name}</bdi>. Not you?
              </>
            )}
          </p>
          <ConfirmButton
            question="Rub out all the work on this homework, for the next pupil?"
            yes="Yes, start again"
            no="No, keep it"
            onYes={clearWork}
          >
            Start again
          </ConfirmButton>
        </div>
      )}
      <p>
        Find the secret of each puzzle. If you are stuck, press Show a step. Your teacher will see
        how many steps and wrong answers you needed.
      </p>
      <ol class="presets">
        {links.map((link, index) => (
          <li key={index}>
            <Button
              class={index === next ? "primary" : outcomeOf(results[index])}
              onClick={() => goTo(printPuzzleLink(link))}
            >
              Puzzle {link.number} <small>{describeResult(results[index])}</small>
            </Button>
          </li>
        ))}
      </ol>
      <Button class={unsolved === 0 ? "primary" : undefined} onClick={() => setStage("naming")}>
        Hand in
      </Button>
      {stage === "naming" && (
        <Dialog title="Hand in" onClose={close}>
          {unsolved > 0 && (
            <p>
              You have {plural(unsolved, "puzzle")} left to solve. You can still hand it in now.
            </p>
          )}
          <TextForm
            kind="text"
            label="Your name"
            action="Next"
            initial={name}
            autoFocus
            onSubmit={submitName}
          />
        </Dialog>
      )}
      {stage === "named" && (
        <Dialog title="Hand in" onClose={close}>
          <p>
            Your teacher does not have it yet. Copy this line, and paste it where your teacher told
            you to.
          </p>
          <CopyButton
            showsText
            isPrimary
            label="Copy the line"
            text={printHandIn({ name, sheet, results })}
          />
        </Dialog>
      )}
    </section>
  );
}
