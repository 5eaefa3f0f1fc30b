// The form that makes a worksheet, or opens one from its code.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { codeLink } from "../../../classroom/codes.js";
import { homeworkCode } from "../../../classroom/hand-in.js";
import { addTable } from "../../../classroom/homework-tables.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { generatorInputs, type PuzzleSet, randomSeed } from "../../../classroom/puzzle-set.js";
import { parseTypedCode, UNKNOWN_CODE } from "../../../classroom/typed-codes.js";
import { puzzleOptionsProblem } from "../../../coach/puzzles/options.js";
import { parseWholeNumber } from "../../../game/text.js";
import { Button, CopyButton, type FormResult, TextForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { fullAddress, goTo, HOMEWORK_RESULTS_ADDRESS } from "../../state/router.js";
import { readValue, useStoredValue, writeValue } from "../../state/store.js";
import {
  ANSWER_STYLE,
  ANSWER_STYLES,
  type AnswerStyle,
  HOMEWORK_TABLES,
  LAST_WORKSHEET,
  OPEN_TABLE,
} from "../../state/values.js";
import { CoachStatus, useJob } from "../../worker/client.js";
import { availableKind, KindPicker, type PuzzleTabProps } from "../puzzles/kind-picker.js";
import { TwoPlayerSheet, Worksheet } from "./worksheet.js";

function setAsHomework(puzzleSet: PuzzleSet): void {
  writeValue(HOMEWORK_TABLES, addTable(readValue(HOMEWORK_TABLES), puzzleSet));
  writeValue(OPEN_TABLE, homeworkCode(puzzleSet));
  goTo(HOMEWORK_RESULTS_ADDRESS);
}

export function WorksheetForm({ houseRules, link }: PuzzleTabProps): JSX.Element {
  const [latest] = useStoredValue(LAST_WORKSHEET);
  const requested = link ?? latest;
  const [wantedKind, setKind] = useState(requested?.kind ?? "easy");
  // Print must never give a sheet of another level than the one that is chosen.
  const puzzleSet = requested?.kind === wantedKind ? requested : null;
  const address = puzzleSet && printPuzzleLink(puzzleSet);
  const kind = availableKind(houseRules, wantedKind);
  const [answers, setAnswers] = useStoredValue(ANSWER_STYLE);
  const [isForTwo, setForTwo] = useState(false);
  useLayoutEffect(() => {
    if (!requested) return;
    setKind(requested.kind);
    setForTwo(false);
  }, [requested && printPuzzleLink(requested)]);
  const job = useJob("makeSolvedPuzzles", puzzleSet && generatorInputs(puzzleSet), () => {
    writeValue(LAST_WORKSHEET, puzzleSet);
    announce("The worksheet is ready.");
  });
  // A cancelled sheet is removed from the address and from storage, so nothing starts it again.
  useLayoutEffect(() => {
    if (!job.coach.wasStopped) return;
    writeValue(LAST_WORKSHEET, null);
    goTo("puzzles/worksheet");
  }, [job.coach.wasStopped]);
  const open = (next: PuzzleSet): undefined => {
    setKind(next.kind);
    setForTwo(false);
    goTo(printPuzzleLink(next));
  };
  const make = (text: string): FormResult => {
    const count = parseWholeNumber(text.trim()) as number;
    return (
      puzzleOptionsProblem({ count }) ??
      open({ rules: houseRules, kind, seed: randomSeed(), count })
    );
  };
  const openCode = (text: string): FormResult => {
    const found = parseTypedCode(text);
    return found?.kind ? open(found) : UNKNOWN_CODE;
  };
  return (
    <>
      <section class="card cards no-print" aria-label="Make a worksheet">
        <KindPicker rules={houseRules} kind={kind} onChange={setKind} />
        <label>
          Answers to print
          <select
            value={answers}
            onChange={(event) => setAnswers(event.currentTarget.value as AnswerStyle)}
          >
            {ANSWER_STYLES.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <TextForm
          label="How many puzzles"
          action="Make a worksheet"
          initial={String(latest?.count ?? 6)}
          onSubmit={make}
        />
        <TextForm kind="code" label="Code from a sheet" action="Open" onSubmit={openCode} />
        <Button aria-pressed={isForTwo} onClick={() => setForTwo(!isForTwo)}>
          Blank sheet for two players
        </Button>
        {puzzleSet && !isForTwo && (
          <>
            <CopyButton
              key={address}
              label="Copy this sheet's link"
              text={fullAddress(codeLink(puzzleSet))}
            />
            <Button class="secondary" onClick={() => setAsHomework(puzzleSet)}>
              Set as homework
            </Button>
          </>
        )}
        <CoachStatus coach={job.coach} />
      </section>
      {isForTwo ? (
        <TwoPlayerSheet rules={houseRules} />
      ) : (
        puzzleSet &&
        job.result && (
          <Worksheet key={address} puzzleSet={puzzleSet} puzzles={job.result} answers={answers} />
        )
      )}
    </>
  );
}
