// Clues as words. A word is shown under a digit only if the clue is by place.

import type { JSX } from "preact";
import { clueMeanings } from "../../../game/clue.js";
import type { Clue, Rules, Turn } from "../../../game/types.js";
import { type CluePart, vocabularyOf } from "../../../game/vocabulary.js";
import { GameParagraph } from "../text/game-text.js";

export function ClueWords({ rules, clue }: { rules: Rules; clue: Clue }): JSX.Element {
  return (
    <span class="clue">
      {vocabularyOf(rules)
        .partsOf(clue)
        .map((piece, index) => (
          <Word key={index} rules={rules} {...piece} />
        ))}
    </span>
  );
}

interface WordProps extends CluePart {
  readonly rules: Rules;
}

/** The style sheet gives a word its colour and its shape. A shape is one digit, so a count has none. */
export function Word({ rules, kind, text, count }: WordProps): JSX.Element {
  const isCount = vocabularyOf(rules).bagel === null;
  // "0 bulls" must not have the colour of a correct digit.
  return (
    <span
      translate={false}
      class={`word ${count === 0 ? "plain" : kind}${isCount ? " count" : ""}`}
    >
      {text}{" "}
    </span>
  );
}

export function TurnLine({ rules, turn }: { rules: Rules; turn: Turn }): JSX.Element {
  const places = turn.clue.places?.length;
  return (
    <span class={places ? "turn by-place" : "turn"} style={{ "--places": places }}>
      <span class="number" translate={false}>
        {places
          ? [...turn.guess].map((digit, place) => <span key={place}>{digit}</span>)
          : turn.guess}
        <span class="visually-hidden">: </span>
      </span>
      <ClueWords rules={rules} clue={turn.clue} />
    </span>
  );
}

export function Legend({ rules }: { rules: Rules }): JSX.Element {
  return (
    <dl class="legend">
      {clueMeanings(rules).map(({ kind, text, meaning }) => (
        <div key={kind}>
          <dt>
            <Word rules={rules} text={text} kind={kind} />
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the player has to do, and what the clue words mean. */
export function Instructions({ rules, text }: { rules: Rules; text: string }): JSX.Element {
  return (
    <>
      <GameParagraph class="task" rules={rules} text={text} />
      <Legend rules={rules} />
    </>
  );
}
