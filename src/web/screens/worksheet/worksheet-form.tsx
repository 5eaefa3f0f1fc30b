// The form that makes a worksheet, or opens one from its code.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { codeLink, printCode } from "../../../classroom/codes.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { generatorInputs, type PuzzleSet, randomSeed } from "../../../classroom/puzzle-set.js";
import { parseTypedCode, UNKNOWN_CODE } from "../../../classroom/typed-codes.js";
import { puzzleOptionsProblem } from "../../../coach/puzzles/options.js";
import { parseWholeNumber } from "../../../game/text.js";
import { Button, CopyButton, type FormResult, TextForm } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { fullAddress, goTo } from "../../state/router.js";
import { useStoredValue, writeValue } from "../../state/store.js";
import {
  ANSWER_STYLE,
  ANSWER_STYLES,
  type AnswerStyle,
  LAST_WORKSHEET,
} from "../../state/values.js";
import { CoachStatus, useJob } from "../../worker/client.js";
import { SetHomework } from "../markbook/homework-form.js";
import { availableKind, KindPicker, type PuzzleTabProps } from "../puzzles/kind-picker.js";
import { TwoPlayerSheet, Worksheet } from "./worksheet.js";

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
  const [isSetting, setSetting] = useState(false);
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
        {puzzleSet && job.result && !isForTwo && (
          <>
            <CopyButton
              key={address}
              label="Copy the link with answers"
              text={fullAddress(codeLink(puzzleSet))}
            />
            <Button class="secondary" onClick={() => setSetting(true)}>
              Set as homework
            </Button>
            <p class="muted">
              Your own code, which opens the answers:{" "}
              <span translate={false}>{printCode(puzzleSet)}</span>
            </p>
            {isSetting && <SetHomework sheet={puzzleSet} onClose={() => setSetting(false)} />}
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
