import { fitsTurn, writeTurn } from "../../game/clue.js";
import type { Rules, Turn } from "../../game/types.js";
import { allClaims, type Fact, holdsFor } from "../../logic/facts.js";
import { addWithSupport, Knowledge } from "../../logic/proof.js";
import { costOf, Reasoner } from "../../logic/reasoner.js";
import { describeFacts } from "../../logic/wording/phrases.js";
import type { Move } from "./positions.js";

/** What was already known that shows a guess is not the secret. Null if it could be the secret. */
export function knownAgainst({ rules, guess, from: { turns }, wasTried }: Move): string | null {
  if (wasTried) return "you had tried it before";
  const misfit = turns.find((turn) => !fitsTurn(rules, guess, turn));
  if (misfit === undefined) return null;
  const ignored = ignoredFact(rules, turns, guess);
  if (ignored === null) return `it does not fit "${writeTurn(rules, misfit)}"`;
  const source = ignored.from.length === 1 ? `"${writeTurn(rules, ignored.from[0])}"` : "the clues";
  return `${source} had shown that ${describeFacts(rules, [ignored.fact])}`;
}

/** The plainest fact against a guess that one clue at a time shows, and the clues that show it. */
export function ignoredFact(
  rules: Rules,
  turns: readonly Turn[],
  guess: string,
): { fact: Fact; from: Turn[] } | null {
  const known = new Knowledge(rules);
  new Reasoner(rules, turns).runOut(known, 0);
  const [plainest] = allClaims(rules)
    .flatMap((claim) => known.get(claim) ?? [])
    .filter(({ stated }) => !holdsFor(guess, stated))
    .map(({ stated, step }) => ({ fact: stated, steps: [...addWithSupport(step)] }))
    .sort((one, other) => costOf(one.steps) - costOf(other.steps));
  if (plainest === undefined) return null;
  const from = plainest.steps.flatMap((step) => (step.kind === "count" ? step.count.turns : []));
  return { fact: plainest.fact, from: [...new Set(from)] };
}
