import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Checked } from "../../../game/checked.js";
import type { Rules } from "../../../game/types.js";
import { announce } from "../../components/text/announce.js";

interface CheckedFormProps {
  /** What the fields come to just now. */
  readonly rules: Checked<Rules>;
  readonly action: string;
  readonly children: ComponentChildren;
  onChoose(rules: Rules): void;
}

/** A problem shows once the form has been sent, and for as long as it is still the problem. */
export function CheckedForm({ rules, action, children, onChoose }: CheckedFormProps): JSX.Element {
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
