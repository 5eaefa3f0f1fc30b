import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isAlone } from "../../../classroom/hand-in.js";
import type { SolvedPuzzle } from "../../../coach/puzzles/lesson-puzzles.js";
import { problemWithDigits } from "../../../coach/puzzles/lessons.js";
import { scoreGuess } from "../../../game/clue.js";
import { describePuzzle, describeSecret } from "../../../game/describe.js";
import { listOf } from "../../../game/text.js";
import type { Rules } from "../../../game/types.js";
import { validateGuess } from "../../../game/validate.js";
import { Board } from "../../components/board/board.js";
import { Legend } from "../../components/board/clue.js";
import { GuideButton } from "../../components/board/guide.js";
import { Keypad, useEntry } from "../../components/board/keypad.js";
import { MessageBox } from "../../components/board/message-box.js";
import { momentsOf, shortOfTheAnswer } from "../../components/coaching/moments.js";
import { Notepad } from "../../components/coaching/notepad.js";
import { CheckButton, CheckResult, useChecker } from "../../components/coaching/notes-check.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { Button } from "../../components/controls/button.js";
import { keepFocus, Spotlight } from "../../components/controls/forms.js";
import { announce, useMessage } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import { CoachStatus } from "../../worker/client.js";
import type { Solving } from "./solving.js";

interface OnePuzzleProps {
  readonly rules: Rules;
  readonly puzzle: SolvedPuzzle;
  readonly asksForDigits?: boolean;
  /** Its steps stop short of the answer. */
  readonly isHomework?: boolean;
  readonly solving: Solving;
  /** What stands above the board. */
  readonly bar?: ComponentChildren;
  /** The way on, once it is solved. */
  readonly children?: ComponentChildren;
  onChange(solving: Solving): void;
  onSolvedAlone?(): void;
}

/** "the answer is 428", or "the digits are 2, 4 and 8" */
export function nameAnswer({ answer }: SolvedPuzzle, asksForDigits?: boolean): string {
  return asksForDigits
    ? `the digits are ${listOf([...answer].sort(), "and")}`
    : `the answer is ${answer}`;
}

export function OnePuzzle(props: OnePuzzleProps): JSX.Element {
  const { rules, puzzle, asksForDigits, isHomework, solving, children, onChange, onSolvedAlone } =
    props;
  const { notes, isSolved, isStepping } = solving;
  const { clues } = puzzle;
  const isHiding = isHomework && !isSolved;
  const reasons = isHiding ? shortOfTheAnswer(puzzle.reasons, puzzle.answer) : puzzle.reasons;
  const change = (part: Partial<Solving>): void => onChange({ ...solving, ...part });
  const answer = nameAnswer(puzzle, asksForDigits);
  const ending = isHiding
    ? "The last step is yours. Press My notes, and type the answer."
    : `So ${answer}.`;

  const problemWith = (text: string): string | null => {
    if (asksForDigits) return problemWithDigits(rules, clues, text);
    // The answer is the one number that hard mode would allow after these clues.
    const guess = validateGuess({ ...rules, hard: true, maxGuesses: null }, text, clues);
    return guess.ok ? null : guess.reason;
  };
  const praise = `Yes! T${answer.slice(1)}.`;
  const [problem, setProblem] = useMessage();
  const checker = useChecker(rules, clues, notes, isHomework);
  const checked = isSolved ? null : checker.result;
  const entry = useEntry({
    rules,
    label: asksForDigits ? "The three digits" : "Your answer",
    onEnter(text) {
      const found = problemWith(text);
      checker.clear();
      setProblem(found ?? "");
      if (found === null) {
        change({ isSolved: true });
        announce(praise);
        if (isAlone({ ...solving, isSolved: true })) onSolvedAlone?.();
      }
      // Too few digits, or too many, are a slip of the finger and no answer.
      else if (/^\d+$/.test(text) && text.length === rules.digits)
        change({ wrong: solving.wrong + 1 });
    },
  });
  useLayoutEffect(() => {
    if (checked && checked.verdict !== "right") change({ steps: solving.steps + 1 });
  }, [checked?.text]);
  const showStep = (wanted: number): void => {
    const last = momentsOf(rules, reasons, ending).length;
    const step = Math.min(wanted, last);
    // The last line of homework gives no help.
    const helpful = isHiding ? Math.min(step, last - 1) : step;
    const more = isSolved ? 0 : Math.max(0, helpful - solving.furthest);
    setProblem("");
    change({
      step,
      isStepping: true,
      steps: solving.steps + more,
      furthest: solving.furthest + more,
    });
  };

  const rows = clues.length + 1;
  const win = { guess: puzzle.answer, clue: scoreGuess(rules, puzzle.answer, puzzle.answer) };
  const bar = props.bar && <PuzzleBar rules={rules}>{props.bar}</PuzzleBar>;
  if (isStepping) {
    return (
      <Stepper
        {...{ rules, clues, reasons, ending, rows, bar }}
        step={solving.step}
        takesFocus
        onStep={showStep}
      >
        <Button onClick={() => change({ isStepping: false })}>My notes</Button>
      </Stepper>
    );
  }

  const say = (): JSX.Element => {
    if (isSolved) {
      const noTick = " To earn the tick, solve one with no wrong answer and no help.";
      return (
        <Spotlight>
          <p class="message good">
            <GameText
              rules={rules}
              text={onSolvedAlone && !isAlone(solving) ? praise + noTick : praise}
            />
          </p>
        </Spotlight>
      );
    }
    if (checked) return <CheckResult rules={rules} result={checked} />;
    if (problem !== "")
      return (
        <p class="message">
          <GameText rules={rules} text={problem} />
        </p>
      );
    if (checker.coach.isBusy || checker.coach.problem) return <CoachStatus coach={checker.coach} />;
    return (
      <>
        <p class="task">
          <GameText rules={rules} text={describeTask(rules, asksForDigits)} />
        </p>
        <Legend rules={rules} />
      </>
    );
  };
  const stepButton = (
    <Button class="try" onMouseDown={keepFocus} onClick={() => showStep(solving.step + 1)}>
      Show a step
    </Button>
  );
  return (
    <section class="desk" aria-label="Puzzle">
      {bar}
      <Board
        rules={rules}
        turns={isSolved && !asksForDigits ? [...clues, win] : clues}
        label="Clues"
        rows={rows}
        entry={isSolved ? undefined : entry}
      />
      <MessageBox topic={isSolved ? praise : (checked?.text ?? problem)} action={stepButton}>
        {say()}
      </MessageBox>
      <Notepad
        rules={rules}
        notes={notes}
        doubt={checked?.mark}
        onChange={(notes) => change({ notes })}
      >
        {!isSolved && <CheckButton {...checker} />}
      </Notepad>
      {isSolved ? (
        <div class="foot">{children}</div>
      ) : (
        <Keypad entry={entry} action="Check" notes={notes} />
      )}
    </section>
  );
}

export function PuzzleBar({
  rules,
  children,
}: {
  rules: Rules;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="bar">
      {children}
      <GuideButton rules={rules} />
    </div>
  );
}

export function describeTask(rules: Rules, asksForDigits?: boolean): string {
  return asksForDigits
    ? `The secret is ${describeSecret(rules)}. Which three digits are in it? Any order will do.`
    : describePuzzle(rules);
}
