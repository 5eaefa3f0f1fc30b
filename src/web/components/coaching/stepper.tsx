// Walks through a solution. Each line lights up its clues and fills in the grid.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules, Turn } from "../../../game/types.js";
import { describeFacts } from "../../../logic/wording/phrases.js";
import type { Reason } from "../../../logic/wording/reasons.js";
import { howToRead } from "../../../logic/wording/sentences.js";
import { Board } from "../board/board.js";
import { MessageBox } from "../board/message-box.js";
import { Button } from "../controls/button.js";
import { Dialog } from "../controls/dialog.js";
import { announce } from "../text/announce.js";
import { GameText } from "../text/game-text.js";
import { momentsOf } from "./moments.js";
import { Notepad } from "./notepad.js";
import { ReasonList } from "./reason-list.js";

interface StepperProps {
  readonly rules: Rules;
  readonly clues: readonly Turn[];
  readonly reasons: readonly Reason[];
  /** What is said before the first line. */
  readonly opening?: string;
  /** The line after the last reason. */
  readonly ending: string;
  /** Counts from 1. At 0, no line is shown yet. */
  readonly step: number;
  /** The board and the bar of the desk that this one stands in for. */
  readonly rows?: number;
  readonly bar?: ComponentChildren;
  readonly takesFocus?: boolean;
  /** A button for the way out. */
  readonly children?: ComponentChildren;
  onStep(step: number): void;
}

export function Stepper(props: StepperProps): JSX.Element {
  const { rules, clues, reasons, ending, rows = clues.length, takesFocus, onStep } = props;
  const next = useRef<HTMLButtonElement>(null);
  const [isListing, setListing] = useState(false);
  const moments = momentsOf(rules, reasons, ending);
  const step = Math.min(props.step, moments.length);
  const now = step === 0 ? undefined : moments[step - 1];
  const isFirstLineOfWhatIf = now?.lit === now?.supposed;
  const supposing = isFirstLineOfWhatIf ? undefined : now?.supposed[0];

  useLayoutEffect(() => {
    if (takesFocus) next.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  useLayoutEffect(() => now && announce(now.text), [step]);

  const turnTo = (other: number): JSX.IntrinsicElements["button"] => {
    const exists = other >= 0 && other <= moments.length;
    return { "aria-disabled": !exists, onClick: () => exists && onStep(other) };
  };
  return (
    <section class="desk stepper" aria-label="Steps">
      {props.bar}
      <Board rules={rules} turns={clues} label="Clues" rows={rows} lit={now?.because} />
      <MessageBox topic={`step ${step}`} action={props.children}>
        <div class={now?.supposed.length ? "hint line supposing" : "hint line"}>
          {supposing && (
            <p class="quiet">
              <GameText rules={rules} text={`If ${describeFacts(rules, [supposing])}:`} />
            </p>
          )}
          <p>
            <GameText
              rules={rules}
              text={now?.text ?? `${props.opening ?? ""} ${howToRead(rules, reasons)}`}
            />
          </p>
        </div>
      </MessageBox>
      <Notepad rules={rules} notes={[]} shown={now?.shown} lit={now?.lit} supposed={now?.supposed}>
        {Boolean(now?.told) && <Button onClick={() => setListing(true)}>The reasons so far</Button>}
      </Notepad>
      <div class="foot turner" data-repeats>
        <Button {...turnTo(step - 1)}>Back</Button>
        <span class="quiet" key={step}>
          {step === 0 ? `${moments.length} steps` : `Step ${step} of ${moments.length}`}
        </span>
        <Button class="main" ref={next} {...turnTo(step + 1)}>
          Next
        </Button>
      </div>
      {isListing && (
        <Dialog title="The reasons so far" onClose={() => setListing(false)}>
          <ReasonList rules={rules} reasons={reasons.slice(0, now?.told)} />
        </Dialog>
      )}
    </section>
  );
}
