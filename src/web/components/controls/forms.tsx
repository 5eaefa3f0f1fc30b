// Small pieces that several screens share.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMessage } from "../text/announce.js";
import { Button } from "./button.js";

export type FormResult = string | { readonly good: string } | undefined;

interface OneLineFormProps {
  readonly label: string;
  readonly action: string;
  readonly kind?: "number" | "text" | "code";
  readonly initial?: string;
  readonly takesFocus?: boolean;
  /** Gives the message to show, if there is one. Plain text tells of a problem. */
  onAnswer(text: string): FormResult;
}

export function OneLineForm({
  label,
  action,
  kind = "number",
  initial = "",
  takesFocus,
  onAnswer,
}: OneLineFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [message, reply] = useReply();
  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const text = field.value;
    field.select();
    reply(onAnswer(text));
  };
  return (
    <form class="row" onSubmit={submit} onInput={() => reply("")}>
      <label>
        {label}
        <input
          type="text"
          ref={input}
          defaultValue={initial}
          autocomplete="off"
          inputMode={kind === "number" ? "numeric" : "text"}
          spellcheck={false}
          autocapitalize={kind === "code" ? "none" : undefined}
          dir="auto"
        />
      </label>
      <button type="submit">{action}</button>
      {message}
    </form>
  );
}

function useReply(): [message: JSX.Element | false, reply: (reply: FormResult) => void] {
  const [text, setText] = useMessage();
  // A new object each time, so that the same words are brought into sight again.
  const [last, setLast] = useState({ isGood: false });
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  const reply = (given: FormResult = ""): void => {
    setLast({ isGood: typeof given !== "string" });
    setText(typeof given === "string" ? given : given.good);
  };
  return [
    text !== "" && (
      <p ref={box} class={last.isGood ? "message good" : "message"}>
        {text}
      </p>
    ),
    reply,
  ];
}

const COPIED_MS = 5000;

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
  readonly isShown?: boolean;
  readonly isMain?: boolean;
  /** Uses the device's share sheet, where there is one. */
  readonly shares?: boolean;
}

/** Copies text. Some browsers refuse to, and then the text is shown. */
export function CopyButton({ text, label, isShown, isMain, shares }: CopyButtonProps): JSX.Element {
  const [message, reply] = useReply();
  const [hasFailed, setFailed] = useState(false);
  const timer = useRef(0);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      reply({ good: shares ? "Copied. Paste it where you like." : "Copied." });
      clearTimeout(timer.current);
      timer.current = setTimeout(reply, COPIED_MS);
    } catch {
      setFailed(true);
      reply("This browser would not copy it. Select the text and copy it yourself.");
    }
  };
  // An AbortError only means that the player closed the sheet.
  const share = (): Promise<void> =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      {(isShown || hasFailed) && (
        <textarea readOnly aria-label="Text to copy" rows={3} translate={false} value={text} />
      )}
      <Button
        class={isMain ? "main" : undefined}
        onClick={shares && "share" in navigator ? share : copy}
      >
        {label}
      </Button>
      {message}
    </>
  );
}

/** Takes the focus when it appears, for when the button that was pressed has gone away. */
export function Spotlight({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1} class="spotlight">
      {children}
    </div>
  );
}

/** For onMouseDown: the click works, but the keyboard stays where it was. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}
