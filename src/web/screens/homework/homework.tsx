// A pupil's homework: its puzzles, and the line to hand in.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { PuzzleLink } from "../../../classroom/batch.js";
import { describeResult, lookOf } from "../../../classroom/class-results.js";
import {
  homeworkCode,
  isTried,
  LONGEST_NAME,
  printHandIn,
  tidyName,
} from "../../../classroom/hand-in.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { plural } from "../../../game/text.js";
import { goTo } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { ConfirmDialog, Dialog } from "../../components/controls/dialog.js";
import { CopyButton, type FormResult, OneLineForm } from "../../components/controls/forms.js";
import { recall, remember, useRemembered } from "../../storage/remembered.js";
import { LAST_HOMEWORK, linkMemory } from "../puzzles/progress.js";
import { type Solving, startSolving } from "../puzzles/solving.js";

export function Homework({ sheet }: { sheet: PuzzleLink }): JSX.Element {
  const code = homeworkCode(sheet);
  const [name, setName] = useRemembered({
    name: `name ${code}`,
    scope: "browser",
    schema: v.string(),
    initial: "",
  });
  const [stage, setStage] = useState<"list" | "naming" | "named" | "asking">("list");
  useEffect(() => remember(LAST_HOMEWORK, printPuzzleLink(sheet)), []);
  const links = Array.from({ length: sheet.count }, (_, index) => ({
    ...sheet,
    number: index + 1,
  }));
  const results = links.map((link) => recall(linkMemory(link)));
  const left = results.filter(({ isSolved }) => !isSolved).length;
  const next = results.findIndex(({ isSolved }) => !isSolved);
  const close = (): void => setStage("list");
  const sign = (text: string): FormResult => {
    const tidy = tidyName(text);
    if (tidy === "") return "Type your name first.";
    if ([...tidy].length > LONGEST_NAME)
      return `That is too long. Use up to ${LONGEST_NAME} letters.`;
    setName(tidy);
    setStage("named");
    return undefined;
  };
  const startAfresh = (): void => {
    for (const [index, link] of links.entries())
      if (hasWork(results[index])) remember(linkMemory(link), startSolving());
    setName("");
  };
  return (
    <section class="card stack" aria-label="Homework">
      <div class="title">
        <h2>Homework</h2>
        <span class="code" translate={false}>
          {code}
        </span>
      </div>
      {(name !== "" || results.some(hasWork)) && (
        <div class="title">
          <p>
            {name === "" ? (
              "Is this someone else's work?"
            ) : (
              <>
                This work is by <bdi translate={false}>{name}</bdi>. Not you?
              </>
            )}
          </p>
          <Button onClick={() => setStage("asking")}>Start afresh</Button>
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
              class={index === next ? "main" : lookOf(results[index])}
              onClick={() => goTo(printPuzzleLink(link))}
            >
              Puzzle {link.number} <small>{describeResult(results[index])}</small>
            </Button>
          </li>
        ))}
      </ol>
      <Button class={left === 0 ? "main" : undefined} onClick={() => setStage("naming")}>
        Hand in
      </Button>
      {stage === "naming" && (
        <Dialog title="Hand in" onClose={close}>
          {left > 0 && (
            <p>You have {plural(left, "puzzle")} left to solve. You may hand in all the same.</p>
          )}
          <OneLineForm
            kind="text"
            label="Your name"
            action="Next"
            initial={name}
            takesFocus
            onAnswer={sign}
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
            isShown
            isMain
            label="Copy the line"
            text={printHandIn({ name, sheet, results })}
          />
        </Dialog>
      )}
      {stage === "asking" && (
        <ConfirmDialog
          question="Rub out all the work on this homework, for the next pupil?"
          yes="Yes, start afresh"
          no="No, keep it"
          onYes={startAfresh}
          onClose={close}
        />
      )}
    </section>
  );
}

function hasWork(solving: Solving): boolean {
  return isTried(solving) || solving.notes.length > 0;
}
