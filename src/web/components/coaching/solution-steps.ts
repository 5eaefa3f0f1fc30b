// Splits a solution into the steps that a Stepper shows: one sentence each, with the grid after it.

import type { Rules } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { describeFacts } from "../../../logic/wording/phrases.js";
import type { Reason } from "../../../logic/wording/reasons.js";

export interface SolutionStep {
  readonly text: string;
  /** The guesses whose clues the line uses. */
  readonly because: readonly string[];
  /** All that is settled by now. */
  readonly shown: readonly Fact[];
  /** What this line adds. */
  readonly highlighted: readonly Fact[];
  /** Pencil marks. Only a what-if has them, and the first is what it supposes. */
  readonly supposed: readonly Fact[];
  /** How many of the reasons have been explained in full. */
  readonly completedReasons: number;
}

/** `ending` is the last line, such as the one that names the answer. */
export function solutionSteps(
  rules: Rules,
  reasons: readonly Reason[],
  ending: string,
): SolutionStep[] {
  const steps: SolutionStep[] = [];
  let shown: readonly Fact[] = [];
  for (const [
    completedReasons,
    { text, because, facts, suppose, inner = [] },
  ] of reasons.entries()) {
    if (suppose) {
      let supposed = [suppose];
      steps.push({ text, because: [], shown, highlighted: supposed, supposed, completedReasons });
      for (const { text, because, facts } of inner) {
        supposed = [...supposed, ...facts];
        steps.push({ text, because, shown, highlighted: facts, supposed, completedReasons });
      }
    }
    shown = [...shown, ...facts];
    const line = suppose
      ? `Rub out the pencil marks. Now we know that ${describeFacts(rules, facts)}.`
      : text;
    steps.push({
      text: line,
      because,
      shown,
      highlighted: facts,
      supposed: [],
      completedReasons: completedReasons + 1,
    });
  }
  const last = {
    text: ending,
    because: [],
    shown,
    highlighted: [],
    supposed: [],
    completedReasons: reasons.length,
  };
  return [...steps, last];
}
