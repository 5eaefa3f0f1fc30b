// One puzzle on the board, with its notepad, its answer box and its solution steps.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  afterStepShown,
  afterWrongAnswer,
  isUnaided,
  type PuzzleProgress,
  reasonsBeforeAnswer,
} from "../../../classroom/puzzle-progress.js";
import type { SolvedPuzzle } from "../../../coach/puzzles/lesson-puzzles.js";
import { problemWithDigits } from "../../../coach/puzzles/lessons.js";
import { scoreGuess } from "../../../game/clue.js";
import { describePuzzle, describeSecret } from "../../../game/describe.js";
import { listOf } from "../../../game/text.js";
import type { Rules } from "../../../game/types.js";
import { validateGuess } from "../../../game/validate.js";
import { Board } from "../../components/board/board.js";
import { Instructions } from "../../components/board/clue.js";
import { GuideButton } from "../../components/board/guide.js";
import { Keypad, useNumberInput } from "../../components/board/keypad.js";
import { MessageBox } from "../../components/board/message-box.js";
import { crossedOutDigits } from "../../components/coaching/marks.js";
import { Notepad } from "../../components/coaching/notepad.js";
import { CheckButton, CheckResult, useNotesCheck } from "../../components/coaching/notes-check.js";
import { solutionSteps } from "../../components/coaching/solution-steps.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { AutoFocus, keepFocus } from "../../components/controls/focus.js";
import { Button } from "../../components/controls/forms.js";
import { announce, useMessage } from "../../components/text/announce.js";
import { GameParagraph } from "../../components/text/game-text.js";
import { CoachStatus } from "../../worker/client.js";

interface PuzzleViewProps {
  readonly rules: Rules;
  readonly puzzle: SolvedPuzzle;
  readonly asksForDigits?: boolean;
  /** Its steps stop short of the answer. */
  readonly isHomework?: boolean;
  readonly progress: PuzzleProgress;
  /** The content of the toolbar above the board. */
  readonly toolbar?: ComponentChildren;
  /** The buttons that are shown once it is solved. */
  readonly children?: ComponentChildren;
  onChange(progress: PuzzleProgress): void;
  onSolvedUnaided?(): void;
}

/** "the answer is 428", or "the digits are 2, 4 and 8" */
export function describeAnswer({ answer }: SolvedPuzzle, asksForDigits?: boolean): string {
  return asksForDigits
    ? `the digits are ${listOf([...answer].sort(), "and")}`
    : `the answer is ${answer}`;
}

