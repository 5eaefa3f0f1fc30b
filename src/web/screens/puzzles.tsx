import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SolvedPuzzle } from "../../coach/puzzles/lessons.js";
import {
  LEVELS,
  type Level,
  type PuzzleOptions,
  SKILLS,
  type Skill,
} from "../../coach/puzzles/options.js";
import { describePuzzle } from "../../game/describe.js";
import { wholeNumber } from "../../game/rule-flags.js";
import type { Rules } from "../../game/rules.js";
import { announce } from "../parts/announce.js";
import { Legend } from "../parts/board.js";
import { OneLineForm } from "../parts/forms.js";
import { type Sheet, Worksheet } from "../parts/worksheet.js";
import { CoachStatus, useCoach } from "../worker/client.js";
import { OnePuzzle } from "./puzzles/one-puzzle.js";
import { Path } from "./puzzles/path.js";
import { newSeed, type Solving, startSolving } from "./puzzles/solving.js";

type Kind = Level | Skill;

/** With the rules, this is all that it takes to bring a puzzle back. */
interface PuzzleState extends Solving {
  readonly kind: Kind;
}

function optionsFor(kind: Kind): PuzzleOptions {
  const skill = SKILLS.find((name) => name === kind);
  return skill ? { skill } : { level: kind as Level };
}

export function Puzzles({ rules }: { rules: Rules }): JSX.Element {
  const coach = useCoach();
  const sheetCoach = useCoach();
  /** The lessons stay in the page once they are opened, so a look at the puzzle loses nothing. */
  const [lessons, setLessons] = useState<"unopened" | "shown" | "hidden">("unopened");
  const [state, setState] = useState<PuzzleState>(() => ({ kind: "easy", ...startSolving() }));
  const [made, setMade] = useState<{ seed: string; puzzle: SolvedPuzzle } | null>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const { kind, seed } = state;
  const isLearning = lessons === "shown";

  useEffect(() => {
    coach.ask("makeSolvedPuzzles", [rules, seed, optionsFor(kind)], ([puzzle]) => {
      setMade({ seed, puzzle });
      announce(`A new ${kind} puzzle is ready.`);
    });
  }, [kind, seed]);
  const newPuzzle = (kind: Kind): void => setState({ kind, ...startSolving() });
  const newSheet = (count: string): undefined => {
    const options = { ...optionsFor(kind), count: wholeNumber(count.trim()) };
    sheetCoach.ask("makeSolvedPuzzles", [rules, newSeed(), options], (puzzles) =>
      setSheet({ kind, puzzles }),
    );
  };

  return (
    <>
      <div class="puzzles stack">
        <div class="row">
          <button
            type="button"
            aria-pressed={!isLearning}
            onClick={(): void => setLessons(isLearning ? "hidden" : lessons)}
          >
            Solve a puzzle
          </button>
          <button type="button" aria-pressed={isLearning} onClick={(): void => setLessons("shown")}>
            Learn how
          </button>
        </div>
        {lessons !== "unopened" && (
          <div class="stack" hidden={!isLearning}>
            <Path />
          </div>
        )}
        <div class="stack" hidden={isLearning}>
          <div class="columns">
            <div class="stack">
              <div class="row">
                <KindChoice kind={kind} onChange={newPuzzle} />
                <button type="button" onClick={(): void => newPuzzle(kind)}>
                  New puzzle
                </button>
              </div>
              <p class="task">{describePuzzle(rules)}</p>
            </div>
            <Legend />
          </div>
          <CoachStatus coach={coach} />
          {made?.seed === seed && (
            <OnePuzzle
              rules={rules}
              puzzle={made.puzzle}
              solving={state}
              onChange={(solving): void => setState({ ...solving, kind })}
            />
          )}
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
      {sheet !== null && !isLearning && <Worksheet rules={rules} sheet={sheet} />}
    </>
  );
}

function KindChoice({ kind, onChange }: { kind: Kind; onChange(kind: Kind): void }): JSX.Element {
  return (
    <label>
      Level or skill
      <select value={kind} onChange={(event): void => onChange(event.currentTarget.value as Kind)}>
        {Object.entries({ Levels: LEVELS, Skills: SKILLS }).map(([label, names]) => (
          <optgroup key={label} label={label}>
            {names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
