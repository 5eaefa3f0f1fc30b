// A box of fixed size for hints and errors, so that showing one moves nothing else.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepFocus } from "../controls/focus.js";
import { Button } from "../controls/forms.js";

interface MessageBoxProps {
  /** Changes with each new message. It is "" for a standing text, such as the instructions. */
  readonly messageKey: string;
  /** Buttons for the row above the box, such as Hint. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A message that does not fit expands over the notepad, until the player presses OK. */
export function MessageBox({ messageKey, action, children }: MessageBoxProps): JSX.Element {
  const content = useRef<HTMLDivElement>(null);
  const [expandedKey, setExpandedKey] = useState<string | null>(null);
  const isExpanded = expandedKey === messageKey;
  const firstKey = useRef(messageKey);
  useLayoutEffect(() => {
    const box = content.current as HTMLElement;
    box.scrollTo(0, 0);
    setExpandedKey(
      messageKey !== "" && box.scrollHeight > box.clientHeight + 2 ? messageKey : null,
    );
  }, [messageKey]);
  // A box that has only just appeared must not pull the page away from what the player is reading.
  useLayoutEffect(() => {
    if (messageKey !== "" && messageKey !== firstKey.current)
      content.current?.scrollIntoView({ block: "nearest" });
  }, [messageKey, isExpanded]);
  return (
    <>
      {action && <div class="actions">{action}</div>}
      <div class={isExpanded ? "message-box expanded" : "message-box"}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="message-content" ref={content} tabIndex={0}>
          <div key={messageKey}>{children}</div>
          {isExpanded && (
            <Button onMouseDown={keepFocus} onClick={() => setExpandedKey(null)}>
              OK
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
