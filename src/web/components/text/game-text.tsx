// Text about a game: sentences with digits and clue words, lists of reasons, and dates.

import type { JSX } from "preact";
import type { Rules } from "../../../game/types.js";
import type { Reason } from "../../../logic/wording/reasons.js";
import { setAnnouncementRules } from "./announce.js";
import { splitUntranslatable } from "./translation.js";

interface GameTextProps {
  readonly rules: Rules;
  readonly text: string;
}

/** Marks digits and clue words, so that a translator leaves them as they are on the board. */
export function GameText({ rules, text }: GameTextProps): JSX.Element {
  setAnnouncementRules(rules);
  return (
    <span key={text} data-fixed>
      {splitUntranslatable(rules, text).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} translate={false}>
            {piece}
          </span>
        ),
      )}
    </span>
  );
}

export function GameParagraph({
  rules,
  text,
  ...props
}: GameTextProps & { class?: string }): JSX.Element {
  return (
    <p {...props}>
      <GameText rules={rules} text={text} />
    </p>
  );
}

/** A line that starts with a space is inside a what-if, and stays indented where it wraps. */
export function HintLines(props: { rules: Rules; lines: readonly string[] }): JSX.Element {
  return (
    <div class="hint">
      {props.lines.map((line, index) => (
        <p key={index} class={line.startsWith(" ") ? "indented" : undefined}>
          <GameText rules={props.rules} text={line} />
        </p>
      ))}
    </div>
  );
}

/** Numbered lines, with those inside a what-if indented. */
export function ReasonList(props: {
  rules: Rules;
  reasons: readonly Reason[];
}): JSX.Element | null {
  const { rules, reasons } = props;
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

/** Such as "25 December 2026". The page is in English, whatever the browser's language. */
export function formatDate(date: Date): string {
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
}
