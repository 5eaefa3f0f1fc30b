// A game on the projector, with a walk through what the class knows so far.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printCode } from "../../../classroom/codes.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { Button } from "../../components/controls/forms.js";
import { openLink } from "../../state/open-game.js";
import { type StoredGame, statusOf } from "../../state/stored-game.js";
import { JobStatus, useJob } from "../../worker/client.js";
import { Ending } from "../play/ending.js";
import { describeGame } from "../play/share-text.js";
import { useGameControls } from "../play/use-game-controls.js";

/** A class takes more guesses than one player does. */
const ROWS = 13;

/** Pupils who come late copy the class code from the screen, so it is given in full. */
export function gameTitle(stored: StoredGame): string {
  const link = openLink.value;
  if (link === null)
    return `The ${stored.kind === "hidden" ? "leader's hidden" : "computer's"} number`;
  if (stored.kind !== "class" || link.kind !== "seed") return describeGame(stored);
  return `Game ${stored.round + 1} of ${printCode({ rules: link.rules, seed: link.seed })}`;
}

export function ProjectedGame({
  stored,
  onAgain,
}: {
  stored: StoredGame;
  onAgain(): void;
}): JSX.Element {
  const { rules, turns } = stored.game;
  const hasEnded = statusOf(stored) !== "open";
  const { controls, giveUpButton } = useGameControls(stored, ROWS);
  /** The step of "What do we know now?", or 0 while the class is guessing. */
  const [step, setStep] = useState(0);
  const job = useJob("explain", step > 0 ? [rules, turns] : null);
  const title = <h2 translate={stored.kind !== "class"}>{gameTitle(stored)}</h2>;
  const toolbar = (
    <div class="toolbar">
      {title}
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
        toolbar={<div class="toolbar">{title}</div>}
        autoFocus
        onStep={setStep}
      >
        <Button onClick={() => setStep(0)}>The game</Button>
      </Stepper>
    );
  }
  return (
    <section class="game-layout" aria-label="The game">
      {toolbar}
      {hasEnded && <Ending stored={stored} onAgain={onAgain} />}
      {controls}
    </section>
  );
}
