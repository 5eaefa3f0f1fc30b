import { type Random, seededRandom } from "../game/random.js";
import type { Claim } from "./facts.js";
import { addWithSupport, Knowledge, type Step } from "./proof.js";
import { ALL_COUNTS, costOf, type Reasoner } from "./reasoner.js";
import { type Reason, writeOut } from "./wording/reasons.js";

export interface Task {
  /** Every claim that the clues make certain. No other is worth a what-if. */
  readonly certain: readonly Claim[];
  /** The claims to prove. */
  readonly goals: readonly Claim[];
  /** What the reader knows already. */
  readonly given?: readonly Claim[];
  /** Where the techniques run out, say that all numbers were tried. Without it, stop there. */
  readonly mustFinish?: boolean;
}

/** A way through: the facts that what-ifs (or brute force) show, one after another. */
interface Route {
  readonly known: Knowledge;
  readonly leaps: readonly Step[];
}

const ROUTES_KEPT = 2;
/** A proof with what-ifs is slow to find again and to word, so it gets fewer tries. */
const TRIES = { simple: { retold: 10, worded: 8 }, withWhatIfs: { retold: 6, worded: 2 } };
/** A guess at the words that each fact still unknown will take. */
const WORDS_FOR_OPEN_FACT = 15;

export function prove(reasoner: Reasoner, task: Task): readonly Reason[] {
  if (task.goals.length === 0) return [];
  const start = new Knowledge(reasoner.rules).assume(task.given ?? []);
  const known = start.copy();
  let hardest = 0;
  reasoner.runOut(known, hardest);
  while (hardest < ALL_COUNTS && !isDone(known, task)) reasoner.runOut(known, ++hardest);
  const routes = findRoutes(reasoner, task, { known, leaps: [] });

  // The same draws every time, so that a puzzle always gets the same solution.
  const random = seededRandom("plainest");
  const { retold, worded } = routes[0].leaps.length === 0 ? TRIES.simple : TRIES.withWhatIfs;
  const tellings = routes.map((route) => route.known);
  for (let again = 0; again < retold; again++) {
    tellings.push(retell(reasoner, routes[again % routes.length], start.copy(), hardest, random));
  }
  const proofs = tellings.map((told) => task.goals.flatMap((goal) => told.get(goal) ?? []));
  // Only the proofs that look shortest are written out.
  return lowest(proofs, worded, (proof) => costWithSupport(proof.map(({ step }) => step)))
    .map((proof) => writeOut(start, reasoner.turns, proof))
    .reduce((best, next) => (next.effort < best.effort ? next : best)).reasons;
}

/** Items that are rated alike are nearly always one proof in two orders, so only one is taken. */
function lowest<T>(items: readonly T[], count: number, rate: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rating: rate(item) }))
    .sort((one, other) => one.rating - other.rating)
    .filter(({ rating }, index, all) => rating !== all[index - 1]?.rating)
    .slice(0, count)
    .map(({ item }) => item);
}

function costWithSupport(steps: readonly Step[]): number {
  const all = new Set<Step>();
  for (const step of steps) addWithSupport(step, all);
  return costOf(all);
}

function isDone(known: Knowledge, { goals }: Task): boolean {
  return goals.every((goal) => known.get(goal));
}

/** Grows the most promising routes by one what-if at a time. Gives the best that reach the end. */
function findRoutes(reasoner: Reasoner, task: Task, first: Route): Route[] {
  const rate = ({ known, leaps }: Route): number => {
    const reached = task.goals.flatMap((goal) => known.get(goal)?.step ?? []);
    if (isDone(known, task)) return costWithSupport(reached);
    const open = task.certain.filter((claim) => known.isOpen(claim));
    return costWithSupport([...leaps, ...reached]) + WORDS_FOR_OPEN_FACT * open.length;
  };
  let routes = [first];
  while (!routes.every((route) => isDone(route.known, task))) {
    const longer = routes.flatMap((route) =>
      isDone(route.known, task) ? [route] : extend(reasoner, task, route),
    );
    if (longer.length === 0) {
      if (!task.mustFinish) return routes.slice(0, 1);
      // The what-ifs led nowhere, so start again with one fact from brute force.
      const facts = task.goals.filter((goal) => !routes[0].known.get(goal)).slice(0, 1);
      const step: Step = { kind: "try-all", premises: [], facts, isSupposed: false };
      return findRoutes(reasoner, task, leap(reasoner, first, step));
    }
    routes = lowest(longer, ROUTES_KEPT, rate);
  }
  return routes;
}

function extend(reasoner: Reasoner, task: Task, route: Route): Route[] {
  return task.certain
    .filter((claim) => route.known.isOpen(claim))
    .flatMap((claim) => reasoner.whatIf(route.known, claim) ?? [])
    .map((step) => leap(reasoner, route, step));
}

function leap(reasoner: Reasoner, route: Route, step: Step): Route {
  const known = route.known.copy();
  known.learn(step);
  reasoner.runOut(known, ALL_COUNTS);
  return { known, leaps: [...route.leaps, step] };
}

/** Follows a route again, with other choices between its leaps. */
function retell(
  reasoner: Reasoner,
  route: Route,
  known: Knowledge,
  hardest: number,
  random: Random,
): Knowledge {
  reasoner.runOut(known, hardest, random);
  for (const old of route.leaps) {
    const step = old.kind === "what-if" ? reasoner.whatIf(known, old.facts[0], random) : old;
    if (step === null) return route.known;
    known.learn(step);
    reasoner.runOut(known, ALL_COUNTS, random);
  }
  return known;
}
