// Guesses and clues. A clue stands beside its guess, so that no word seems to belong to a digit.
import type { JSX } from "preact";
import type { Clue, Turn } from "../../game/clue.js";
import { clueMeanings } from "../../game/clue-words.js";
import type { Rules } from "../../game/rules.js";
import { type Piece, vocabularyOf } from "../../game/vocabulary.js";

export function ClueWords({ rules, clue }: { rules: Rules; clue: Clue }): JSX.Element {
  return (
    <span class="clue">
      {vocabularyOf(rules)
        .pieces(clue)
        .map((piece, index) => (
          <Word key={index} {...piece} />
        ))}
    </span>
  );
}

/** The style sheet gives each word its shape and its colour. */
function Word({ kind, text }: Piece): JSX.Element {
  return <span class={`word ${kind}`}>{text} </span>;
}

export function Tiles({ digits }: { digits: readonly string[] }): JSX.Element {
  return (
    <>
      {digits.map((digit, place) => (
        <span key={place} class={digit === "" ? "tile blank" : "tile"}>
          {digit}
        </span>
      ))}
    </>
  );
}

export function TurnLine({
  rules,
  turn,
  isTiled,
}: {
  rules: Rules;
  turn: Turn;
  isTiled?: boolean;
}): JSX.Element {
  return (
    <span class="turn">
      <span class="number">
        {isTiled ? <Tiles digits={[...turn.guess]} /> : turn.guess}
        <span class="unseen">: </span>
      </span>
      <ClueWords rules={rules} clue={turn.clue} />
    </span>
  );
}

interface BoardProps {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly label: string;
  /** The guesses to light up, because a reason uses their clues. */
  readonly lit?: readonly string[];
  readonly isTiled?: boolean;
}

export function Board({ rules, turns, label, lit = [], isTiled }: BoardProps): JSX.Element {
  return (
    <ol class="board" aria-label={label}>
      {turns.map((turn, index) => (
        <li key={index} class={lit.includes(turn.guess) ? "lit" : undefined}>
          <TurnLine rules={rules} turn={turn} isTiled={isTiled} />
          {lit.includes(turn.guess) && <span class="unseen">(look at this clue)</span>}
        </li>
      ))}
    </ol>
  );
}

export function Legend({ rules }: { rules: Rules }): JSX.Element {
  return (
    <dl class="legend">
      {clueMeanings(rules).map(({ kind, text, meaning }) => (
        <div key={kind}>
          <dt>
            <Word text={text} kind={kind} />
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
