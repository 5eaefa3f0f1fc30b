// The game the other way round: a person has the secret, and the computer guesses.

import { describeConflict, findConflict } from "../coach/conflict.js";
import { caveatFor } from "../coach/hint.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { type Clue, fitsTurn, sameClue, scoreGuess, type Turn } from "../game/clue.js";
import { parseClue, printClue } from "../game/clue-words.js";
import { gameStatus } from "../game/game.js";
import type { Rules } from "../game/rules.js";
import { plural } from "../game/text.js";
import { validateSecret } from "../game/validate.js";
import { weigh } from "../solver/advice.js";
import { allSecrets } from "../solver/candidates.js";
import { clueCode, decodeClue, packGuesses, sizeOf } from "../solver/numbers.js";

export interface Leading {
  readonly rules: Rules;
  /** The computer's guesses, with the clues that the person gave. */
  readonly turns: readonly Turn[];
}

export type LeadMove =
  | {
      readonly kind: "guess";
      readonly guess: string;
      readonly clues: readonly Clue[];
      readonly caveat: string | null;
    }
  | { readonly kind: "conflict" | "end"; readonly message: string };

export function startLeading(rules: Rules): Leading {
  return { rules, turns: [] };
}

export function giveClue(leading: Leading, guess: string, clue: Clue): Leading {
  return { ...leading, turns: [...leading.turns, { guess, clue }] };
}

export function undoClue(leading: Leading): Checked<Leading> {
  if (leading.turns.length === 0) return refuse("There is no clue to take back yet.");
  return accept({ ...leading, turns: leading.turns.slice(0, -1) });
}

/** The person tells their number. Gives a sentence for each clue that was wrong for it. */
export function findSlips({ rules, turns }: Leading, text: string): Checked<string[]> {
  const secret = validateSecret(rules, text);
  if (!secret.ok) return secret;
  const slips = turns.filter((turn) => !fitsTurn(rules, secret.value, turn));
  return accept(
    slips.map(({ guess, clue }) => {
      const right = printClue(scoreGuess(rules, secret.value, guess));
      return `For ${guess} you said ${printClue(clue)}, but with ${secret.value} it is ${right}.`;
    }),
  );
}

/** What the computer says after the clues so far. */
export function nextLeadMove({ rules, turns }: Leading): LeadMove {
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
