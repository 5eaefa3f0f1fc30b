// The game the other way round: a person has the secret, and the computer guesses.
import { type Checked, refuse } from "../game/checked.js";
import { type Clue, fitsTurn, parseClue, printClue, scoreGuess, type Turn } from "../game/clue.js";
import { gameStatus } from "../game/game.js";
import type { Rules } from "../game/rules.js";
import { plural } from "../game/words.js";
import { weigh } from "../solver/advice.js";
import { countCandidates } from "../solver/candidates.js";
import { describeConflict, findConflict } from "./conflict.js";
import { caveatFor } from "./hint.js";

export type LeadMove =
  | { readonly kind: "guess"; readonly guess: string; readonly caveat: string | null }
  | { readonly kind: "conflict" | "end"; readonly message: string };

/** What the computer says after the clues so far. */
export function nextLeadMove(rules: Rules, turns: readonly Turn[]): LeadMove {
  const conflict = findConflict(rules, turns);
  if (conflict.length > 0)
    return { kind: "conflict", message: `Hmm. ${describeConflict(conflict)}` };
  const status = gameStatus({ rules, turns });
  if (status === "won")
    return { kind: "end", message: `I got it in ${plural(turns.length, "guess")}!` };
  if (status === "lost") return { kind: "end", message: "I am out of guesses. You win!" };
  const { guess, basis } = weigh(rules, turns);
  return { kind: "guess", guess, caveat: caveatFor(basis) };
}

/** Refuses a clue that this guess could not get from any secret. */
export function validateClue(rules: Rules, guess: string, text: string): Checked<Clue> {
  const clue = parseClue(rules, text);
  if (!clue.ok || countCandidates(rules, [{ guess, clue: clue.value }]) > 0) return clue;
  return refuse(`No number can give ${printClue(clue.value)} for ${guess}. Please look again.`);
}

/** A sentence for each clue that is wrong for this secret. */
export function describeWrongClues(rules: Rules, turns: readonly Turn[], secret: string): string[] {
  return turns
    .filter((turn) => !fitsTurn(rules, secret, turn))
    .map(
      ({ guess, clue }) =>
        `For ${guess} you said ${printClue(clue)}, but with ${secret} it is ${printClue(scoreGuess(rules, secret, guess))}.`,
    );
}
