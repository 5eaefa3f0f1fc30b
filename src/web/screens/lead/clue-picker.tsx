// A button for each clue that the leader can give.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clueMeanings, sameClue, writeClue } from "../../../game/clue.js";
import { clueFormatOf } from "../../../game/clue-formats.js";
import type { Clue, Rules, WordKind } from "../../../game/types.js";
import { vocabularyOf } from "../../../game/vocabulary.js";
import { allClues } from "../../../session/leading.js";
import { ClueWords, Word } from "../../components/board/clue.js";
import { Button } from "../../components/controls/forms.js";

/** Up to this many, every clue keeps its place, even one that this guess cannot get. */
const MAX_FIXED_BUTTONS = 15;
/** A button has room for this many words. */
const MAX_WORDS = 3;

interface CluePickerProps {
  readonly rules: Rules;
  /** Null while the coach thinks. */
  readonly guess: string | null;
  readonly possible: readonly Clue[];
  readonly autoFocus: boolean;
  onClue(clue: Clue): void;
  onProblem(text: string): void;
}

export function CluePicker(props: CluePickerProps): JSX.Element {
  const { rules, guess, possible, autoFocus, onClue, onProblem } = props;
  const keys = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (autoFocus) keys.current?.querySelector("button")?.focus();
  }, [autoFocus]);
  const isPossible = (clue: Clue): boolean => possible.some((each) => sameClue(each, clue));
  const all = rules.byPlace ? [] : allClues(rules);
  const offered = all.length > MAX_FIXED_BUTTONS ? all.filter(isPossible) : all;
  const isLong = rules.digits > MAX_WORDS;
  const choose = (clue: Clue | null): void => {
    if (clue && isPossible(clue)) onClue(clue);
    else if (guess !== null)
      onProblem(clue ? `No number gives ${guess} that clue.` : "Pick a word for each digit.");
  };
  return (
    <div
      class={rules.byPlace ? "place-clue" : isLong ? "clue-keys compact" : "clue-keys"}
      ref={keys}
    >
      {rules.byPlace && <PlaceKeys key={guess} rules={rules} guess={guess} onClue={choose} />}
      {offered.map((clue) => (
        <Button
          key={writeClue(rules, clue)}
          aria-label={writeClue(rules, clue)}
          aria-disabled={guess !== null && !isPossible(clue)}
          onClick={() => choose(clue)}
        >
          {isLong ? (
            <CountedWords rules={rules} clue={clue} />
          ) : (
            <ClueWords rules={rules} clue={clue} />
          )}
        </Button>
      ))}
    </div>
  );
}

/** "4× Pico" in place of four Picos. The count comes first, as a long word is cut short. */
function CountedWords({ rules, clue }: { rules: Rules; clue: Clue }): JSX.Element {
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

interface PlaceKeysProps {
  readonly rules: Rules;
  /** Null while the coach thinks. */
  readonly guess: string | null;
  /** Null if a digit has no word yet. */
  onClue(clue: Clue | null): void;
}

/** A clue by place is built one word at a time, because there are too many for a button each. */
function PlaceKeys({ rules, guess, onClue }: PlaceKeysProps): JSX.Element {
  const [marks, setMarks] = useState(Array<WordKind | null>(rules.digits).fill(null));
  const pick = (place: number, kind: WordKind): void =>
    setMarks(marks.map((mark, at) => (at === place ? kind : mark)));
  const give = (): void =>
    onClue(marks.includes(null) ? null : clueFormatOf(rules).fromPlaces(marks as WordKind[]));
  return (
    <>
      <div class="place-keys" data-allow-double-press>
        {marks.map((mark, place) => (
          <fieldset key={place}>
            <legend translate={false} class="number">
              {guess?.[place] ?? "…"}
            </legend>
            {clueMeanings(rules).map(({ kind, text }) => (
              <Button key={kind} aria-pressed={kind === mark} onClick={() => pick(place, kind)}>
                <Word rules={rules} kind={kind} text={text} />
              </Button>
            ))}
          </fieldset>
        ))}
      </div>
      <Button class="primary" onClick={give}>
        Give this clue
      </Button>
    </>
  );
}
