// What the clues mean, with an example.
import type { JSX } from "preact";
import { scoreGuess } from "../../../game/clue.js";
import { CLASSIC, type Rules } from "../../../game/rules.js";
import { vocabularyOf } from "../../../game/vocabulary.js";
import { Legend, TurnLine } from "../../parts/board.js";

const SECRET = "360";
const GUESS = "306";

export function Guide({ rules }: { rules: Rules }): JSX.Element {
  return (
    <>
      <Legend rules={rules} />
      <div class="example">
        <p>Example: the number is {SECRET}.</p>
        <TurnLine
          rules={rules}
          turn={{ guess: GUESS, clue: scoreGuess(CLASSIC, SECRET, GUESS) }}
          isTiled
        />
        <p>
          The order of the words tells nothing: this {vocabularyOf(rules).fermi.one} is for the{" "}
          {GUESS[0]}.
        </p>
      </div>
    </>
  );
}
