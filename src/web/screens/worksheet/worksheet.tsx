// What is printed: puzzles with their answers, or a blank sheet for two players.

import type { ComponentChildren, JSX } from "preact";
import { codeLink, printCode } from "../../../classroom/codes.js";
import type { PuzzleLink, PuzzleSet } from "../../../classroom/puzzle-set.js";
import type { SolvedPuzzle } from "../../../coach/puzzles/lesson-puzzles.js";
import { clueFormatOf } from "../../../game/clue-formats.js";
import {
  describeGuess,
  describeHouseRules,
  describePuzzle,
  describeSecret,
} from "../../../game/describe.js";
import { describeScoring } from "../../../game/rule-table.js";
import type { Rules, Turn } from "../../../game/types.js";
import { howToRead } from "../../../logic/wording/sentences.js";
import { Legend, TurnLine } from "../../components/board/clue.js";
import { Notepad } from "../../components/coaching/notepad.js";
import { Button } from "../../components/controls/forms.js";
import { GameParagraph, ReasonList } from "../../components/text/game-text.js";
import type { AnswerStyle } from "../../state/values.js";
import { Pages } from "./pagination.js";

const GRID_HELP = "In the grid, cross out what cannot be, and tick what must be.";
const MAX_ROWS = 12;

interface WorksheetProps {
  readonly puzzleSet: PuzzleSet;
  readonly puzzles: readonly SolvedPuzzle[];
  readonly answers: AnswerStyle;
}

export function Worksheet({ puzzleSet, puzzles, answers }: WorksheetProps): JSX.Element {
  // The sheet's own code brings back its answers, so the pupils' pages have the homework's code.
  const forPupils = { ...puzzleSet, isHomework: true };
  const { rules, kind } = puzzleSet;
  const isWorked = answers === "Worked solutions";
  const hasAnswers = isWorked || answers === "A short list";
  const title = <Title text={`${kind} puzzles`} link={forPupils} />;
  return (
    <Paper>
      <Pages
        layout={rules.digits > 4 ? "problems wide" : "problems"}
        header={
          <>
            {title}
            <p>
              {describePuzzle(rules)} Each guess comes with {clueFormatOf(rules).order}. {GRID_HELP}{" "}
              Write the secret in the boxes.
            </p>
            <Legend rules={rules} />
          </>
        }
        items={puzzles.map(({ clues, answer }, index) => (
          <div class="problem" key={index}>
            <div class="row space-between">
              <div>
                <h3>Puzzle {index + 1}</h3>
                <CodeLink link={{ ...forPupils, number: index + 1 }} />
              </div>
              <div class="answer-boxes">
                {[...answer].map((_, place) => (
                  <span key={place} />
                ))}
              </div>
            </div>
            <Clues rules={rules} turns={clues} label={`Clues of puzzle ${index + 1}`} />
            <Notepad rules={rules} notes={[]} />
          </div>
        ))}
        backPage={
          hasAnswers && (
            <>
              {title}
              <p>This side is for your working.</p>
            </>
          )
        }
      />
      {hasAnswers && (
        <Pages
          key={answers}
          layout={isWorked ? "answers" : "answers short"}
          header={
            <>
              <h2>Answers: {kind} puzzles</h2>
              <CodeLink link={puzzleSet} />
              {isWorked && (
                <GameParagraph
                  rules={rules}
                  text={howToRead(
                    rules,
                    puzzles.flatMap((one) => one.reasons),
                  )}
                />
              )}
            </>
          }
          items={puzzles.map(({ answer, clues, reasons }, index) => (
            <div key={index}>
              <h3>
                Puzzle {index + 1}: <span translate={false}>{answer}</span>
              </h3>
              {isWorked && (
                <>
                  <Clues rules={rules} turns={clues} label={`Clues of answer ${index + 1}`} />
                  <ReasonList rules={rules} reasons={reasons} />
                </>
              )}
            </div>
          ))}
        />
      )}
    </Paper>
  );
}

export function TwoPlayerSheet({ rules }: { rules: Rules }): JSX.Element {
  const rows = Array.from({ length: Math.min(rules.maxGuesses ?? MAX_ROWS, MAX_ROWS) });
  const houseRules = new Set(describeHouseRules(rules));
  if (!rules.distinctGuesses) houseRules.add(describeScoring(rules));
  return (
    <Paper>
      <div class="page">
        <Title text="a game for two" />
        <p>
          Each of you thinks of a secret: {describeSecret(rules)}. Write it down and hide it. Take
          turns to guess. A guess is {describeGuess(rules)}. Your partner gives you{" "}
          {clueFormatOf(rules).order}. {[...houseRules].join(" ")} {GRID_HELP} Who needs fewer
          guesses?
        </p>
        <Legend rules={rules} />
        <div class="problems">
          {[1, 2].map((player) => (
            <div class="problem" key={player}>
              <h3 class="name">Player {player}:</h3>
              <table class="guess-table">
                <thead>
                  <tr>
                    <th>My guess</th>
                    <th>The clue</th>
                  </tr>
                </thead>
                <tbody>
                  {rows.map((_, index) => (
                    <tr key={index}>
                      <td>{index + 1}</td>
                      <td />
                    </tr>
                  ))}
                </tbody>
              </table>
              <Notepad rules={rules} notes={[]} />
            </div>
          ))}
        </div>
      </div>
    </Paper>
  );
}

interface CluesProps {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly label: string;
}

function Clues({ rules, turns, label }: CluesProps): JSX.Element {
  return (
    <ol class="printed-clues" aria-label={label}>
      {turns.map((turn, index) => (
        <li key={index}>
          <TurnLine rules={rules} turn={turn} />
        </li>
      ))}
    </ol>
  );
}

export function CodeLink({ link }: { link: PuzzleLink }): JSX.Element {
  return (
    <p class="code">
      Code{" "}
      <a translate={false} href={`#${codeLink(link)}`}>
        {printCode(link)}
      </a>
    </p>
  );
}

function Title({ text, link }: { text: string; link?: PuzzleSet }): JSX.Element {
  return (
    <div class="row space-between">
      <div>
        <h2>Pico Fermi Bagel: {text}</h2>
        {link && <CodeLink link={link} />}
      </div>
      <div class="name">Name:</div>
    </div>
  );
}

function Paper({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="card worksheet" aria-label="Worksheet">
      <Button class="primary" onClick={() => print()}>
        Print
      </Button>
      {children}
    </section>
  );
}
