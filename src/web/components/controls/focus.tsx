// Keeping the keyboard focus somewhere useful while the screen changes.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The topmost dialog, or else the whole page. */
export function activeLayer(): Element {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** Takes the focus when it appears, for when the button that was pressed has gone away. */
export function AutoFocus({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1} class="auto-focus">
      {children}
    </div>
  );
}

/** For onMouseDown: the click works, but the focus stays where it was. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

/** For every click: if the clicked button was removed, this focuses the nearest useful control. */
export function restoreLostFocus({ target }: Event): void {
  const section = (target as Element).closest("section");
  requestAnimationFrame(() => {
    if ((target as Element).isConnected || document.activeElement !== document.body) return;
    const next =
      activeLayer().querySelector(".keypad input:enabled") ??
      (section?.isConnected ? section.querySelector("button") : null) ??
      document.querySelector("main");
    (next as HTMLElement).focus({ preventScroll: true });
  });
}
