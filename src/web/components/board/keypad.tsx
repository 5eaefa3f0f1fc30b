// Typing a number, with real keys or those on the screen. The board shows what is typed.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { digitsInPlay } from "../../../game/rules.js";
import { toHalfWidth } from "../../../game/text.js";
import type { Rules } from "../../../game/types.js";
import { readValue, writeValue } from "../../state/store.js";
import { DRAFTS } from "../../state/values.js";
import { activeLayer, keepFocus } from "../controls/focus.js";
import { Button } from "../controls/forms.js";

const DOT = "●";
/** Extra digits are kept, so that the guess can be refused. This only stops a key that is held. */
const MAX_LENGTH = 30;

interface NumberInputOptions {
  readonly rules: Rules;
  readonly label: string;
  /** With it, the typed text survives a reload. */
  readonly gameId?: string;
  /** Others are watching. A password field would flash each digit, and be offered for saving. */
  readonly isHidden?: boolean;
  onEnter(text: string): void;
}

export interface NumberInput extends Pick<NumberInputOptions, "rules" | "label" | "isHidden"> {
  readonly shown: string;
  readonly hasFocus: boolean;
  /** A hidden text field, for physical keys, pasting and screen readers. */
  readonly field: RefObject<HTMLInputElement | null>;
  edit(change: (text: string) => string): void;
  submit(): void;
  focus(): void;
  setFocused(hasFocus: boolean): void;
}

export function useNumberInput({
  rules,
  label,
  gameId,
  isHidden,
  onEnter,
}: NumberInputOptions): NumberInput {
  const field = useRef<HTMLInputElement>(null);
  // Keys can come faster than the page renders, so the text is in a ref and not in state.
  const typed = useRef(readValue(DRAFTS)[gameId ?? ""] ?? "");
  const mask = (text: string): string => (isHidden ? DOT.repeat(text.length) : text);
  const [shown, setShown] = useState(mask(typed.current));
  const [hasFocus, setFocused] = useState(false);
  const edit: NumberInput["edit"] = (change) => {
    const text = [...toHalfWidth(change(typed.current)).replace(/\s/g, "")]
      .slice(0, MAX_LENGTH)
      .join("");
    typed.current = text;
    if (field.current) field.current.value = mask(text);
    setShown(mask(text));
    if (gameId) writeValue(DRAFTS, { ...readValue(DRAFTS), [gameId]: text || undefined });
  };
  const submit = (): void => {
    const text = typed.current;
    edit(() => "");
    onEnter(text);
  };
  const focus = (): void => field.current?.focus({ preventScroll: true });
  return { rules, label, isHidden, shown, hasFocus, field, edit, submit, focus, setFocused };
}

interface KeypadProps {
  readonly input: NumberInput;
  /** The label of the submit button. */
  readonly action: string;
  /** The digits that are known not to be in the secret. They are dimmed, and can still be typed. */
  readonly ruledOut?: readonly string[];
  readonly isDisabled?: boolean;
}

export function Keypad({ input, action, ruledOut = [], isDisabled }: KeypadProps): JSX.Element {
  const { rules, field, edit, focus } = input;
  useLayoutEffect(() => {
    focus();
    // A key typed anywhere but in another field is meant for the number.
    const redirectKey = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const isInField = (target as Element).matches("input, select, textarea");
      if (ctrlKey || metaKey || altKey || isInField || !activeLayer().contains(field.current))
        return;
      const isStrayEnter = key === "Enter" && target === document.body && field.current?.value;
      if (/^(\d|Backspace)$/.test(key) || isStrayEnter) {
        focus();
        moveToEnd();
      }
    };
    addEventListener("keydown", redirectKey);
    return () => removeEventListener("keydown", redirectKey);
  }, []);

  // Nobody can see the field's caret or what it has selected, so every key acts at the end.
  const moveToEnd = (): void => field.current?.setSelectionRange(MAX_LENGTH * 2, MAX_LENGTH * 2);
  // Any dots that are left stand for the first digits.
  const onFieldInput = (value: string): void => {
    const pieces = value.split(DOT);
    edit((text) => text.slice(0, pieces.length - 1) + pieces.join(""));
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    input.submit();
  };
  // A click on a key puts the focus in the field, so that Enter sends the number.
  const keyProps = (change: (text: string) => string): JSX.IntrinsicElements["button"] => ({
    onMouseDown: (event: Event) => {
      keepFocus(event);
      focus();
    },
    onClick: () => edit(change),
  });
  const digits = digitsInPlay(rules);
  return (
    <form class={input.isHidden ? "keypad secret" : "keypad"} onSubmit={onSubmit}>
      <fieldset disabled={isDisabled}>
        <input
          ref={field}
          type="text"
          inputMode="none"
          aria-label={input.label}
          autocomplete="off"
          value={input.shown}
          onInput={({ currentTarget }) => onFieldInput(currentTarget.value)}
          onKeyDown={moveToEnd}
          onFocus={() => input.setFocused(true)}
          onBlur={() => input.setFocused(false)}
        />
        <div
          class="keys"
          translate={false}
          style={{ "--keys": Math.ceil(digits.length / 2) }}
          data-allow-double-press
        >
          {digits.map((digit) => (
            <Button
              key={digit}
              class={ruledOut.includes(digit) ? "ruled-out" : undefined}
              {...keyProps((text) => text + digit)}
            >
              {digit}
            </Button>
          ))}
        </div>
        <Button
          aria-label="Backspace"
          data-allow-double-press
          {...keyProps((text) => [...text].slice(0, -1).join(""))}
        >
          <svg viewBox="0 0 24 18" aria-hidden="true">
            <path d="M8 1h15v16H8L1 9zM12 6l6 6m0-6l-6 6" />
          </svg>
        </Button>
        <button type="submit" class="primary" onMouseDown={keepFocus}>
          {action}
        </button>
      </fieldset>
    </form>
  );
}
