// The game the other way round: a person has the secret, and the computer guesses.

import { describeConflict, findConflict } from "../coach/conflict.js";
import { caveatFor } from "../coach/hint.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { isWin, sameClue, scoreGuess, writeClue } from "../game/clue.js";
import { clueFormatOf } from "../game/clue-formats.js";
import { gameStatus } from "../game/game.js";
import { plural } from "../game/text.js";
import type { Clue, Rules, Turn } from "../game/types.js";
import { validateSecret } from "../game/validate.js";
import { evaluate } from "../solver/advice.js";
import { allSecrets } from "../solver/candidates.js";
import { packGuesses, sizeOf } from "../solver/packed-numbers.js";
import { scorerOf } from "../solver/scorers.js";

export interface Leading {
  readonly rules: Rules;
  /** The computer's guesses, with the clues that the person gave. */
  readonly turns: readonly Turn[];
  /** The secret, once the person reveals it. It is used to check clues, never to choose a guess. */
  readonly told?: string;
}

/** A clue that is wrong for the revealed secret. */
export interface WrongClue {
  readonly index: number;
  readonly right: Clue;
  readonly text: string;
}

export type LeadMove =
  | { readonly kind: "guess"; readonly guess: string; readonly caveat: string | null }
  /** `conflicting` holds the indexes of turns that cannot all be true. */
  | { readonly kind: "conflict"; readonly message: string; readonly conflicting: readonly number[] }
  /** At "check" the guesses have run out, and the person wins if their number fits the clues. */
  | { readonly kind: "check" | "end"; readonly message: string };

export function startLeading(rules: Rules): Leading {
  return { rules, turns: [] };
}

export function giveClue({ rules, turns }: Leading, guess: string, clue: Clue): Leading {
  return { rules, turns: [...turns, { guess, clue }] };
}

export function undoClue({ rules, turns }: Leading): Checked<Leading> {
  if (turns.length === 0) return refuse("There is no clue to take back yet.");
  return accept({ rules, turns: turns.slice(0, -1) });
}

/** The later turns stay as they are. */
export function correctClue(leading: Leading, index: number, clue: Clue): Leading {
  const turns = leading.turns.map((turn, at) => (at === index ? { ...turn, clue } : turn));
  return { ...leading, turns };
}

export function revealSecret(leading: Leading, text: string): Checked<Leading> {
  const secret = validateSecret(leading.rules, text);
  return secret.ok ? accept({ ...leading, told: secret.value }) : secret;
}

export function findWrongClues({ rules, turns, told }: Leading): WrongClue[] {
  if (told === undefined) return [];
  return turns.flatMap(({ guess, clue }, index) => {
    const right = scoreGuess(rules, told, guess);
    const text = `For ${guess} you said ${writeClue(rules, clue)}, but with ${told} it is ${writeClue(rules, right)}.`;
    return sameClue(clue, right) ? [] : [{ index, right, text }];
  });
}

/** The computer's move, the guess that awaits a clue, and the clues that this guess can get. */
export function leadTurn(
  leading: Leading,
  indexBeingCorrected: number | null = null,
): { move: LeadMove; guess: string | null; possible: Clue[] } {
  const move = nextLeadMove(leading);
  const next = move.kind === "guess" ? move.guess : null;
  const guess = leading.turns[indexBeingCorrected ?? -1]?.guess ?? next;
  return { move, guess, possible: guess === null ? [] : possibleClues(leading.rules, guess) };
}

/** What the computer says after the clues so far. */
export function nextLeadMove(leading: Leading): LeadMove {
  const { rules, turns, told } = leading;
  const wrongClues = findWrongClues(leading);
  if (wrongClues.length > 0) {
    const message = `With ${told}, ${plural(wrongClues.length, "clue")} must change.`;
    return { kind: "conflict", message, conflicting: wrongClues.map(({ index }) => index) };
  }
  const conflict = findConflict(rules, turns);
  if (conflict.length > 0) {
    const conflicting = conflict.map((turn) => turns.indexOf(turn));
    return { kind: "conflict", message: `Hmm. ${describeConflict(rules, conflict)}`, conflicting };
  }
  // A correction can make an earlier guess the winning one.
  const needed = turns.findIndex(({ clue }) => isWin(rules, clue)) + 1;
  if (needed > 0) return { kind: "end", message: `I got it in ${plural(needed, "guess")}!` };
  if (gameStatus(leading) === "lost") {
    return told === undefined
      ? { kind: "check", message: "I am out of guesses. What was your number?" }
      : { kind: "end", message: `All your clues were right for ${told}. You win!` };
  }
  const { guess, basis } = evaluate(rules, turns);
  return { kind: "guess", guess, caveat: caveatFor(basis) };
}

/** Every mix of Picos and Fermis, from Bagel up to the win. */
export function allClues(rules: Rules): Clue[] {
  return clueFormatOf(rules).everyClue(rules.digits);
}

/** The clues that some secret gives this guess. */
function possibleClues(rules: Rules, guess: string): Clue[] {
  const secrets = allSecrets(rules);
  const scorer = scorerOf(rules);
  const codes = new Set<number>();
  const packed = packGuesses([guess]);
  for (let secret = 0; secret < sizeOf(secrets); secret++)
    codes.add(scorer.code(secrets, secret, packed, 0));
  return [...codes].map(scorer.decode);
}
