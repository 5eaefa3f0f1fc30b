// Buttons and forms that several screens share.
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useMessage } from "../text/announce.js";

/** A button that does not submit its form. */
export function Button(props: ComponentProps<"button">): JSX.Element {
  return <button type="button" {...props} />;
}

/** The message to show, if any. A plain string is an error. */
export type FormResult = string | { readonly success: string } | undefined;

interface FormProps {
  readonly class: string;
  /** The label of the submit button. */
  readonly action: string;
  readonly children: ComponentChildren;
  onSubmit(): FormResult;
}

/** Its message stays until a field is changed. */
export function Form(props: FormProps): JSX.Element {
  const [message, showResult] = useFormMessage();
  const submit = (event: Event): void => {
    event.preventDefault();
    showResult(props.onSubmit());
  };
  return (
    <form class={props.class} onSubmit={submit} onInput={() => showResult("")}>
      {props.children}
      <button type="submit">{props.action}</button>
      {message}
    </form>
  );
}

interface TextFormProps {
  readonly label: string;
  readonly action: string;
  readonly kind?: "number" | "text" | "code";
  readonly initial?: string;
  readonly autoFocus?: boolean;
  onSubmit(text: string): FormResult;
}

export function TextForm(props: TextFormProps): JSX.Element {
  const { label, action, kind = "number", initial = "", autoFocus, onSubmit } = props;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);
  const submit = (): FormResult => {
    const field = input.current as HTMLInputElement;
    field.select();
    return onSubmit(field.value);
  };
  return (
    <Form class="row" action={action} onSubmit={submit}>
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
    </Form>
  );
}

interface ChoiceFormProps {
  readonly label: string;
  readonly action: string;
  readonly names: readonly string[];
  onSubmit(name: string): FormResult;
}

/** Nothing is chosen at first, so that a stray press does nothing. */
export function ChoiceForm({ label, action, names, onSubmit }: ChoiceFormProps): JSX.Element {
  const [chosen, setChosen] = useState("");
  return (
    <Form
      class="row"
      action={action}
      onSubmit={() => (chosen ? onSubmit(chosen) : "Choose a name first.")}
    >
      <label>
        {label}
        <select
          translate={false}
          value={chosen}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {["", ...names].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </Form>
  );
}

function useFormMessage(): [
  message: JSX.Element | false,
  showResult: (showResult: FormResult) => void,
] {
  const [text, setText] = useMessage();
  // A new object each time, so that a repeated message is scrolled into view again.
  const [last, setLast] = useState({ isSuccess: false });
  const box = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  const showResult = (result: FormResult = ""): void => {
    setLast({ isSuccess: typeof result !== "string" });
    setText(typeof result === "string" ? result : result.success);
  };
  return [
    text !== "" && (
      <p ref={box} class={last.isSuccess ? "message success" : "message"}>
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
export function CopyButton(props: CopyButtonProps): JSX.Element {
  const { text, label, showsText, isPrimary, usesShareSheet } = props;
  const [message, showResult] = useFormMessage();
  const [hasFailed, setFailed] = useState(false);
  const timer = useRef(0);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      showResult({ success: usesShareSheet ? "Copied. Paste it where you like." : "Copied." });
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
        class={isPrimary ? "primary" : undefined}
        onClick={usesShareSheet && "share" in navigator ? share : copy}
      >
        {label}
      </Button>
      {message}
    </>
  );
}

/** Hands text to the browser, which saves it as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
