// Clues from a riddle, or from a game on paper.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeOutcome } from "../../../coach/solve-riddle.js";
import { writeTurn } from "../../../game/clue.js";
import { CLASSIC } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { Stepper } from "../../components/coaching/stepper.js";
import { AutoFocus } from "../../components/controls/focus.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { GameParagraph, HintLines } from "../../components/text/game-text.js";
import { useStoredValue } from "../../state/store.js";
import { OWN_CLUES } from "../../state/values.js";
import { JobStatus, useJob } from "../../worker/client.js";

const CHECKBOXES = [
  ["leadingZero", "The secret may start with 0"],
  ["repeats", "The secret may repeat a digit"],
] as const;

export function OwnClues({ houseRules: { words } }: { houseRules: Rules }): JSX.Element {
  const [riddle, setRiddle] = useStoredValue(OWN_CLUES);
  const { text, isAsked, leadingZero, repeats, byPlace } = riddle;
  const [step, setStep] = useState(0);
  const flags = { words, "leading-zero": leadingZero, repeats, "by-place": byPlace };
  const job = useJob("parseAndSolveRiddle", isAsked ? [flags, text] : null, (result) =>
    announce(...describeOutcome(result, "inWords")),
  );
  const solved = job.result;
  const outcome = solved ? describeOutcome(solved, "inWords") : [];
  const rules = { ...CLASSIC, words };
  const example = writeTurn(rules, { guess: "123", clue: { picos: 1, fermis: 1 } });
  const change = (changes: Partial<typeof riddle>): void => {
    setStep(0);
    setRiddle({ ...riddle, isAsked: false, byPlace: false, ...changes });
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
        {CHECKBOXES.map(([name, label]) => (
          <label class="checkbox" key={name}>
            <input
              type="checkbox"
              checked={riddle[name]}
              onChange={() => change({ [name]: !riddle[name] })}
            />
            <span>{label}</span>
          </label>
        ))}
        <Button class="primary" onClick={() => change({ isAsked: true })}>
          Solve it
        </Button>
        {isAsked && <JobStatus job={job} />}
        {solved && (
          <AutoFocus>
            <HintLines rules={rules} lines={outcome} />
          </AutoFocus>
        )}
        {solved?.hasUnusedPlaces && (
          <>
            <p>These clues have a word for each digit. I only counted the words.</p>
            <Button onClick={() => change({ isAsked: true, byPlace: true })}>
              Use the order of the words
            </Button>
          </>
        )}
        {solved?.notes.map((line, index) => (
          <GameParagraph key={index} class="muted" rules={rules} text={line} />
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
