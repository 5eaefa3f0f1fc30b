import { valueOrThrow } from "../../../game/checked.js";
import { sameClue, type Turn } from "../../../game/clue.js";
import { makeRules } from "../../../game/rules.js";
import { validateGuess } from "../../../game/validate.js";
import { allClues, type Leading, tellNumber } from "../../../sitting/leading.js";
import { insist, type Memory } from "../../storage/remembered.js";

/** Null until the first clue is given. */
export const LEADING: Memory<Leading | null> = {
  name: "lead",
  scope: "browser",
  read(stored: unknown): Leading | null {
    if (stored === null) return null;
    const { rules: options, turns, told } = stored as Leading;
    const rules = makeRules(options);
    const isTurn = ({ guess, clue }: Turn): boolean =>
      typeof guess === "string" &&
      valueOrThrow(validateGuess(rules, guess)) === guess &&
      allClues(rules).some((each) => sameClue(each, clue));
    insist(turns.every(isTurn));
    if (told === undefined) return { rules, turns };
    insist(typeof told === "string");
    return valueOrThrow(tellNumber({ rules, turns }, told));
  },
};
