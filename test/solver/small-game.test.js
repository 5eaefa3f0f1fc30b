import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { makeRules } from "../../src/index.js";
import { evaluate } from "../../src/solver/advice.js";
import { secretsThatFit } from "../../src/solver/candidates.js";
import { ExactSolver } from "../../src/solver/exact-solver.js";
import { sizeOf } from "../../src/solver/packed-numbers.js";
import { anyGame } from "../support/arbitrary.js";

const rules = makeRules();
const games = fc
  .sample(anyGame(fc.constant(rules), 4), 60)
  .filter(({ turns }) => turns.length >= 2);
const evaluateLast = (evaluator, { turns }) =>
  evaluator(rules, turns.slice(0, -1), turns.at(-1).guess);

test("the shared search gives the totals of a search made for one position alone", () => {
  expect(games.length).toBeGreaterThan(20);
  for (const game of games) {
    const earlier = game.turns.slice(0, -1);
    const secrets = secretsThatFit(rules, earlier);
    const guesses = earlier.map((turn) => turn.guess);
    const alone = ExactSolver.create(rules, secrets, guesses, 1e7);
    const all = [...Array(sizeOf(secrets)).keys()];
    const totalWith = (guess) => alone.totalWith(all, [], guess, Infinity);
    const { guess, total, playedTotal } = evaluateLast(evaluate, game);
    const least = alone.best(all, [], Infinity).total;
    expect([total, totalWith(guess), playedTotal]).toEqual([
      least,
      least,
      totalWith(game.turns.at(-1).guess),
    ]);
  }
});

test("which of several best guesses is named does not depend on what was searched before", async () => {
  vi.resetModules();
  const fresh = await import("../../src/solver/advice.js");
  const backwards = games.toReversed().map((game) => evaluateLast(fresh.evaluate, game));
  expect(backwards.toReversed()).toEqual(games.map((game) => evaluateLast(evaluate, game)));
});
