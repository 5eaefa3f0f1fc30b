// What the clues mean, with an example.
import type { JSX } from "preact";
import { scoreGuess } from "../../../game/clue.js";
import { CLUE_WORDS } from "../../../game/clue-words.js";
import { CLASSIC } from "../../../game/rules.js";
import { Legend, TurnLine } from "../../parts/board.js";

const SECRET = "360";
const GUESS = "306";

export function Guide(): JSX.Element {
  return (
    <>
      <Legend />
      <div class="example">
        <p>Example: the number is {SECRET}.</p>
        <TurnLine turn={{ guess: GUESS, clue: scoreGuess(CLASSIC, SECRET, GUESS) }} isTiled />
        <p>
          The order of the words tells nothing: this {CLUE_WORDS.fermi} is for the {GUESS[0]}.
        </p>
      </div>
    </>
  );
}
