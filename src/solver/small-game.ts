// In a game of up to 3 digits, all positions share one solver, and so its cache. Games that open
// with 123 and with 789 differ only in the names of the digits, so digits are relabelled first.
import { bansLeadingZero, digitsInPlay, sameRules, withoutWords } from "../game/rules.js";
import type { Rules, Turn } from "../game/types.js";
import { allSecrets } from "./candidates.js";
import { type BestGuess, ExactSolver, type PositionSolver } from "./exact-solver.js";
import { allIndexes, sizeOf } from "./packed-numbers.js";
import { fitTest } from "./scorers.js";

const MAX_SOLVERS = 4;
const MAX_CACHED = 20_000;

interface SharedSolver {
  readonly rules: Rules;
  readonly solver: ExactSolver;
  readonly cache: Map<string, BestGuess | null>;
}

let solvers: SharedSolver[] = [];

/** Null if the game is not small. */
export function smallGameSolver(rules: Rules, turns: readonly Turn[]): PositionSolver | null {
  if (rules.digits > 3) return null;
  const { solver, cache } = sharedSolver(withoutWords(rules));
  const earlier = turns.map((turn) => turn.guess);
  const labels = labelsByFirstUse(rules, earlier);
  const originals = new Map([...labels].map(([digit, label]) => [label, digit]));
  const relabelled = turns.map(({ guess, clue }) => ({ guess: relabel(guess, labels), clue }));
  const guesses = relabelled.map((turn) => turn.guess);
  const secrets = allSecrets(rules);
  const tests = relabelled.map((turn) => fitTest(rules, turn));
  const group = allIndexes(sizeOf(secrets)).filter((at) => tests.every((fit) => fit(secrets, at)));
  return {
    best(limit): BestGuess | null {
      const key = JSON.stringify([relabelled, limit]);
      const best = cache.get(key) ?? solver.best(group, guesses, limit);
      if (cache.size >= MAX_CACHED) cache.clear();
      cache.set(key, best);
      return best && { guess: relabel(best.guess, originals), total: best.total };
    },
    totalWith(guess, limit): number | null {
      // The guess may bring in new digits, and those can be relabelled too.
      const allLabels = labelsByFirstUse(rules, [...earlier, guess]);
      return solver.totalWith(group, guesses, relabel(guess, allLabels), limit);
    },
  };
}

function sharedSolver(rules: Rules): SharedSolver {
  const known = solvers.find((shared) => sameRules(shared.rules, rules));
  if (known) return known;
  // There are at most a thousand secrets and a thousand guesses, so the table always fits.
  const solver = ExactSolver.create(rules, allSecrets(rules), [], 1000 * 1000) as ExactSolver;
  solvers = [{ rules, solver, cache: new Map() }, ...solvers].slice(0, MAX_SOLVERS);
  return solvers[0];
}

/** The first digit that was guessed gets the lowest label, and so on. */
function labelsByFirstUse(rules: Rules, guesses: readonly string[]): Map<string, string> {
  // 0 cannot swap labels with another digit if it may not come first.
  const digits = digitsInPlay(rules).slice(bansLeadingZero(rules) ? 1 : 0);
  const inOrder = new Set(
    [...guesses.join(""), ...digits].filter((digit) => digits.includes(digit)),
  );
  return new Map([...inOrder].map((digit, index) => [digit, digits[index]]));
}

function relabel(number: string, labels: ReadonlyMap<string, string>): string {
  return [...number].map((digit) => labels.get(digit) ?? digit).join("");
}
