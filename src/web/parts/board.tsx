// Guesses and clues. A clue stands beside its guess, so that no word seems to belong to a digit.
import type { JSX } from "preact";
import type { Clue, Turn } from "../../game/clue.js";
import { CLUE_MEANINGS, CLUE_WORDS, kindsOf, type WordKind } from "../../game/clue-words.js";

export function ClueWords({ clue }: { clue: Clue }): JSX.Element {
  return (
    <span class="clue">
      {kindsOf(clue).map((kind, index) => (
        <Word key={index} kind={kind} />
      ))}
    </span>
  );
}

/** The style sheet gives each word its shape and its colour. */
function Word({ kind }: { kind: WordKind }): JSX.Element {
  return <span class={`word ${kind}`}>{CLUE_WORDS[kind]} </span>;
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

export function TurnLine({ turn, isTiled }: { turn: Turn; isTiled?: boolean }): JSX.Element {
  return (
    <span class="turn">
      <span class="number">
        {isTiled ? <Tiles digits={[...turn.guess]} /> : turn.guess}
        <span class="unseen">: </span>
      </span>
      <ClueWords clue={turn.clue} />
    </span>
  );
}

interface BoardProps {
  readonly turns: readonly Turn[];
  readonly label: string;
  /** The guesses to light up, because a reason uses their clues. */
  readonly lit?: readonly string[];
  readonly isTiled?: boolean;
}

export function Board({ turns, label, lit = [], isTiled }: BoardProps): JSX.Element {
  return (
    <ol class="board" aria-label={label}>
      {turns.map((turn, index) => (
        <li key={index} class={lit.includes(turn.guess) ? "lit" : undefined}>
          <TurnLine turn={turn} isTiled={isTiled} />
          {lit.includes(turn.guess) && <span class="unseen">(look at this clue)</span>}
        </li>
      ))}
    </ol>
  );
}

export function Legend(): JSX.Element {
  return (
    <dl class="legend">
      {CLUE_MEANINGS.map(([kind, meaning]) => (
        <div key={kind}>
          <dt>
            <Word kind={kind} />
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
