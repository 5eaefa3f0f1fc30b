// For typing a secret while others watch. It shows dots in place of the digits.

import type { JSX } from "preact";
import type { Rules } from "../../../game/types.js";
import { validateHiddenSecret } from "../../../game/validate.js";
import { useMessage } from "../text/announce.js";
import { Board } from "./board.js";
import { Keypad, useNumberInput } from "./keypad.js";

interface SecretInputProps {
  readonly rules: Rules;
  readonly label: string;
  readonly action: string;
  onSecret(secret: string): void;
}

export function SecretInput({ rules, label, action, onSecret }: SecretInputProps): JSX.Element {
  const [problem, setProblem] = useMessage();
  const input = useNumberInput({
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
      <Board rules={rules} turns={[]} label="What is typed" rows={1} input={input} />
      <Keypad input={input} action={action} />
      {problem !== "" && input.shown === "" && <p class="message">{problem}</p>}
    </div>
  );
}
