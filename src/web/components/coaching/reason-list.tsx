import type { JSX } from "preact";
import type { Rules } from "../../../game/types.js";
import type { Reason } from "../../../logic/wording/reasons.js";
import { GameText } from "../text/game-text.js";

/** Numbered lines, with those inside a what-if indented. */
export function ReasonList({
  rules,
  reasons,
}: {
  rules: Rules;
  reasons: readonly Reason[];
}): JSX.Element | null {
  if (reasons.length === 0) return null;
  return (
    <ol class="reasons">
      {reasons.map(({ text, inner }, index) => (
        <li key={index}>
          <GameText rules={rules} text={text} />
          {inner && (
            <ul>
              {inner.map((line, index) => (
                <li key={index}>
                  <GameText rules={rules} text={line.text} />
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </ol>
  );
}
