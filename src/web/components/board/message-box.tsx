// Room that is kept beside the board for whatever is said, so that saying it moves nothing.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { keepFocus } from "../controls/forms.js";

interface TalkProps {
  /** Changes when something new is said. It is "" for a standing text, such as the task. */
  readonly topic: string;
  /** A button that asks for more. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** News that is too long for the room unrolls over what lies below, until it has been read. */
export function MessageBox({ topic, action, children }: TalkProps): JSX.Element {
  const said = useRef<HTMLDivElement>(null);
  const [unrolled, setUnrolled] = useState<string | null>(null);
  const isUnrolled = unrolled === topic;
  useLayoutEffect(() => {
    const box = said.current as HTMLElement;
    box.scrollTo(0, 0);
    setUnrolled(topic !== "" && box.scrollHeight > box.clientHeight + 2 ? topic : null);
  }, [topic]);
  useLayoutEffect(() => {
    if (topic !== "") said.current?.scrollIntoView({ block: "nearest" });
  }, [topic, isUnrolled]);
  return (
    <div class="talk">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class={isUnrolled ? "said unrolled" : "said"} ref={said} tabIndex={0}>
        {action && <div class="action">{action}</div>}
        <div key={topic}>{children}</div>
        {isUnrolled && (
          <Button onMouseDown={keepFocus} onClick={() => setUnrolled(null)}>
            OK
          </Button>
        )}
      </div>
    </div>
  );
}
