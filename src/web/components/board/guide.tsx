// What the clues mean, with an example.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { scoreGuess } from "../../../game/clue.js";
import { describeHouseRules, describeSecret } from "../../../game/describe.js";
import { CLASSIC, digitsInPlay } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { validateGuess } from "../../../game/validate.js";
import { vocabularyOf } from "../../../game/vocabulary.js";
import { Dialog } from "../controls/dialog.js";
import { Button } from "../controls/forms.js";
import { GameParagraph } from "../text/game-text.js";
import { Board } from "./board.js";
import { Legend } from "./clue.js";

interface Example {
  readonly rules: Rules;
  readonly secret: string;
  readonly guess: string;
  readonly explanation: string;
}

export function GuideButton({ rules }: { rules: Rules }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const houseRules = [`The secret is ${describeSecret(rules)}.`, ...describeHouseRules(rules)];
  return (
    <>
      <Button aria-label="What the clues mean" onClick={() => setOpen(true)}>
        ?
      </Button>
      {isOpen && (
        <Dialog title="What the clues mean" onClose={() => setOpen(false)}>
          <GameParagraph rules={rules} text={houseRules.join(" ")} />
          <Guide rules={rules} />
        </Dialog>
      )}
    </>
  );
}

export function Guide({ rules }: { rules: Rules }): JSX.Element {
  const example = rules.byPlace ? exampleByPlace(rules) : classicExample(rules);
  const { secret, guess, explanation } = example;
  const turn = { guess, clue: scoreGuess(example.rules, secret, guess) };
  return (
    <>
      <Legend rules={rules} />
      <div class="example">
        <Board rules={example.rules} turns={[turn]} label="Example" rows={1} />
        <GameParagraph rules={rules} text={`Example: the number is ${secret}. ${explanation}`} />
      </div>
    </>
  );
}

function classicExample(rules: Rules): Example {
  const { fermi, bagel } = vocabularyOf(rules);
  const explanation = bagel
    ? `The order of the words tells nothing: this ${fermi.one} is for the 3.`
    : "All three digits are right, but only the 3 is in the right place.";
  return { rules: { ...CLASSIC, words: rules.words }, secret: "360", guess: "306", explanation };
}

/** A guess that gets as many different words as the rules allow. */
function exampleByPlace(rules: Rules): Example {
  const pool = [..."3614275890"].filter((digit) => digitsInPlay(rules).includes(digit));
  const secret = pool.join("").repeat(rules.digits).slice(0, rules.digits);
  const wrongDigit = pool[rules.digits] ?? secret.at(-2);
  const mixed = secret.slice(0, -2) + secret.at(-1) + wrongDigit;
  const guess = validateGuess(rules, mixed).ok ? mixed : secret;
  const explanation = "The order matters: each digit has its own word.";
  return { rules, secret, guess, explanation };
}
