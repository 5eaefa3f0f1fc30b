import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Level } from "../../coach/puzzles/options.js";
import { describePuzzle } from "../../game/describe.js";
import { digitsInPlay, type Rules } from "../../game/rules.js";
import type { SolvedPuzzle } from "../worker/jobs.js";
import { Board, Legend } from "./board.js";

export interface Sheet {
  readonly level: Level;
  readonly puzzles: readonly SolvedPuzzle[];
}

export function Worksheet({
  rules,
  sheet: { level, puzzles },
}: {
  rules: Rules;
  sheet: Sheet;
}): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), [puzzles]);
  return (
    <section class="card worksheet" aria-label="Worksheet">
      <button type="button" class="main" ref={button} onClick={(): void => print()}>
        Print
      </button>
      <div class="row spread">
        <h2>Pico Fermi Bagel: {level} puzzles</h2>
        <p class="name">Name:</p>
      </div>
      <p>{describePuzzle(rules)}</p>
      <Legend />
      <div class={rules.digits > 4 ? "problems wide" : "problems"}>
        {puzzles.map(({ clues, answer }, index) => (
          <div class="problem" key={index}>
            <h3>Puzzle {index + 1}</h3>
            <Board turns={clues} label={`Clues of puzzle ${index + 1}`} />
            <p class="scratch">{digitsInPlay(rules).join(" ")}</p>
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
        {puzzles.map(({ answer, sentences }, index) => (
          <div key={index}>
            <h3>
              Puzzle {index + 1}: {answer}
            </h3>
            <ol class="steps">
              {sentences.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </section>
  );
}