export function PuzzleView(props: PuzzleViewProps): JSX.Element {
  const {
    rules,
    puzzle,
    asksForDigits,
    isHomework,
    progress,
    children,
    onChange,
    onSolvedUnaided,
  } = props;
  const { notes, isSolved, isStepping } = progress;
  const { clues } = puzzle;
  const hidesAnswer = isHomework && !isSolved;
  const reasons = hidesAnswer ? reasonsBeforeAnswer(puzzle.reasons, puzzle.answer) : puzzle.reasons;
  const change = (part: Partial<PuzzleProgress>): void => onChange({ ...progress, ...part });
  const answer = describeAnswer(puzzle, asksForDigits);
  const ending = hidesAnswer
    ? "The last step is yours. Go back, and type the answer."
    : `So ${answer}.`;

  const problemWith = (text: string): string | null => {
    if (asksForDigits) return problemWithDigits(rules, clues, text);
    // The answer is the one number that hard mode would allow after these clues.
    const guess = validateGuess({ ...rules, hard: true, maxGuesses: null }, text, clues);
    return guess.ok ? null : guess.reason;
  };
  const praise = `Yes! T${answer.slice(1)}.`;
  const [problem, setProblem] = useMessage();
  const checker = useNotesCheck(rules, clues, notes, isHomework);
  const checked = isSolved ? null : checker.result;
  const input = useNumberInput({
    rules,
    label: asksForDigits ? "The three digits" : "Your answer",
    onEnter(text) {
      const found = problemWith(text);
      checker.clear();
      setProblem(found ?? "");
      if (found === null) {
        change({ isSolved: true });
        announce(praise);
        if (isUnaided({ ...progress, isSolved: true })) onSolvedUnaided?.();
      } else onChange(afterWrongAnswer(progress, rules, text));
    },
  });
  useLayoutEffect(() => {
    if (checked && checked.verdict !== "right") change({ steps: progress.steps + 1 });
  }, [checked?.text]);
  // A pupil who types the answer under a step would otherwise press Next with the Enter.
  useLayoutEffect(() => {
    const backToAnswer = (event: KeyboardEvent): void => {
      const isInField = (event.target as Element).closest("input, select, textarea, dialog");
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!isStepping || isSolved || isInField || isShortcut || !/^\d$/.test(event.key)) return;
      event.preventDefault();
      input.edit((text) => text + event.key);
      change({ isStepping: false });
    };
    addEventListener("keydown", backToAnswer);
    return () => removeEventListener("keydown", backToAnswer);
  });
  const showStep = (wanted: number): void => {
    const last = solutionSteps(rules, reasons, ending).length;
    setProblem("");
    // The last step of homework only says that the answer is the pupil's to find.
    onChange(afterStepShown(progress, Math.min(wanted, last), hidesAnswer ? last - 1 : last));
  };

  const rows = clues.length + 1;
  const win = { guess: puzzle.answer, clue: scoreGuess(rules, puzzle.answer, puzzle.answer) };
  const toolbar = props.toolbar && <PuzzleToolbar rules={rules}>{props.toolbar}</PuzzleToolbar>;
  if (isStepping) {
    return (
      <Stepper
        {...{ rules, clues, reasons, ending, rows, toolbar }}
        step={progress.step}
        autoFocus
        onStep={showStep}
      >
        <Button onClick={() => change({ isStepping: false })}>Back to my answer</Button>
      </Stepper>
    );
  }

  const renderMessage = (): JSX.Element => {
    if (isSolved) {
      const lessonReminder = " To earn the tick, solve one with no wrong answer and no help.";
      return (
        <AutoFocus>
          <GameParagraph
            class="message success"
            rules={rules}
            text={onSolvedUnaided && !isUnaided(progress) ? praise + lessonReminder : praise}
          />
        </AutoFocus>
      );
    }
    if (checked) return <CheckResult rules={rules} result={checked} />;
    if (problem !== "") return <GameParagraph class="message" rules={rules} text={problem} />;
    if (checker.coach.isBusy || checker.coach.problem) return <CoachStatus coach={checker.coach} />;
    return <Instructions rules={rules} text={describeTask(rules, asksForDigits)} />;
  };
  const stepButton = (
    <Button class="secondary" onMouseDown={keepFocus} onClick={() => showStep(progress.step + 1)}>
      Show a step
    </Button>
  );
  return (
    <section class="game-layout" aria-label="Puzzle">
      {toolbar}
      <Board
        rules={rules}
        turns={isSolved && !asksForDigits ? [...clues, win] : clues}
        label="Clues"
        rows={rows}
        input={isSolved ? undefined : input}
      />
      <MessageBox messageKey={isSolved ? praise : (checked?.text ?? problem)} action={stepButton}>
        {renderMessage()}
      </MessageBox>
      <Notepad
        rules={rules}
        notes={notes}
        flagged={checked?.mark}
        onChange={(notes) => change({ notes })}
      >
        {!isSolved && <CheckButton {...checker} />}
      </Notepad>
      {isSolved ? (
        <div class="bottom-panel">{children}</div>
      ) : (
        <Keypad input={input} action="Check" ruledOut={crossedOutDigits(notes)} />
      )}
    </section>
  );
}

export function PuzzleToolbar(props: { rules: Rules; children: ComponentChildren }): JSX.Element {
  const { rules, children } = props;
  return (
    <div class="toolbar">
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

/** `confirmFirst` starts a new puzzle at once, unless that would throw away the player's notes. */
export function useDiscardConfirmation(
  progress: PuzzleProgress | null,
): [dialog: JSX.Element | false, confirmFirst: (start: () => void) => void] {
  const [pending, setPending] = useState<{ start(): void } | null>(null);
  const hasNotes = progress !== null && progress.notes.length > 0 && !progress.isSolved;
  const dialog = hasNotes && pending !== null && (
    <ConfirmDialog
      question="Start a new puzzle? Your marks for this one will be rubbed out."
      yes="Yes, a new puzzle"
      no="No, keep it"
      onYes={pending.start}
      onClose={() => setPending(null)}
    />
  );
  if (!hasNotes && pending !== null) setPending(null);
  return [dialog, (start) => (hasNotes ? setPending({ start }) : start())];
}
