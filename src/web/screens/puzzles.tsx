import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LEVELS, type Level } from "../../coach/puzzles/options.js";
import { describePuzzle } from "../../game/describe.js";
import { wholeNumber } from "../../game/rule-flags.js";
import type { Rules } from "../../game/rules.js";
import { validateGuess } from "../../game/validate.js";
import { announce } from "../parts/announce.js";
import { Board } from "../parts/board.js";
import { OneLineForm } from "../parts/forms.js";
import { Notepad } from "../parts/notepad.js";
import { type Sheet, Worksheet } from "../parts/worksheet.js";
import type { Notes } from "../storage/entries.js";
import { CoachStatus, useCoach } from "../worker/client.js";
import type { SolvedPuzzle } from "../worker/jobs.js";

export function Puzzles({ rules }: { rules: Rules }): JSX.Element {
  const coach = useCoach();
  const sheetCoach = useCoach();
  const [level, setLevel] = useState<Level>("medium");
  const [puzzle, setPuzzle] = useState<SolvedPuzzle | null>(null);
  const [notes, setNotes] = useState<Notes>({});
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const newPuzzle = (): void => {
    setPuzzle(null);
    setNotes({});
    coach.ask("makeSolvedPuzzles", [rules, { level }], ([made]) => {
      setPuzzle(made);
      announce(`A new ${level} puzzle is ready.`);
    });
  };
  useEffect(newPuzzle, [level]);
  const newSheet = (count: string): undefined => {
    sheetCoach.ask(
      "makeSolvedPuzzles",
      [rules, { level, count: wholeNumber(count.trim()) }],
      (puzzles) => setSheet({ level, puzzles }),
    );
  };

  return (
    <>
      <div class="columns">
        <section class="stack" aria-label="Puzzle">
          <div class="row">
            <label>
              Level
              <select
                value={level}
                onChange={(event): void => setLevel(event.currentTarget.value as Level)}
              >
                {LEVELS.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
            <button type="button" onClick={newPuzzle}>
              New puzzle
            </button>
          </div>
          <p class="task">{describePuzzle(rules)}</p>
          <CoachStatus coach={coach} />
          {puzzle !== null && <OnePuzzle rules={rules} puzzle={puzzle} />}
        </section>
        <div class="stack">
          <Notepad rules={rules} notes={notes} onChange={setNotes} />
          <section class="card stack" aria-label="Make a worksheet">
            <h2>Worksheet</h2>
            <OneLineForm
              label="How many puzzles"
              action="Make a worksheet"
              initial="6"
              onAnswer={newSheet}
            />
            <CoachStatus coach={sheetCoach} />
          </section>
        </div>
      </div>
      {sheet !== null && <Worksheet rules={rules} sheet={sheet} />}
    </>
  );
}

function OnePuzzle({ rules, puzzle }: { rules: Rules; puzzle: SolvedPuzzle }): JSX.Element {
  const [shown, setShown] = useState(0);
  const steps = [...puzzle.sentences, `So the answer is ${puzzle.answer}.`];
  const check = (text: string): string => {
    // The answer is the one number that hard mode would allow after these clues.
    const answer = validateGuess({ ...rules, hard: true, maxGuesses: null }, text, puzzle.clues);
    return answer.ok ? `Yes! The answer is ${answer.value}.` : answer.reason;
  };
  const showStep = (): void => {
    const count = Math.min(shown + 1, steps.length);
    setShown(count);
    announce(steps[count - 1]);
  };
  return (
    <>
      <Board turns={puzzle.clues} label="Clues" />
      <OneLineForm label="Your answer" action="Check" onAnswer={check} />
      {shown > 0 && (
        <ol class="card steps" aria-label="Steps">
          {steps.slice(0, shown).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      <div class="row">
        <button type="button" aria-disabled={shown === steps.length} onClick={showStep}>
          Show a step
        </button>
      </div>
    </>
  );
}
