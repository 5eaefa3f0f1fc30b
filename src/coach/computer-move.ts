// The game the other way round: a person has the secret, and the computer guesses.
import { type Checked, refuse } from "../game/checked.js";
import { type Clue, parseClue, printClue, sameClue, type Turn } from "../game/clue.js";
import { gameStatus } from "../game/game.js";
import type { Rules } from "../game/rules.js";
import { plural } from "../game/text.js";
import { weigh } from "../solver/advice.js";
import { allSecrets } from "../solver/candidates.js";
import { clueCode, decodeClue, packGuesses, sizeOf } from "../solver/numbers.js";
import { describeConflict, findConflict } from "./conflict.js";
import { caveatFor } from "./hint.js";

export type LeadMove =
  | {
      readonly kind: "guess";
      readonly guess: string;
      readonly clues: readonly Clue[];
      readonly caveat: string | null;
    }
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
  return { kind: "guess", guess, clues: possibleClues(rules, guess), caveat: caveatFor(basis) };
}

/** Refuses a clue that this guess could not get from any secret. */
export function validateClue(rules: Rules, guess: string, text: string): Checked<Clue> {
  const clue = parseClue(rules, text);
  if (!clue.ok || possibleClues(rules, guess).some((possible) => sameClue(possible, clue.value)))
    return clue;
  return refuse(`No number can give ${printClue(clue.value)} for ${guess}. Please look again.`);
}

/** The clues that some secret gives this guess, from Bagel up to the win. */
function possibleClues(rules: Rules, guess: string): Clue[] {
  const secrets = allSecrets(rules);
  const codes = new Set<number>();
  const packed = packGuesses([guess]);
  for (let secret = 0; secret < sizeOf(secrets); secret++)
    codes.add(clueCode(secrets, secret, packed, 0));
  const hits = (clue: Clue): number => clue.picos + clue.fermis;
  return [...codes]
    .map((code) => decodeClue(rules, code))
    .sort((one, other) => hits(one) - hits(other) || one.fermis - other.fermis);
}
