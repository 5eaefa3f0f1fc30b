// Checks the marks on a player's notepad against the clues. It never looks at the secret.
import type { Rules, Turn } from "../game/types.js";
import { certainClaims } from "../logic/certain.js";
import { type Fact, holdsFor, not, toClaim } from "../logic/facts.js";
import { Knowledge } from "../logic/proof.js";
import { Reasoner } from "../logic/reasoner.js";
import { prove } from "../logic/shortest-proof.js";
import { describeFacts } from "../logic/wording/phrases.js";
import type { Reason } from "../logic/wording/reasons.js";
import { listCandidates, refuseLongGame } from "../solver/candidates.js";

export interface NotesCheck {
  /** A mark is "wrong" if the clues show the opposite, and "too soon" if they leave it open. */
  readonly verdict: "right" | "wrong" | "too soon";
  readonly mark: Fact | null;
  readonly text: string;
  /** Why a wrong mark is wrong. */
  readonly reasons: readonly Reason[];
}

export function checkNotes(
  rules: Rules,
  turns: readonly Turn[],
  notes: readonly Fact[],
): NotesCheck {
  refuseLongGame(turns);
  const certain = certainClaims(rules, turns);
  const youMarked = (mark: Fact): string => `You marked that ${describeFacts(rules, [mark])}`;
  const [wrong, ...alsoWrong] = notes.filter((mark) => certain.includes(not(toClaim(mark))));
  if (wrong) {
    const goal = not(toClaim(wrong));
    // The marks that are right need no proof, unless they alone say that this one is wrong.
    const right = notes.map(toClaim).filter((claim) => certain.includes(claim));
    const given = new Knowledge(rules).assume(right).isUndecided(goal) ? right : [];
    const task = { certain, goals: [goal], given, mustFinish: true };
    const reasons = prove(new Reasoner(rules, turns), task);
    const opening =
      alsoWrong.length > 0
        ? `${alsoWrong.length + 1} marks are wrong. Fix this one, then check again. `
        : "";
    const text = `${opening}${youMarked(wrong)}, but really ${describeFacts(rules, [goal])}.`;
    return { verdict: "wrong", mark: wrong, text, reasons };
  }
  const unproven = notes.find((mark) => !certain.includes(toClaim(mark)));
  if (unproven) {
    const example = listCandidates(rules, turns).find((number) => !holdsFor(number, unproven));
    const text = `${youMarked(unproven)}, but you cannot know that yet: ${example} fits all the clues.`;
    return { verdict: "too soon", mark: unproven, text, reasons: [] };
  }
  const text =
    notes.length === 0 ? "You have not marked anything yet." : "All your marks are right.";
  return { verdict: "right", mark: null, text, reasons: [] };
}
