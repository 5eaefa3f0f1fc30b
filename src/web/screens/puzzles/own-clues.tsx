// Clues from a riddle, or from a game on paper.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { describeOutcome } from "../../../coach/solve-riddle.js";
import { writeTurn } from "../../../game/clue.js";
import { CLASSIC } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { Button } from "../../components/controls/button.js";
import { Spotlight } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import { type Memory, useRemembered } from "../../storage/remembered.js";
import { JobStatus, useJob } from "../../worker/client.js";

const TYPED = v.object({
  text: v.string(),
  isAsked: v.boolean(),
  // Most riddles are about a lock, and its code may start with 0.
  leadingZero: v.optional(v.boolean(), true),
  repeats: v.optional(v.boolean(), false),
  byPlace: v.optional(v.boolean(), false),
});
type Typed = v.InferOutput<typeof TYPED>;

const OWN_CLUES: Memory<Typed> = {
  name: "own-clues",
  scope: "tab",
  schema: TYPED,
  initial: v.parse(TYPED, { text: "", isAsked: false }),
};

const SWITCHES = [
  ["leadingZero", "The secret may start with 0"],
  ["repeats", "The secret may repeat a digit"],
] as const;

export function OwnClues({ houseRules: { words } }: { houseRules: Rules }): JSX.Element {
  const [typed, setTyped] = useRemembered(OWN_CLUES);
  const { text, isAsked, leadingZero, repeats, byPlace } = typed;
  const [step, setStep] = useState(0);
  const flags = { words, "leading-zero": leadingZero, repeats, "by-place": byPlace };
  const job = useJob("solveRiddle", isAsked ? [flags, text] : null, (result) =>
    announce(...describeOutcome(result, "inWords")),
  );
  const solved = job.result;
  const outcome = solved ? describeOutcome(solved, "inWords") : [];
  const rules = { ...CLASSIC, words };
  const example = writeTurn(rules, { guess: "123", clue: { picos: 1, fermis: 1 } });
  const change = (changes: Partial<Typed>): void => {
    setStep(0);
    setTyped({ ...typed, isAsked: false, byPlace: false, ...changes });
  };
  return (
    <>
      <section class="card stack">
        <label>
          Type or paste your clues
          <textarea
            rows={5}
            spellcheck={false}
            translate={false}
            placeholder={`${example}\n456: Nothing is correct`}
            value={text}
            onInput={(event) => change({ text: event.currentTarget.value })}
          />
        </label>
        {SWITCHES.map(([name, label]) => (
          <label class="tick" key={name}>
            <input
              type="checkbox"
              checked={typed[name]}
              onChange={() => change({ [name]: !typed[name] })}
            />
            <span>{label}</span>
          </label>
        ))}
        <Button class="main" onClick={() => change({ isAsked: true })}>
          Solve it
        </Button>
        {isAsked && <JobStatus job={job} />}
        {solved && (
          <Spotlight>
            <div class="hint">
              {outcome.map((line) => (
                <p key={line}>
                  <GameText rules={rules} text={line} />
                </p>
              ))}
            </div>
          </Spotlight>
        )}
        {solved?.hasUnusedPlaces && (
          <>
            <p>These clues have a word for each digit. I only counted the words.</p>
            <Button onClick={() => change({ isAsked: true, byPlace: true })}>
              Use their places
            </Button>
          </>
        )}
        {solved?.notes.map((line, index) => (
          <p class="quiet" key={index}>
            <GameText rules={rules} text={line} />{" "}
          </p>
        ))}
      </section>
      {solved?.working && solved.working.reasons.length > 0 && (
        <Stepper
          {...solved.working}
          ending={outcome[0]}
          clues={solved.turns}
          step={step}
          onStep={setStep}
        />
      )}
    </>
  );
}
