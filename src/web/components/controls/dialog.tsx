// Modal dialogs. Safari 15.0 has no <dialog> element.
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { activeLayer } from "./focus.js";
import { Button } from "./forms.js";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** A question has its own buttons. Any other dialog gets a Close button. */
  readonly isQuestion?: boolean;
  onClose(): void;
}

export function Dialog({ title, children, isQuestion, onClose }: DialogProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => {
    if (!box.current?.contains(document.activeElement)) box.current?.focus();
    return () => opener?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (activeLayer() !== box.current) return;
      if (event.key === "Escape") onClose();
      if (event.key === "Tab") trapTab(box.current, event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    // biome-ignore lint/a11y: Escape does the same for the keyboard
    <div class="backdrop" onClick={(event) => event.target === event.currentTarget && onClose()}>
      <div class="card stack" role="dialog" aria-modal aria-label={title} tabIndex={-1} ref={box}>
        <div class="title-row">
          <h2>{title}</h2>
          {!isQuestion && <Button onClick={onClose}>Close</Button>}
        </div>
        {children}
      </div>
    </div>
  );
}

/** Tab must not leave the dialog. */
function trapTab(box: HTMLElement, event: KeyboardEvent): void {
  const stops = [
    ...box.querySelectorAll<HTMLElement>("a, button, input, select, summary, textarea"),
  ].filter((stop) => stop.matches("summary, :not(details:not([open]) *)"));
  if (event.shiftKey) stops.reverse();
  const here = document.activeElement;
  if (here !== stops.at(-1) && here !== box && box.contains(here)) return;
  event.preventDefault();
  stops[0]?.focus();
}

interface ConfirmDialogProps {
  readonly question: string;
  readonly yes: string;
  readonly no: string;
  onYes(): void;
  /** Called for either answer. */
  onClose(): void;
}

/** Asks before work is thrown away. The safe answer has the focus. */
export function ConfirmDialog({
  question,
  yes,
  no,
  onYes,
  onClose,
}: ConfirmDialogProps): JSX.Element {
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => safe.current?.focus(), []);
  const confirm = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={question} isQuestion onClose={onClose}>
      <div class="row">
        <Button class="primary" ref={safe} onClick={onClose}>
          {no}
        </Button>
        <Button onClick={confirm}>{yes}</Button>
      </div>
    </Dialog>
  );
}

type ConfirmButtonProps = Omit<ConfirmDialogProps, "onClose"> & ComponentProps<"button">;

/** A button that asks first. */
export function ConfirmButton({
  question,
  yes,
  no,
  onYes,
  ...button
}: ConfirmButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && <ConfirmDialog {...{ question, yes, no, onYes }} onClose={() => setOpen(false)} />}
    </>
  );
}
