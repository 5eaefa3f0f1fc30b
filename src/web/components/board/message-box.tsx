// A box of fixed size for hints and errors, so that showing one moves nothing else.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepFocus } from "../controls/focus.js";
import { Button } from "../controls/forms.js";

interface MessageBoxProps {
  /** Changes with each new message. It is "" for a standing text, such as the instructions. */
  readonly messageKey: string;
  /** A button in the corner of the box, such as Hint. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A message that does not fit expands over what lies below, until the player presses OK. */
export function MessageBox({ messageKey, action, children }: MessageBoxProps): JSX.Element {
  const content = useRef<HTMLDivElement>(null);
  const [expandedKey, setExpandedKey] = useState<string | null>(null);
  const isExpanded = expandedKey === messageKey;
  useLayoutEffect(() => {
    const box = content.current as HTMLElement;
    box.scrollTo(0, 0);
    setExpandedKey(
      messageKey !== "" && box.scrollHeight > box.clientHeight + 2 ? messageKey : null,
    );
  }, [messageKey]);
  useLayoutEffect(() => {
    if (messageKey !== "") content.current?.scrollIntoView({ block: "nearest" });
  }, [messageKey, isExpanded]);
  const classes = isExpanded ? "message-content expanded" : "message-content";
  return (
    <div class="message-box">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class={classes} ref={content} tabIndex={0}>
        {action && <div class="action">{action}</div>}
        <div key={messageKey}>{children}</div>
        {isExpanded && (
          <Button onMouseDown={keepFocus} onClick={() => setExpandedKey(null)}>
            OK
          </Button>
        )}
      </div>
    </div>
  );
}
