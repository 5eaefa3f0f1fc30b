import * as v from "valibot";
import { valueOrThrow } from "../../../game/checked.js";
import { sameClue } from "../../../game/clue.js";
import { validateGuess } from "../../../game/validate.js";
import { allClues, type Leading, tellNumber } from "../../../session/leading.js";
import type { Memory } from "../../storage/remembered.js";
import { RULES } from "../../storage/schemas.js";

const CLUE = v.object({
  picos: v.number(),
  fermis: v.number(),
  places: v.optional(v.array(v.picklist(["pico", "fermi", "bagel"]))),
});

/** Null until the first clue is given. */
export const LEADING: Memory<Leading | null> = {
  name: "lead",
  scope: "browser",
  schema: v.pipe(
    v.object({
      rules: RULES,
      turns: v.array(v.object({ guess: v.string(), clue: CLUE })),
      told: v.optional(v.string()),
    }),
    v.check((leading) => hasLegalTurns(leading)),
    v.transform(({ told, ...leading }) =>
      told === undefined ? leading : valueOrThrow(tellNumber(leading, told)),
    ),
  ),
  initial: null,
};

function hasLegalTurns({ rules, turns }: Leading): boolean {
  return turns.every(
    ({ guess, clue }) =>
      valueOrThrow(validateGuess(rules, guess)) === guess &&
      allClues(rules).some((each) => sameClue(each, clue)),
  );
}
