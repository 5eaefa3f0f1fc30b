import type { JSX } from "preact";
import type { SolvedPuzzle } from "../../coach/puzzles/lessons.js";
import { describePuzzle } from "../../game/describe.js";
import type { Rules } from "../../game/rules.js";
import { howToRead } from "../../logic/wording/sentences.js";
import { Board, Legend } from "./board.js";
import { Notepad } from "./notepad.js";
import { ReasonList } from "./reason-list.js";

export interface Sheet {
  /** A level or a skill. */
  readonly kind: string;
  readonly puzzles: readonly SolvedPuzzle[];
}

export function Worksheet({
  rules,
  sheet: { kind, puzzles },
}: {
  rules: Rules;
  sheet: Sheet;
}): JSX.Element {
  return (
    <section class="card worksheet" aria-label="Worksheet">
      <button type="button" class="main" onClick={(): void => print()}>
        Print
      </button>
      <div class="row spread">
        <h2>Pico Fermi Bagel: {kind} puzzles</h2>
        <p class="name">Name:</p>
      </div>
      <p>{describePuzzle(rules)}</p>
      <Legend rules={rules} />
      <div class={rules.digits > 4 ? "problems wide" : "problems"}>
        {puzzles.map(({ clues, answer }, index) => (
          <div class="problem" key={index}>
            <h3>Puzzle {index + 1}</h3>
            <Board rules={rules} turns={clues} label={`Clues of puzzle ${index + 1}`} />
            <Notepad rules={rules} notes={[]} />
            <p class="boxes">
              {[...answer].map((_, place) => (
                <span key={place} />
              ))}
            </p>
          </div>
        ))}
      </div>
      <div class="answers">
        <h2>Answers</h2>
        <p>{howToRead(rules)}</p>
        {puzzles.map(({ answer, clues, reasons }, index) => (
          <div key={index}>
            <h3>
              Puzzle {index + 1}: {answer}
            </h3>
            <Board rules={rules} turns={clues} label={`Clues of answer ${index + 1}`} />
            <ReasonList reasons={reasons} />
          </div>
        ))}
      </div>
    </section>
  );
}
