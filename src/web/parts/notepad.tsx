import type { JSX } from "preact";
import { digitsInPlay, type Rules } from "../../game/rules.js";
import { stateFacts } from "../../logic/phrases.js";
import type { Mark, Notes } from "../storage/entries.js";
import { keepFocus } from "./forms.js";

interface NotepadProps {
  readonly rules: Rules;
  readonly notes: Notes;
  onChange(notes: Notes): void;
}

export function Notepad({ rules, notes, onChange }: NotepadProps): JSX.Element {
  const places = Array.from({ length: rules.digits }, (_, index) => index + 1);
  const marks: (Mark | undefined)[] = [undefined, "out", "in", ...places];
  const advance = (digit: string): void =>
    onChange({ ...notes, [digit]: marks[(marks.indexOf(notes[digit]) + 1) % marks.length] });
  // A place is drawn as a row of dots with the digit in it, unless that is too wide.
  const caption = (digit: string, mark?: Mark): string => {
    if (typeof mark !== "number") return mark ?? "?";
    return rules.digits > 5
      ? `#${mark}`
      : places.map((place) => (place === mark ? digit : "•")).join("");
  };
  const spoken = (digit: string, mark?: Mark): string => {
    if (mark === undefined) return `${digit} is not marked`;
    if (typeof mark === "number") return stateFacts(rules, [{ digit, status: "at", place: mark }]);
    return stateFacts(rules, [{ digit, status: mark === "out" ? "absent" : "present" }]);
  };
  return (
    <section class="card notepad" aria-label="Notepad">
      <h2>Notepad</h2>
      <p class="quiet">Press a digit to mark it out, in, or in a place.</p>
      <div class="keys">
        {digitsInPlay(rules).map((digit) => {
          const mark = notes[digit];
          return (
            <button
              type="button"
              key={digit}
              class={typeof mark === "number" ? "placed" : mark}
              aria-label={spoken(digit, mark)}
              onMouseDown={keepFocus}
              onClick={(): void => advance(digit)}
            >
              <b>{digit}</b>
              <small>{caption(digit, mark)}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}
