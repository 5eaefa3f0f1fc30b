// Buttons and forms that several screens share.
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Checked } from "../../../game/checked.js";
import type { Rules } from "../../../game/types.js";
import { announce, useMessage } from "../text/announce.js";

export type FormResult = string | { readonly good: string } | undefined;

interface TextFormProps {
  readonly label: string;
  readonly action: string;
  readonly kind?: "number" | "text" | "code";
  readonly initial?: string;
  readonly autoFocus?: boolean;
  /** Returns the message to show, if any. A plain string is an error. */
  onSubmit(text: string): FormResult;
}

export function TextForm({
  label,
  action,
  kind = "number",
  initial = "",
  autoFocus,
  onSubmit,
}: TextFormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [message, showResult] = useFormMessage();
  useLayoutEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const text = field.value;
    field.select();
    showResult(onSubmit(text));
  };
  return (
    <form class="row" onSubmit={submit} onInput={() => showResult("")}>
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

function useFormMessage(): [
  message: JSX.Element | false,
  showResult: (showResult: FormResult) => void,
] {
  const [text, setText] = useMessage();
  // A new object each time, so that the same words are brought into sight again.
  const [last, setLast] = useState({ isGood: false });
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  const showResult = (result: FormResult = ""): void => {
    setLast({ isGood: typeof result !== "string" });
    setText(typeof result === "string" ? result : result.good);
  };
  return [
    text !== "" && (
      <p ref={box} class={last.isGood ? "message good" : "message"}>
        {text}
      </p>
    ),
    showResult,
  ];
}

const COPIED_MS = 5000;

interface CopyButtonProps {
  readonly text: string;
  readonly label: string;
  readonly showsText?: boolean;
  readonly isPrimary?: boolean;
  /** Uses the device's share sheet, where there is one. */
  readonly usesShareSheet?: boolean;
}

/** Copies text. Some browsers refuse to, and then the text is shown. */
export function CopyButton({
  text,
  label,
  showsText,
  isPrimary,
  usesShareSheet,
}: CopyButtonProps): JSX.Element {
  const [message, showResult] = useFormMessage();
  const [hasFailed, setFailed] = useState(false);
  const timer = useRef(0);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      showResult({ good: usesShareSheet ? "Copied. Paste it where you like." : "Copied." });
      clearTimeout(timer.current);
      timer.current = setTimeout(showResult, COPIED_MS);
    } catch {
      setFailed(true);
      showResult("This browser would not copy it. Select the text and copy it yourself.");
    }
  };
  // An AbortError only means that the player closed the sheet.
  const share = (): Promise<void> =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  return (
    <>
      {(showsText || hasFailed) && (
        <textarea readOnly aria-label="Text to copy" rows={3} translate={false} value={text} />
      )}
      <Button
        class={isPrimary ? "main" : undefined}
        onClick={usesShareSheet && "share" in navigator ? share : copy}
      >
        {label}
      </Button>
      {message}
    </>
  );
}

/** A button that does not submit its form. */
export function Button(props: ComponentProps<"button">): JSX.Element {
  return <button type="button" {...props} />;
}

interface RulesFormProps {
  /** The result of validating the fields as they are now. */
  readonly rules: Checked<Rules>;
  readonly action: string;
  readonly children: ComponentChildren;
  onChoose(rules: Rules): void;
}

/** An error shows once the form has been submitted, and for as long as it still applies. */
export function RulesForm({ rules, action, children, onChoose }: RulesFormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const message = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => message.current?.scrollIntoView({ block: "nearest" }), [problem]);
  const submit = (event: Event): void => {
    event.preventDefault();
    setProblem(rules.ok ? "" : rules.reason);
    if (rules.ok) onChoose(rules.value);
    else announce(rules.reason);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <button type="submit">{action}</button>
      {!rules.ok && rules.reason === problem && (
        <p class="message" ref={message}>
          {problem}
        </p>
      )}
    </form>
  );
}

/** Hands text to the browser, which saves it as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
