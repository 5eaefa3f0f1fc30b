import { fitsTurn, printClue, scoreGuess, type Turn } from "../game/clue.js";
import type { Rules } from "../game/rules.js";

/** A sentence for each of a leader's clues that is wrong for this secret. */
export function describeWrongClues(rules: Rules, turns: readonly Turn[], secret: string): string[] {
  return turns
    .filter((turn) => !fitsTurn(rules, secret, turn))
    .map(
      ({ guess, clue }) =>
        `For ${guess} you said ${printClue(clue)}, but with ${secret} it is ${printClue(scoreGuess(rules, secret, guess))}.`,
    );
}
