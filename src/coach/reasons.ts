// Finds what a reader needs to see why a deduction is right.

import type { Evidence } from "./puzzles/frozen/deduce.js";
import { type SecretSet, withoutSpares } from "./puzzles/frozen/secret-set.js";
import type { TestedFact } from "./puzzles/frozen/tested-facts.js";

export interface Link {
  readonly clue: Evidence;
  readonly fact: TestedFact;
}

/** "Suppose not. Then this clue gives that fact, ..., and then this clue is broken." */
export interface Chain {
  readonly links: readonly Link[];
  readonly broken: Evidence;
}

/** A longer chain is harder to follow than the clues themselves. */
const MOST_LINKS = 8;
const MOST_SECRETS_TO_CHASE = 20_000;

/** The known facts that `isEnough` cannot do without. The plainest ones are the last to go. */
export function neededFacts(
  known: readonly TestedFact[],
  about: string,
  isEnough: (facts: readonly TestedFact[]) => boolean,
): TestedFact[] {
  const needed = withoutSpares(
    known.toSorted((one, other) => plainness(one, about) - plainness(other, about)),
    isEnough,
  );
  return known.filter((fact) => needed.includes(fact));
}

/** `about` holds the digits that are being talked about. */
function plainness({ digit, status }: TestedFact, about: string): number {
  return ["not-at", "present", "absent", "at"].indexOf(status) + (about.includes(digit) ? 3.5 : 0);
}

/** The shortest way found from a false start to a broken clue, one clue at a time, or null. */
export function findContradiction(
  start: SecretSet,
  clues: readonly Evidence[],
  facts: readonly TestedFact[],
): Chain | null {
  if (start.size > MOST_SECRETS_TO_CHASE) return null;
  const chains = clues.flatMap(
    (_, first) => chase(start, [...clues.slice(first), ...clues.slice(0, first)], facts) ?? [],
  );
  const [shortest] = chains.sort((one, other) => one.links.length - other.links.length);
  return shortest !== undefined && shortest.links.length <= MOST_LINKS ? shortest : null;
}

function chase(
  start: SecretSet,
  clues: readonly Evidence[],
  facts: readonly TestedFact[],
): Chain | null {
  const links: Link[] = [];
  let left = start;
  for (let turn = 0, idle = 0; idle < clues.length; turn++) {
    const broken = clues.find((clue) => left.where(clue).isEmpty);
    if (broken !== undefined) return { links: neededLinks(start, links, broken), broken };
    const clue = clues[turn % clues.length];
    const fit = left.where(clue);
    const news = facts.filter(
      (fact) => clue.guess.includes(fact.digit) && fit.allPass(fact) && !left.allPass(fact),
    );
    idle = news.length === 0 ? idle + 1 : 0;
    links.push(...news.map((fact) => ({ clue, fact })));
    left = left.where(...news);
  }
  return null;
}

function neededLinks(start: SecretSet, links: readonly Link[], broken: Evidence): Link[] {
  const linksOf = (facts: readonly TestedFact[]): Link[] =>
    links.filter((link) => facts.includes(link.fact));
  const facts = links.map((link) => link.fact);
  return linksOf(
    neededFacts(facts, broken.guess, (kept) => holds(start, { links: linksOf(kept), broken })),
  );
}

/** Does each link follow from those before it, and does the chain then break its clue? */
export function holds(start: SecretSet, { links, broken }: Chain): boolean {
  let left = start;
  for (const { clue, fact } of links) {
    if (!left.where(clue).allPass(fact)) return false;
    left = left.where(fact);
  }
  return left.where(broken).isEmpty;
}
