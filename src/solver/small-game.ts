// In a game of up to 3 digits, all positions share one search, and so all that it has noted.

import { bansLeadingZero, digitsInPlay, sameRules, withoutWords } from "../game/rules.js";
import type { Rules, Turn } from "../game/types.js";
import { allSecrets } from "./candidates.js";
import type { Group } from "./clue-table.js";
import { ExactSolver } from "./exact-solver.js";
import { allIndexes, sizeOf } from "./packed-numbers.js";
import { fitTest } from "./scorers.js";
import type { Evaluation } from "./weighing.js";

const MOST_CELLS = 1_000_000;
const MOST_RULE_SETS = 4;
const MOST_REMEMBERED = 20_000;

interface Shared {
  readonly rules: Rules;
  readonly solver: ExactSolver;
  readonly best: Map<string, ReturnType<ExactSolver["best"]>>;
}

let shared: Shared[] = [];

export function isSmallGame(rules: Rules): boolean {
  return rules.digits <= 3;
}

export function proveInSmallGame(
  rules: Rules,
  turns: readonly Turn[],
  guessesLeft: number,
  played?: string,
): Evaluation | null {
  const { solver, best } = sharedFor(withoutWords(rules));
  const earlier = turns.map((turn) => turn.guess);
  const names = namesByFirstUse(rules, earlier);
  const renamed = turns.map(({ guess, clue }) => ({ guess: rename(guess, names), clue }));
  const guesses = renamed.map((turn) => turn.guess);
  const group = groupThatFits(rules, renamed);
  for (const [basis, limit] of [
    ["proof", guessesLeft],
    ["past the limit", Infinity],
  ] as const) {
    const key = JSON.stringify([renamed, limit]);
    if (best.size >= MOST_REMEMBERED) best.clear();
    const found = best.get(key) ?? solver.best(group, guesses, limit);
    best.set(key, found);
    if (found === null) continue;
    const oldNames = new Map([...names].map(([old, name]) => [name, old]));
    // The played guess may bring in new digits, and those can be renamed too.
    const tried = played && rename(played, namesByFirstUse(rules, [...earlier, played]));
    const playedTotal = tried ? solver.totalWith(group, guesses, tried, limit) : null;
    return { basis, guess: rename(found.guess, oldNames), total: found.total, playedTotal };
  }
  return null;
}

function sharedFor(rules: Rules): Shared {
  const known = shared.find((one) => sameRules(one.rules, rules));
  if (known) return known;
  // A thousand secrets and a thousand guesses always fit.
  const solver = ExactSolver.create(
    rules,
    allSecrets(rules),
    [],
    MOST_CELLS,
    () => {},
  ) as ExactSolver;
  shared = [{ rules, solver, best: new Map() }, ...shared].slice(0, MOST_RULE_SETS);
  return shared[0];
}

/** Games that open 123 and 789 are one game in disguise. Digits are renamed in order of first use. */
function namesByFirstUse(rules: Rules, guesses: readonly string[]): Map<string, string> {
  const digits = digitsInPlay(rules).slice(bansLeadingZero(rules) ? 1 : 0);
  const inOrder = new Set(
    [...guesses.join(""), ...digits].filter((digit) => digits.includes(digit)),
  );
  return new Map([...inOrder].map((digit, index) => [digit, digits[index]]));
}

function rename(number: string, names: ReadonlyMap<string, string>): string {
  return [...number].map((digit) => names.get(digit) ?? digit).join("");
}

function groupThatFits(rules: Rules, turns: readonly Turn[]): Group {
  const secrets = allSecrets(rules);
  const tests = turns.map((turn) => fitTest(rules, turn));
  return [...allIndexes(sizeOf(secrets))].filter((secret) =>
    tests.every((fits) => fits(secrets, secret)),
  );
}
