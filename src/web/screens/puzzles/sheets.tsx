import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Batch } from "../../../classroom/batch.js";
import { codeLink } from "../../../classroom/codes.js";
import { MISTYPED, readCode } from "../../../classroom/joining.js";
import { jobFor, printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { puzzleOptionsProblem } from "../../../coach/puzzles/options.js";
import { parseWholeNumber } from "../../../game/text.js";
import { fullAddress, goTo } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { CopyButton, type FormResult, OneLineForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { type Memory, remember, useRemembered } from "../../storage/remembered.js";
import { RULES } from "../../storage/schemas.js";
import { CoachStatus, useJob } from "../../worker/client.js";
import { MARKING_ADDRESS, openTable } from "../homework/tables.js";
import { KIND, KindChoice, kindUnder, type PartProps } from "./kinds.js";
import { newSeed } from "./solving.js";
import { ANSWERS, type Answers, SheetForTwo, Worksheet } from "./worksheet.js";

const LATEST: Memory<Batch | null> = {
  name: "worksheet",
  scope: "browser",
  schema: v.object({
    rules: RULES,
    kind: KIND,
    seed: v.string(),
    count: v.pipe(
      v.number(),
      v.check((count) => puzzleOptionsProblem({ count }) === null),
    ),
  }),
  initial: null,
};

const CHOSEN_ANSWERS: Memory<Answers> = {
  name: "answers",
  scope: "tab",
  schema: v.picklist(ANSWERS),
  initial: ANSWERS[0],
};

function setAsHomework(batch: Batch): void {
  openTable(batch);
  goTo(MARKING_ADDRESS);
}

export function Sheets({ houseRules, link }: PartProps): JSX.Element {
  const [latest] = useRemembered(LATEST);
  const asked = link ?? latest;
  const [wanted, setKind] = useState(asked?.kind ?? "easy");
  // Print must never give a sheet of another level than the one that is chosen.
  const batch = asked?.kind === wanted ? asked : null;
  const address = batch && printPuzzleLink(batch);
  const kind = kindUnder(houseRules, wanted);
  const [answers, setAnswers] = useRemembered(CHOSEN_ANSWERS);
  const [isForTwo, setForTwo] = useState(false);
  useLayoutEffect(() => {
    if (!asked) return;
    setKind(asked.kind);
    setForTwo(false);
  }, [asked && printPuzzleLink(asked)]);
  const job = useJob("makeSolvedPuzzles", batch && jobFor(batch), () => {
    remember(LATEST, batch);
    announce("The worksheet is ready.");
  });
  // A cancelled sheet leaves the address and the memory, so that nothing starts it again.
  useLayoutEffect(() => {
    if (!job.coach.wasStopped) return;
    remember(LATEST, null);
    goTo("puzzles/worksheet");
  }, [job.coach.wasStopped]);
  const open = (next: Batch): undefined => {
    setKind(next.kind);
    setForTwo(false);
    goTo(printPuzzleLink(next));
  };
  const make = (text: string): FormResult => {
    const count = parseWholeNumber(text.trim()) as number;
    return (
      puzzleOptionsProblem({ count }) ?? open({ rules: houseRules, kind, seed: newSeed(), count })
    );
  };
  const bringBack = (text: string): FormResult => {
    const found = readCode(text);
    return found?.kind ? open(found) : MISTYPED;
  };
  return (
    <>
      <section class="card cards unprinted" aria-label="Make a worksheet">
        <KindChoice rules={houseRules} kind={kind} onChange={setKind} />
        <label>
          Answers to print
          <select
            value={answers}
            onChange={(event) => setAnswers(event.currentTarget.value as Answers)}
          >
            {ANSWERS.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <OneLineForm
          label="How many puzzles"
          action="Make a worksheet"
          initial={String(latest?.count ?? 6)}
          onAnswer={make}
        />
        <OneLineForm kind="code" label="Code from a sheet" action="Open" onAnswer={bringBack} />
        <Button aria-pressed={isForTwo} onClick={() => setForTwo(!isForTwo)}>
          Blank sheet for two players
        </Button>
        {batch && !isForTwo && (
          <>
            <CopyButton
              key={address}
              label="Copy this sheet's link"
              text={fullAddress(codeLink(batch))}
            />
            <Button class="try" onClick={() => setAsHomework(batch)}>
              Set as homework
            </Button>
          </>
        )}
        <CoachStatus coach={job.coach} />
      </section>
      {isForTwo ? (
        <SheetForTwo rules={houseRules} />
      ) : (
        batch &&
        job.result && (
          <Worksheet key={address} batch={batch} puzzles={job.result} answers={answers} />
        )
      )}
    </>
  );
}
