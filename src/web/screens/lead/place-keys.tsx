// A clue by place is put together one word at a time: a button for each whole clue would be too many.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clueMeanings } from "../../../game/clue.js";
import { clueFormatOf } from "../../../game/clue-formats.js";
import type { Clue, Rules, WordKind } from "../../../game/types.js";
import { Word } from "../../components/board/clue.js";
import { Button } from "../../components/controls/button.js";

interface PlaceKeysProps {
  readonly rules: Rules;
  /** Null while the coach thinks. */
  readonly guess: string | null;
  /** Null if a digit has no word yet. */
  onClue(clue: Clue | null): void;
}

export function PlaceKeys({ rules, guess, onClue }: PlaceKeysProps): JSX.Element {
  const [marks, setMarks] = useState(Array<WordKind | null>(rules.digits).fill(null));
  const pick = (place: number, kind: WordKind): void =>
    setMarks(marks.map((mark, at) => (at === place ? kind : mark)));
  const give = (): void =>
    onClue(marks.includes(null) ? null : clueFormatOf(rules).fromPlaces(marks as WordKind[]));
  return (
    <>
      <div class="place-keys" data-repeats>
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
      <Button class="main" onClick={give}>
        Give this clue
      </Button>
    </>
  );
}
