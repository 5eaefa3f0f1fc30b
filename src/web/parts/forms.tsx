// Small pieces that several screens share.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMessage } from "./announce.js";

interface OneLineFormProps {
  readonly label: string;
  readonly action: string;
  readonly kind?: "number" | "hidden number" | "text";
  readonly initial?: string;
  readonly takesFocus?: boolean;
  /** Gives the message to show, if there is one. */
  onAnswer(text: string): string | undefined;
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
  const [message, setMessage] = useMessage();
  useLayoutEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const text = field.value;
    if (kind === "hidden number") field.value = "";
    else field.select();
    setMessage(onAnswer(text) ?? "");
  };
  const shared = {
    ref: input,
    defaultValue: initial,
    autocomplete: "off",
    inputMode: kind === "text" ? "text" : "numeric",
  };
  return (
    <form class="row" onSubmit={submit}>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: both branches are an input */}
      <label>
        {label}
        {kind === "hidden number" ? (
          <input type="password" {...shared} />
        ) : (
          <input type="text" {...shared} />
        )}
      </label>
      <button type="submit">{action}</button>
      {message !== "" && <p class="message">{message}</p>}
    </form>
  );
}

/** Copies text. The text is shown as well, because some browsers refuse to copy. */
export function CopyButton({
  text,
  label,
  isShown = false,
}: {
  text: string;
  label: string;
  isShown?: boolean;
}): JSX.Element {
  const [message, setMessage] = useMessage();
  const [hasFailed, setFailed] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setMessage("Copied.");
    } catch {
      setFailed(true);
      setMessage("This browser would not copy it. Select the text and copy it yourself.");
    }
  };
  return (
    <>
      {(isShown || hasFailed) && (
        <textarea readOnly aria-label="Text to copy" rows={3} value={text} />
      )}
      <button type="button" onClick={copy}>
        {label}
      </button>
      {message !== "" && <p class="message">{message}</p>}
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

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
