// "Check my notes": the coach compares the notepad's marks with the clues.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NotesCheck } from "../../../coach/check-notes.js";
import type { Rules, Turn } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { type Coach, useCoach } from "../../worker/client.js";
import { keepFocus } from "../controls/focus.js";
import { Button } from "../controls/forms.js";
import { announce } from "../text/announce.js";
import { GameParagraph, ReasonList } from "../text/game-text.js";

interface NotesChecker {
  readonly coach: Coach;
  /** Null until it is asked for, and again once the notes or the clues change. */
  readonly result: NotesCheck | null;
  readonly hasNotes: boolean;
  check(): void;
  clear(): void;
}

/** The reasons against one wrong mark can be a whole solution, so homework does without them. */
export function useNotesCheck(
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
  hidesReasons?: boolean,
): NotesChecker {
  const coach = useCoach();
  const [last, setLast] = useState<{ inputsKey: string; result: NotesCheck } | null>(null);
  const inputsKey = JSON.stringify([rules, turns, notes]);
  const check = (): void =>
    coach.ask("checkNotes", [rules, turns, notes], (found) => {
      const result = hidesReasons ? { ...found, reasons: [] } : found;
      setLast({ inputsKey, result });
      const lines = result.reasons.flatMap((reason) => [reason, ...(reason.inner ?? [])]);
      announce(result.text, ...lines.map((line) => line.text));
    });
  const result = last?.inputsKey === inputsKey ? last.result : null;
  return { coach, result, hasNotes: notes.length > 0, check, clear: () => setLast(null) };
}

export function CheckButton({ hasNotes, check }: NotesChecker): JSX.Element | null {
  if (!hasNotes) return null;
  return (
    <Button onMouseDown={keepFocus} onClick={check}>
      Check my notes
    </Button>
  );
}

export function CheckResult({ rules, result }: { rules: Rules; result: NotesCheck }): JSX.Element {
  const lead = result.reasons.length > 0 ? " Here is why:" : "";
  return (
    <div class={result.verdict === "right" ? "message success" : "message"}>
      <GameParagraph rules={rules} text={result.text + lead} />
      <ReasonList rules={rules} reasons={result.reasons} />
    </div>
  );
}
