// A box in front of the page. Safari 15.0 has no <dialog>.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button.js";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** A question has its own buttons. Any other box gets one that closes it. */
  readonly isQuestion?: boolean;
  onClose(): void;
}

/** Where the keyboard belongs: the box that is in front, or else the whole page. */
export function frontmost(): Element {
  return [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document.body;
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
      if (frontmost() !== box.current) return;
      if (event.key === "Escape") onClose();
      if (event.key === "Tab") goRound(box.current, event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  return (
    // biome-ignore lint/a11y: Escape does the same for the keyboard
    <div class="backdrop" onClick={(event) => event.target === event.currentTarget && onClose()}>
      <div class="card stack" role="dialog" aria-modal aria-label={title} tabIndex={-1} ref={box}>
        <div class="title">
          <h2>{title}</h2>
          {!isQuestion && <Button onClick={onClose}>Close</Button>}
        </div>
        {children}
      </div>
    </div>
  );
}

/** Tab must not leave the box. */
function goRound(box: HTMLElement, event: KeyboardEvent): void {
  const stops = [
    ...box.querySelectorAll<HTMLElement>("a, button, input, select, summary, textarea"),
  ].filter((stop) => stop.matches("summary, :not(details:not([open]) *)"));
  if (event.shiftKey) stops.reverse();
  const here = document.activeElement;
  if (here !== stops.at(-1) && here !== box && box.contains(here)) return;
  event.preventDefault();
  stops[0]?.focus();
}

interface AreYouSureProps {
  readonly question: string;
  readonly yes: string;
  readonly no: string;
  onYes(): void;
  /** Comes with either answer. */
  onClose(): void;
}

/** Asks before work is thrown away. The safe answer has the focus. */
export function ConfirmDialog({ question, yes, no, onYes, onClose }: AreYouSureProps): JSX.Element {
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => safe.current?.focus(), []);
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={question} isQuestion onClose={onClose}>
      <div class="row">
        <Button class="main" ref={safe} onClick={onClose}>
          {no}
        </Button>
        <Button onClick={agree}>{yes}</Button>
      </div>
    </Dialog>
  );
}
