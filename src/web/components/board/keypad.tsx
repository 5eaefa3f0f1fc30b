// Typing a number, with real keys or those on the screen. The board shows what is typed.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { digitsInPlay } from "../../../game/rules.js";
import { toHalfWidth } from "../../../game/text.js";
import type { Rules } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { type Memory, recall, remember } from "../../storage/remembered.js";
import { Button } from "../controls/button.js";
import { frontmost } from "../controls/dialog.js";
import { keepFocus } from "../controls/forms.js";

/** The half-typed guess of each game, by the game's id. */
const DRAFTS: Memory<Record<string, string | undefined>> = {
  name: "drafts",
  scope: "tab",
  schema: v.record(v.string(), v.string()),
  initial: {},
};
const DOT = "●";
/** Too much is kept too, so that it can be refused. This only stops a key that is held down. */
const LONGEST = 30;

interface EntryOptions {
  readonly rules: Rules;
  readonly label: string;
  /** With it, what is typed outlasts a reload. */
  readonly gameId?: string;
  /** Others are watching. A password field would flash each digit, and be offered for saving. */
  readonly isHidden?: boolean;
  onEnter(text: string): void;
}

export interface Entry extends Pick<EntryOptions, "rules" | "label" | "isHidden"> {
  readonly shown: string;
  readonly hasFocus: boolean;
  /** An unseen field, for real keys, pasting and screen readers. */
  readonly field: RefObject<HTMLInputElement | null>;
  edit(change: (text: string) => string): void;
  send(): void;
  focus(): void;
  noteFocus(hasFocus: boolean): void;
}

export function useEntry({ rules, label, gameId, isHidden, onEnter }: EntryOptions): Entry {
  const field = useRef<HTMLInputElement>(null);
  // Keys can come faster than the page is drawn, so the text cannot wait in a state.
  const typed = useRef(recall(DRAFTS)[gameId ?? ""] ?? "");
  const mask = (text: string): string => (isHidden ? DOT.repeat(text.length) : text);
  const [shown, show] = useState(mask(typed.current));
  const [hasFocus, noteFocus] = useState(false);
  const edit: Entry["edit"] = (change) => {
    const text = [...toHalfWidth(change(typed.current)).replace(/\s/g, "")]
      .slice(0, LONGEST)
      .join("");
    typed.current = text;
    if (field.current) field.current.value = mask(text);
    show(mask(text));
    if (gameId) remember(DRAFTS, { ...recall(DRAFTS), [gameId]: text || undefined });
  };
  const send = (): void => {
    const text = typed.current;
    edit(() => "");
    onEnter(text);
  };
  const focus = (): void => field.current?.focus({ preventScroll: true });
  return { rules, label, isHidden, shown, hasFocus, field, edit, send, focus, noteFocus };
}

interface KeypadProps {
  readonly entry: Entry;
  /** The name of the key that sends the number. */
  readonly action: string;
  readonly notes?: readonly Fact[];
  readonly isOff?: boolean;
}

export function Keypad({ entry, action, notes = [], isOff }: KeypadProps): JSX.Element {
  const { rules, field, edit, focus } = entry;
  useLayoutEffect(() => {
    focus();
    // A key typed anywhere but in another field is meant for the number.
    const catchKey = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isInField = (target as Element).matches("input, select, textarea");
      if (ctrlKey || metaKey || altKey || isInField || !frontmost().contains(field.current)) return;
      const isStrayEnter = key === "Enter" && target === document.body && field.current?.value;
      if (/^(\d|Backspace)$/.test(key) || isStrayEnter) {
        focus();
        moveToEnd();
      }
    };
    addEventListener("keydown", catchKey);
    return () => removeEventListener("keydown", catchKey);
  }, []);

  // Nobody can see the field's caret or what it has selected, so every key acts at the end.
  const moveToEnd = (): void => field.current?.setSelectionRange(LONGEST * 2, LONGEST * 2);
  // Any dots that are left stand for the first digits.
  const take = (value: string): void => {
    const pieces = value.split(DOT);
    edit((text) => text.slice(0, pieces.length - 1) + pieces.join(""));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    entry.send();
  };
  // A click on a key puts the focus in the field, so that Enter sends the number.
  const key = (change: (text: string) => string): JSX.IntrinsicElements["button"] => ({
    onMouseDown: (event: Event) => {
      keepFocus(event);
      focus();
    },
    onClick: () => edit(change),
  });
  const isOut = (digit: string): boolean =>
    notes.some((note) => note.digit === digit && note.status === "absent");
  const digits = digitsInPlay(rules);
  return (
    <form class={entry.isHidden ? "keypad secret" : "keypad"} onSubmit={submit}>
      <fieldset disabled={isOff}>
        <input
          ref={field}
          type="text"
          inputMode="none"
          aria-label={entry.label}
          autocomplete="off"
          value={entry.shown}
          onInput={({ currentTarget }) => take(currentTarget.value)}
          onKeyDown={moveToEnd}
          onFocus={() => entry.noteFocus(true)}
          onBlur={() => entry.noteFocus(false)}
        />
        <div
          class="keys"
          translate={false}
          style={{ "--keys": Math.ceil(digits.length / 2) }}
          data-repeats
        >
          {digits.map((digit) => (
            <Button
              key={digit}
              class={isOut(digit) ? "out" : undefined}
              {...key((text) => text + digit)}
            >
              {digit}
            </Button>
          ))}
        </div>
        <Button
          aria-label="Backspace"
          data-repeats
          {...key((text) => [...text].slice(0, -1).join(""))}
        >
          <svg viewBox="0 0 24 18" aria-hidden="true">
            <path d="M8 1h15v16H8L1 9zM12 6l6 6m0-6l-6 6" />
          </svg>
        </Button>
        <button type="submit" class="main" onMouseDown={keepFocus}>
          {action}
        </button>
      </fieldset>
    </form>
  );
}
