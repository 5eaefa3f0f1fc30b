import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printCode } from "../../../classroom/codes.js";
import { isOver } from "../../../session/playing.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { Button } from "../../components/controls/button.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { Ending } from "../play/ending.js";
import { describeOrigin } from "../play/origin.js";
import { useRound } from "../play/use-round.js";

/** A class takes more guesses than one player does. */
const ROWS = 13;

/** Pupils who come late copy the class's word from the wall, so it is given in full. */
export function whoseNumber(current: CurrentGame): string {
  const { link, playing } = current;
  if (playing.kind === "class" && link?.kind === "seed")
    return `Game ${playing.round + 1} of ${printCode({ rules: link.rules, seed: link.seed })}`;
  const whose = playing.kind === "hidden" ? "leader's hidden" : "computer's";
  return describeOrigin(current) || `The ${whose} number`;
}

export function Round({
  current,
  onAgain,
}: {
  current: CurrentGame;
  onAgain(): void;
}): JSX.Element {
  const { rules, turns } = current.playing.game;
  const hasEnded = isOver(current.playing);
  const { parts, giveUpButton } = useRound(current, ROWS);
  /** The step of "What do we know now?", or 0 while the class is guessing. */
  const [step, setStep] = useState(0);
  const job = useJob("explain", step > 0 ? [rules, turns] : null);
  const bar = (
    <div class="bar">
      <h2 translate={current.playing.kind !== "class"}>{whoseNumber(current)}</h2>
      {step > 0 && <JobStatus job={job} />}
      {step === 0 && turns.length > 0 && !hasEnded && (
        <Button onClick={() => setStep(1)}>What do we know now?</Button>
      )}
      {giveUpButton}
    </div>
  );
  if (step > 0 && job.result) {
    return (
      <Stepper
        rules={rules}
        clues={turns}
        reasons={job.result.reasons}
        ending="That is all for now."
        step={step}
        rows={rules.maxGuesses ?? ROWS}
        bar={
          <div class="bar">
            <h2 translate={current.playing.kind !== "class"}>{whoseNumber(current)}</h2>
          </div>
        }
        takesFocus
        onStep={setStep}
      >
        <Button onClick={() => setStep(0)}>The game</Button>
      </Stepper>
    );
  }
  return (
    <section class="desk" aria-label="The game">
      {bar}
      {hasEnded && <Ending current={current} onAgain={onAgain} />}
      {parts}
    </section>
  );
}
