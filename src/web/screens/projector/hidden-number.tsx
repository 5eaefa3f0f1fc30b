// A number that is entered while others watch.

import type { JSX } from "preact";
import type { Rules } from "../../../game/types.js";
import { validateHiddenSecret } from "../../../game/validate.js";
import { Board } from "../../components/board/board.js";
import { Keypad, useEntry } from "../../components/board/keypad.js";
import { useMessage } from "../../components/text/announce.js";

interface HiddenNumberProps {
  readonly rules: Rules;
  readonly label: string;
  readonly action: string;
  onSecret(secret: string): void;
}

export function HiddenNumber({ rules, label, action, onSecret }: HiddenNumberProps): JSX.Element {
  const [problem, setProblem] = useMessage();
  const entry = useEntry({
    rules,
    label,
    isHidden: true,
    onEnter(text) {
      const secret = validateHiddenSecret(rules, text);
      setProblem(secret.ok ? "" : secret.reason);
      if (secret.ok) onSecret(secret.value);
    },
  });
  return (
    <div class="stack">
      <Board rules={rules} turns={[]} label="What is typed" rows={1} entry={entry} />
      <Keypad entry={entry} action={action} />
      {problem !== "" && entry.shown === "" && <p class="message">{problem}</p>}
    </div>
  );
}
