// Entering a guess, with real keys or those on the screen.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { digitsInPlay, type Rules } from "../../../game/rules.js";
import type { Fact } from "../../../logic/facts.js";
import { keepFocus } from "../../parts/forms.js";

interface KeypadProps {
  readonly rules: Rules;
  readonly label: string;
  readonly notes: readonly Fact[];
  onGuess(text: string): void;
}

export function Keypad({ rules, label, notes, onGuess }: KeypadProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const edit = (change: (text: string) => string): void => {
    if (input.current) input.current.value = change(input.current.value);
  };

  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    // A key typed anywhere but in another field is meant for the guess.
    const catchKey = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || (target as Element).matches("input, select, textarea"))
        return;
      const isStrayEnter =
        key === "Enter" && target === document.body && input.current?.value !== "";
      if (/^(\d|Backspace)$/.test(key) || isStrayEnter) input.current?.focus();
    };
    addEventListener("keydown", catchKey);
    return (): void => removeEventListener("keydown", catchKey);
  }, []);

  const isOut = (digit: string): boolean =>
    notes.some((note) => note.digit === digit && note.status === "absent");
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = input.current?.value ?? "";
    edit(() => "");
    onGuess(text);
  };
  // A click on a key puts the focus in the guess, so that Enter sends it.
  const key = (change: (text: string) => string): JSX.IntrinsicElements["button"] => ({
    onMouseDown: (event: Event): void => {
      keepFocus(event);
      input.current?.focus({ preventScroll: true });
    },
    onClick: (): void => edit(change),
  });
  return (
    <form class="keypad" onSubmit={submit}>
      <label>
        {label}
        <input
          ref={input}
          type="text"
          class="number"
          inputMode="none"
          aria-describedby="task"
          autocomplete="off"
          placeholder={"_".repeat(rules.digits)}
        />
      </label>
      <button
        type="button"
        aria-label="Backspace"
        data-repeats
        {...key((text) => text.slice(0, -1))}
      >
        <svg viewBox="0 0 24 18" aria-hidden="true">
          <path d="M8 1h15v16H8L1 9zM12 6l6 6m0-6l-6 6" />
        </svg>
      </button>
      <button type="submit" class="main">
        Guess
      </button>
      <div class="keys" data-repeats>
        {digitsInPlay(rules).map((digit) => (
          <button
            type="button"
            key={digit}
            class={isOut(digit) ? "out" : undefined}
            {...key((text) => text + digit)}
          >
            {digit}
          </button>
        ))}
      </div>
    </form>
  );
}
