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

export function TurnLine({ turn }: { turn: Turn }): JSX.Element {
  return (
    <span class="turn">
      <span class="number">
        {turn.guess}
        <span class="unseen">: </span>
      </span>
      <ClueWords clue={turn.clue} />
    </span>
  );
}

export function Board({ turns, label }: { turns: readonly Turn[]; label: string }): JSX.Element {
  return (
    <ol class="board" aria-label={label}>
      {turns.map((turn, index) => (
        <li key={index}>
          <TurnLine turn={turn} />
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
