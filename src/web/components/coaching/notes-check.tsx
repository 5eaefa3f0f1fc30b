// "Check my notes": the coach holds the marks against the clues.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NotesCheck } from "../../../coach/check-notes.js";
import type { Rules, Turn } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { type Coach, useCoach } from "../../worker/client.js";
import { Button } from "../controls/button.js";
import { keepFocus } from "../controls/forms.js";
import { announce } from "../text/announce.js";
import { GameText } from "../text/game-text.js";
import { ReasonList } from "./reason-list.js";

interface Checker {
  readonly coach: Coach;
  /** Null until it is asked for, and again once the notes or the clues change. */
  readonly result: NotesCheck | null;
  readonly hasNotes: boolean;
  check(): void;
  clear(): void;
}

/** The reasons against one wrong mark can be a whole solution, so homework does without them. */
export function useChecker(
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
  hidesReasons?: boolean,
): Checker {
  const coach = useCoach();
  const [last, setLast] = useState<{ question: string; result: NotesCheck } | null>(null);
  const question = JSON.stringify([rules, turns, notes]);
  const check = (): void =>
    coach.ask("checkNotes", [rules, turns, notes], (found) => {
      const result = hidesReasons ? { ...found, reasons: [] } : found;
      setLast({ question, result });
      const lines = result.reasons.flatMap((reason) => [reason, ...(reason.inner ?? [])]);
      announce(result.text, ...lines.map((line) => line.text));
    });
  const result = last?.question === question ? last.result : null;
  return { coach, result, hasNotes: notes.length > 0, check, clear: () => setLast(null) };
}

export function CheckButton({ hasNotes, check }: Checker): JSX.Element | null {
  if (!hasNotes) return null;
  return (
    <Button onMouseDown={keepFocus} onClick={check}>
      Check my notes
    </Button>
  );
}

export function CheckResult({ rules, result }: { rules: Rules; result: NotesCheck }): JSX.Element {
  const why = result.reasons.length > 0 ? " Here is why:" : "";
  return (
    <div class={result.verdict === "right" ? "message good" : "message"}>
      <p>
        <GameText rules={rules} text={result.text + why} />
      </p>
      <ReasonList rules={rules} reasons={result.reasons} />
    </div>
  );
}
