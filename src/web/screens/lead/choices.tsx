// A button for each clue that the leader can give.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sameClue, writeClue } from "../../../game/clue.js";
import type { Clue, Rules } from "../../../game/types.js";
import { vocabularyOf } from "../../../game/vocabulary.js";
import { allClues } from "../../../session/leading.js";
import { ClueWords, Word } from "../../components/board/clue.js";
import { Button } from "../../components/controls/button.js";
import { PlaceKeys } from "./place-keys.js";

/** Up to this many, every clue keeps its place, even one that this guess cannot get. */
const MOST_KEYS = 15;
/** A button has room for this many words. */
const MOST_WORDS = 3;

interface ChoicesProps {
  readonly rules: Rules;
  /** Null while the coach thinks. */
  readonly guess: string | null;
  readonly possible: readonly Clue[];
  readonly takesFocus: boolean;
  onClue(clue: Clue): void;
  onProblem(text: string): void;
}

export function Choices(props: ChoicesProps): JSX.Element {
  const { rules, guess, possible, takesFocus, onClue, onProblem } = props;
  const keys = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) keys.current?.querySelector("button")?.focus();
  }, [takesFocus]);
  const isPossible = (clue: Clue): boolean => possible.some((each) => sameClue(each, clue));
  const all = rules.byPlace ? [] : allClues(rules);
  const offered = all.length > MOST_KEYS ? all.filter(isPossible) : all;
  const isLong = rules.digits > MOST_WORDS;
  const choose = (clue: Clue | null): void => {
    if (clue && isPossible(clue)) onClue(clue);
    else if (guess !== null)
      onProblem(clue ? `No number gives ${guess} that clue.` : "Pick a word for each digit.");
  };
  return (
    <div class={rules.byPlace ? "place-clue" : isLong ? "clue-keys many" : "clue-keys"} ref={keys}>
      {rules.byPlace && <PlaceKeys key={guess} rules={rules} guess={guess} onClue={choose} />}
      {offered.map((clue) => (
        <Button
          key={writeClue(rules, clue)}
          aria-label={writeClue(rules, clue)}
          aria-disabled={guess !== null && !isPossible(clue)}
          onClick={() => choose(clue)}
        >
          {isLong ? <Counted rules={rules} clue={clue} /> : <ClueWords rules={rules} clue={clue} />}
        </Button>
      ))}
    </div>
  );
}

/** "4× Pico" in place of four Picos. The count comes first, as a long word is cut short. */
function Counted({ rules, clue }: { rules: Rules; clue: Clue }): JSX.Element {
  const pieces = vocabularyOf(rules).partsOf(clue);
  return (
    <span class="clue">
      {[...new Set(pieces.map(({ kind }) => kind))].map((kind) => {
        const same = pieces.filter((piece) => piece.kind === kind);
        const text = same.length > 1 ? `${same.length}× ${same[0].text}` : same[0].text;
        return <Word key={kind} rules={rules} {...same[0]} text={text} />;
      })}
    </span>
  );
}
