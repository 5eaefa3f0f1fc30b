// A grid of digits by places. The top row is about each digit as a whole.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { digitsInPlay } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { type Fact, isAt, placesOf } from "../../../logic/facts.js";
import { describeFacts, placeName } from "../../../logic/wording/phrases.js";
import { keepFocus } from "../controls/focus.js";
import { Button } from "../controls/forms.js";
import { conflictingMarks, cycleMark, factOn, markOn, type Square } from "./marks.js";

interface NotepadProps {
  readonly rules: Rules;
  readonly notes: readonly Fact[];
  /** Without it, the grid is only to look at or to print. */
  onChange?(notes: readonly Fact[]): void;
  /** A mark that a check of the notes found to be wrong. */
  readonly flagged?: Fact | null;
  /** A button to go beside the title. A grid without children is for paper, and has no title. */
  readonly children?: ComponentChildren;
  /** What a worked solution has filled in. */
  readonly shown?: readonly Fact[];
  /** What its current step is about. */
  readonly highlighted?: readonly Fact[];
  /** What holds only inside a what-if. */
  readonly supposed?: readonly Fact[];
}

const CROSS = "M4 4l12 12M16 4L4 16";
const STROKE = "M3 17L17 3";
const TICK = "M3 11l5 5 9-12";
const RING = "M10 1a9 9 0 1 0 .01 0";
const ICONS = { absent: STROKE, present: RING, "not-at": CROSS, at: TICK };

export function Notepad(props: NotepadProps): JSX.Element {
  const { rules, notes, onChange, flagged, shown = [], highlighted = [], supposed = [] } = props;
  const digits = digitsInPlay(rules);
  const [focusedSquare, setFocusedSquare] = useState<Square | null>(null);
  const squares = [0, ...placesOf(rules)].map((place) => digits.map((digit) => isAt(digit, place)));
  const tabStop = squares.flat().find((square) => square === focusedSquare) ?? squares[0][0];
  const flaggedFacts = flagged ? [flagged] : conflictingMarks(rules, notes);

  const renderSquare = (square: Square): JSX.Element => {
    const certain = markOn(rules, [...shown, ...notes], square);
    const mark = markOn(rules, [...supposed, ...shown, ...notes], square);
    const isHypothetical = mark?.fact !== certain?.fact || factOn(supposed, square) !== undefined;
    const isFlagged = factOn(flaggedFacts, square) !== undefined;
    const classes = [
      "square",
      mark?.fact.status,
      mark?.isImplied && "implied",
      isHypothetical && "hypothetical",
      isFlagged && "flagged",
      factOn(highlighted, square) && "highlighted",
    ];
    const name = [
      isHypothetical && "What if",
      mark?.isImplied && "So",
      mark ? describeFacts(rules, [mark.fact]) : `${nameOf(rules, square)}: not marked`,
      isFlagged && "(look at this mark again)",
    ];
    const content = (
      <>
        {square.place === undefined && <b translate={false}>{square.digit}</b>}
        {mark && (
          <svg viewBox="0 0 20 20" aria-hidden="true" key={joinTruthy(classes)}>
            <path d={ICONS[mark.fact.status]} />
          </svg>
        )}
      </>
    );
    const attributes = { class: joinTruthy(classes), "aria-label": joinTruthy(name) };
    return onChange ? (
      <Button
        {...attributes}
        tabIndex={square === tabStop ? 0 : -1}
        onFocus={() => setFocusedSquare(square)}
        onKeyDown={moveFocus}
        onMouseDown={keepFocus}
        onClick={() => onChange(cycleMark(notes, square))}
      >
        {content}
      </Button>
    ) : (
      <span role="img" {...attributes}>
        {content}
      </span>
    );
  };

  return (
    <div class="notepad">
      {props.children !== undefined && (
        <div class="title-row">
          <h2>Notepad</h2>
          {onChange && flaggedFacts.length > 1 && (
            <p class="conflict">The marks with a ! cannot all be true.</p>
          )}
          {onChange && flaggedFacts.length < 2 && <p>Tap for no, again for yes.</p>}
          {props.children}
        </div>
      )}
      <div class="squares">
        <table role={onChange && "grid"} aria-label="Notepad" data-allow-double-press>
          <tbody>
            {squares.map((row, place) => (
              <tr key={place}>
                <th scope="row">{place === 0 ? "digit" : placeName(rules, place)}</th>
                {row.map((square) => (
                  <td key={square.id}>{renderSquare(square)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function nameOf(rules: Rules, { digit, place }: Square): string {
  return place === undefined ? digit : `${digit}, ${placeName(rules, place)} place`;
}

function joinTruthy(list: readonly (string | false | undefined)[]): string {
  return list.filter(Boolean).join(" ");
}

/** The grid is one stop for the Tab key. The arrow keys, Home and End move inside it. */
function moveFocus(event: KeyboardEvent): void {
  const cell = (event.currentTarget as Element).closest("td");
  const row = cell?.closest("tr");
  if (!cell || !row || event.altKey || event.metaKey) return;
  const targets: Record<string, Element | null | undefined> = {
    ArrowLeft: cell.previousElementSibling,
    ArrowRight: cell.nextElementSibling,
    ArrowUp: row.previousElementSibling?.children[cell.cellIndex],
    ArrowDown: row.nextElementSibling?.children[cell.cellIndex],
    Home: row.children[1],
    End: row.lastElementChild,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  targets[event.key]?.querySelector("button")?.focus();
}
