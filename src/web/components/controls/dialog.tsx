// Modal dialogs.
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
  const box = useRef<HTMLDialogElement>(null);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  useLayoutEffect(() => {
    const dialog = box.current as HTMLDialogElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>(".keypad input") ?? dialog).focus();
    // Screen readers hear nothing from outside a modal dialog.
    const announcer = document.getElementById("announcer") as HTMLElement;
    dialog.append(announcer);
    return () => {
      dialog.close();
      activeLayer().append(announcer);
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same for the keyboard
    <dialog
      ref={box}
      aria-label={title}
      tabIndex={-1}
      onCancel={onClose}
      onClick={({ target }) => target === box.current && onClose()}
    >
      <div class="card stack">
        <div class="title-row">
          <h2>{title}</h2>
          {!isQuestion && <Button onClick={onClose}>Close</Button>}
        </div>
        {children}
      </div>
    </dialog>
  );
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
