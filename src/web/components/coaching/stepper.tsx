// Walks through a solution. Each step highlights its clues and fills in the grid.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules, Turn } from "../../../game/types.js";
import { describeFacts } from "../../../logic/wording/phrases.js";
import type { Reason } from "../../../logic/wording/reasons.js";
import { howToRead } from "../../../logic/wording/sentences.js";
import { Board } from "../board/board.js";
import { MessageBox } from "../board/message-box.js";
import { Dialog } from "../controls/dialog.js";
import { Button } from "../controls/forms.js";
import { announce } from "../text/announce.js";
import { GameParagraph, ReasonList } from "../text/game-text.js";
import { Notepad } from "./notepad.js";
import { solutionSteps } from "./solution-steps.js";

interface StepperProps {
  readonly rules: Rules;
  readonly clues: readonly Turn[];
  readonly reasons: readonly Reason[];
  /** The text that is shown before the first step. */
  readonly opening?: string;
  /** The line after the last reason. */
  readonly ending: string;
  /** Counts from 1. At 0, no line is shown yet. */
  readonly step: number;
  /** These match the game that the stepper replaces on screen, so that nothing moves. */
  readonly rows?: number;
  readonly toolbar?: ComponentChildren;
  readonly autoFocus?: boolean;
  /** A button that closes the stepper. */
  readonly children?: ComponentChildren;
  onStep(step: number): void;
}

export function Stepper(props: StepperProps): JSX.Element {
  const { rules, clues, reasons, ending, rows = clues.length, autoFocus, onStep } = props;
  const nextButton = useRef<HTMLButtonElement>(null);
  const [isListing, setListing] = useState(false);
  const steps = solutionSteps(rules, reasons, ending);
  const step = Math.min(props.step, steps.length);
  const current = step === 0 ? undefined : steps[step - 1];
  const isFirstLineOfWhatIf = current?.highlighted === current?.supposed;
  const supposition = isFirstLineOfWhatIf ? undefined : current?.supposed[0];

  useLayoutEffect(() => {
    if (autoFocus) nextButton.current?.focus({ preventScroll: true });
  }, [autoFocus]);
  useLayoutEffect(() => current && announce(current.text), [step]);

  const stepButtonProps = (other: number): JSX.IntrinsicElements["button"] => {
    const exists = other >= 0 && other <= steps.length;
    return { "aria-disabled": !exists, onClick: () => exists && onStep(other) };
  };
  return (
    <section class="game-layout stepper" aria-label="Steps">
      {props.toolbar}
      <Board rules={rules} turns={clues} label="Clues" rows={rows} highlighted={current?.because} />
      <MessageBox messageKey={`step ${step}`} action={props.children}>
        <div class={current?.supposed.length ? "hint step-text hypothetical" : "hint step-text"}>
          {supposition && (
            <GameParagraph
              class="muted"
              rules={rules}
              text={`If ${describeFacts(rules, [supposition])}:`}
            />
          )}
          <GameParagraph
            rules={rules}
            text={current?.text ?? `${props.opening ?? ""} ${howToRead(rules, reasons)}`}
          />
        </div>
      </MessageBox>
      <Notepad
        rules={rules}
        notes={[]}
        shown={current?.shown}
        highlighted={current?.highlighted}
        supposed={current?.supposed}
      >
        {Boolean(current?.completedReasons) && (
          <Button onClick={() => setListing(true)}>The reasons so far</Button>
        )}
      </Notepad>
      <div class="bottom-panel step-controls" data-allow-double-press>
        <Button {...stepButtonProps(step - 1)}>Back</Button>
        <span class="muted" key={step}>
          {step === 0 ? `${steps.length} steps` : `Step ${step} of ${steps.length}`}
        </span>
        <Button class="primary" ref={nextButton} {...stepButtonProps(step + 1)}>
          Next
        </Button>
      </div>
      {isListing && (
        <Dialog title="The reasons so far" onClose={() => setListing(false)}>
          <ReasonList rules={rules} reasons={reasons.slice(0, current?.completedReasons)} />
        </Dialog>
      )}
    </section>
  );
}
