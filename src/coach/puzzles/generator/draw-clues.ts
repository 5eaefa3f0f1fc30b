// One random attempt at a list of clues that only the answer fits, and in which each clue is needed.
import { scoreGuess } from "../../../game/clue.js";
import { type Random, randomBelow } from "../../../game/random.js";
import { pickSecret } from "../../../game/secret.js";
import type { Rules, Turn } from "../../../game/types.js";
import { validateGuess } from "../../../game/validate.js";
import { dropRedundant, type Mask, type SecretSet } from "../../secret-set.js";
import { factMasks } from "./fact-masks.js";

export interface ClueMask extends Turn, Mask {}

const MAX_DRAWS = 300;

/**
 * With a `bias` above 0, each clue is the one of 1 + `bias` random ones that gives most away when
 * read by itself. Below 0, it is the one that gives least away. Null if the attempt fails.
 */
export function drawClues(
  rules: Rules,
  all: SecretSet,
  answer: string,
  bias: number,
  random: Random,
): ClueMask[] | null {
  const optionsPerClue = 1 + Math.abs(bias);
  const turns: Turn[] = [];
  let candidates = all;
  /** With a bias, this keeps all that seems possible to someone who reads one clue at a time. */
  let plausible = all;
  let options: { turn: Turn; mask: Mask; left: SecretSet; size: number }[] = [];
  for (let draw = 0; candidates.size > 1; draw++) {
    // A list that is well over the limit on guesses will not shrink back under it.
    if (draw === MAX_DRAWS * optionsPerClue || turns.length > (rules.maxGuesses ?? Infinity) + 1)
      return null;
    const guess = drawGuess(rules, answer, rules.hard ? candidates : plausible, bias > 0, random);
    if (guess === answer || !validateGuess(rules, guess, turns).ok) continue;
    const turn = { guess, clue: scoreGuess(rules, answer, guess) };
    const mask = plausible.maskFor(turn);
    if (candidates.allMatch(mask)) continue;
    const fitting = plausible.filter(mask);
    const left = bias === 0 ? fitting : filterByFacts(rules, plausible, fitting);
    options.push({ turn, mask, left, size: left.size });
    if (options.length < optionsPerClue) continue;
    const best = options.reduce((one, other) =>
      other.size * bias < one.size * bias ? other : one,
    );
    options = [];
    turns.push(best.turn);
    candidates = candidates.filter(best.mask);
    plausible = best.left;
  }
  const clues = turns.map((turn) => ({ ...turn, ...all.maskFor(turn) }));
  return dropRedundant(clues, (kept) => all.filter(...kept).size === 1);
}

/** The part of `set` that agrees with every fact that holds for all of `subset`. */
function filterByFacts(rules: Rules, set: SecretSet, subset: SecretSet): SecretSet {
  const facts = factMasks(rules).filter((fact) => subset.allMatch(fact) && !set.allMatch(fact));
  return set.filter(...facts);
}

/** Any secret, a likely one, or the answer shuffled. The last two tend to give easier clues. */
function drawGuess(
  rules: Rules,
  answer: string,
  likely: SecretSet,
  prefersEasy: boolean,
  random: Random,
): string {
  const source = rules.hard ? 1 : prefersEasy ? randomBelow(random, rules.digits > 3 ? 3 : 2) : 0;
  if (source === 0) return pickSecret(rules, random);
  if (source === 1) {
    const sample = likely.sample(32, random());
    return sample[randomBelow(random, sample.length)];
  }
  const digits = [...answer];
  return Array.from(answer, () => digits.splice(randomBelow(random, digits.length), 1)[0]).join("");
}
