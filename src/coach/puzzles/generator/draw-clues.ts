// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
// One attempt at a list of clues for a puzzle.
import { scoreGuess } from "../../../game/clue.js";
import { type Random, randomBelow } from "../../../game/random.js";
import { pickSecret } from "../../../game/secret.js";
import type { Rules, Turn } from "../../../game/types.js";
import { validateGuess } from "../../../game/validate.js";
import { type SecretSet, withoutSpares } from "../../secret-set.js";
import { type Evidence, gatherEvidence } from "./deduce.js";
import { allFacts } from "./fact-masks.js";

const MOST_DRAWS = 300;

/**
 * Adds clues until only the answer fits, then drops those that are not needed. With a `lean` above
 * 0, each clue is the plainest of that many more random ones. Below 0 it is the least plain.
 */
export function drawClues(
  rules: Rules,
  all: SecretSet,
  answer: string,
  lean: number,
  random: Random,
): Evidence[] | null {
  const choices = 1 + Math.abs(lean);
  const turns: Turn[] = [];
  let candidates = all;
  /** The secrets that are left for someone who looks at one clue at a time. */
  let seeming = all;
  let offers: { turn: Turn; left: SecretSet; size: number }[] = [];
  for (let draw = 0; candidates.size > 1; draw++) {
    // A list that is well over the limit on guesses will not shrink back under it.
    if (draw === MOST_DRAWS * choices || turns.length > (rules.maxGuesses ?? Infinity) + 1)
      return null;
    const guess = drawGuess(rules, answer, rules.hard ? candidates : seeming, lean > 0, random);
    if (guess === answer || !validateGuess(rules, guess, turns).ok) continue;
    const turn = { guess, clue: scoreGuess(rules, answer, guess) };
    const fits = seeming.fitting(turn);
    if (candidates.allPass(fits)) continue;
    const left =
      choices > 1 ? keepPlainFacts(rules, seeming, seeming.where(fits)) : seeming.where(fits);
    offers.push({ turn, left, size: left.size });
    if (offers.length < choices) continue;
    const best = offers.reduce((one, other) => (other.size * lean < one.size * lean ? other : one));
    offers = [];
    turns.push(best.turn);
    candidates = candidates.where(candidates.fitting(best.turn));
    seeming = best.left;
  }
  return withoutSpares(gatherEvidence(all, turns), (kept) => all.where(...kept).size === 1);
}

/** The part of `set` that agrees with every simple fact about `fit`. */
function keepPlainFacts(rules: Rules, set: SecretSet, fit: SecretSet): SecretSet {
  return set.where(...allFacts(rules).filter((fact) => fit.allPass(fact) && !set.allPass(fact)));
}

/** Guesses look like secrets. Those near the answer tend to give plainer clues. */
function drawGuess(
  rules: Rules,
  answer: string,
  likely: SecretSet,
  leansEasy: boolean,
  random: Random,
): string {
  const source = rules.hard ? 1 : leansEasy ? randomBelow(random, rules.digits > 3 ? 3 : 2) : 0;
  if (source === 0) return pickSecret(rules, random);
  if (source === 1) {
    const some = likely.some(32, random());
    return some[randomBelow(random, some.length)];
  }
  const digits = [...answer];
  return Array.from(answer, () => digits.splice(randomBelow(random, digits.length), 1)[0]).join("");
}
