// The clues that do not fit the number that the leader told, each with a way to put it right.

import type { JSX } from "preact";
import { correctClue, findSlips, type Leading } from "../../../session/leading.js";
import { Button } from "../../components/controls/button.js";
import { GameText } from "../../components/text/game-text.js";

interface SlipsProps {
  readonly leading: Leading;
  onChange(leading: Leading): void;
}

export function Slips({ leading, onChange }: SlipsProps): JSX.Element {
  const { rules, turns } = leading;
  const slips = findSlips(leading);
  return (
    <>
      {slips.map(({ index, right, text }) => (
        <div class="slip" key={index}>
          <p>
            <GameText rules={rules} text={text} />
          </p>
          <Button
            class="main"
            aria-label={`Fix the clue for ${turns[index].guess}`}
            onClick={() => onChange(correctClue(leading, index, right))}
          >
            Fix
          </Button>
        </div>
      ))}
      {slips.length > 0 && (
        <Button onClick={() => onChange({ rules, turns })}>That is not my number</Button>
      )}
    </>
  );
}
