// A solution as the moments that a stepper shows: one line each, and the grid after that line.
import type { Rules } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";
import { describeFacts } from "../../../logic/wording/phrases.js";
import type { Reason } from "../../../logic/wording/reasons.js";

export interface Moment {
  readonly text: string;
  /** The guesses whose clues the line uses. */
  readonly because: readonly string[];
  /** All that is settled by now. */
  readonly shown: readonly Fact[];
  /** What this line adds. */
  readonly lit: readonly Fact[];
  /** Pencil marks. Only a what-if has them, and the first is what it supposes. */
  readonly supposed: readonly Fact[];
  /** How many of the reasons have been told to their end. */
  readonly told: number;
}

/** `ending` is the last line, such as the one that names the answer. */
export function momentsOf(rules: Rules, reasons: readonly Reason[], ending: string): Moment[] {
  const moments: Moment[] = [];
  let shown: readonly Fact[] = [];
  for (const [told, { text, because, facts, suppose, inner = [] }] of reasons.entries()) {
    if (suppose) {
      let supposed = [suppose];
      moments.push({ text, because: [], shown, lit: supposed, supposed, told });
      for (const { text, because, facts } of inner) {
        supposed = [...supposed, ...facts];
        moments.push({ text, because, shown, lit: facts, supposed, told });
      }
    }
    shown = [...shown, ...facts];
    const line = suppose
      ? `Rub out the pencil marks. Now we know that ${describeFacts(rules, facts)}.`
      : text;
    moments.push({ text: line, because, shown, lit: facts, supposed: [], told: told + 1 });
  }
  const last = { text: ending, because: [], shown, lit: [], supposed: [], told: reasons.length };
  return [...moments, last];
}

/** The reasons as far as they go without showing the whole answer. */
export function shortOfTheAnswer(reasons: readonly Reason[], answer: string): readonly Reason[] {
  const placed = new Set<number | undefined>();
  const last = reasons.findIndex(({ facts }) => {
    for (const { status, place } of facts) if (status === "at") placed.add(place);
    return placed.size === answer.length;
  });
  return reasons.slice(0, last);
}
