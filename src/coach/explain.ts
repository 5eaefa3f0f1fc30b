// What the clues make certain, and why, in words.
import { fitsTurn, type Turn } from "../game/clue.js";
import { printTurn } from "../game/clue-words.js";
import type { Rules } from "../game/rules.js";
import { type Fact, holdsFor } from "../logic/facts.js";
import { stateFacts } from "../logic/phrases.js";
import { areAlike, type Deduction, deductions, gatherEvidence } from "./puzzles/frozen/deduce.js";
import { SecretSet } from "./puzzles/frozen/secret-set.js";
import { Narrator, runsOf, type Telling } from "./sentences.js";

export interface Step extends Fact {
  /** The guesses whose clues force the fact, given the steps before it. */
  readonly because: readonly string[];
  readonly text: string;
}

export interface Explanation {
  /** One for each fact. */
  readonly steps: readonly Step[];
  /** The steps for reading aloud: like ones as one, and none that a forced answer can do without. */
  readonly sentences: readonly string[];
}

export function explain(rules: Rules, turns: readonly Turn[]): Explanation {
  return { steps: listSteps(rules, turns), sentences: listSentences(rules, turns) };
}

export function listSteps(rules: Rules, turns: readonly Turn[]): Step[] {
  const all = SecretSet.all(rules);
  const found = [...deductions(rules, all, gatherEvidence(all, turns))];
  const tell = teller(rules, all, found);
  return found.map((step) => {
    const { digit, status, place } = step.fact;
    const because = step.clues.map((clue) => clue.guess);
    return {
      digit,
      status,
      ...(place === undefined ? {} : { place }),
      because,
      text: tell([step]).text,
    };
  });
}

export function listSentences(rules: Rules, turns: readonly Turn[]): string[] {
  const all = SecretSet.all(rules);
  const found = [...deductions(rules, all, gatherEvidence(all, turns))];
  const tell = teller(rules, all, found);
  const isForced = found.filter((step) => step.fact.status === "at").length === rules.digits;
  // Going backwards from the answer shows which facts it rests on.
  const needed = new Set<Fact>();
  const sentences: string[] = [];
  for (const run of runsOf(found, areAlike).reverse()) {
    const isWanted = !isForced || run[0].fact.status === "at" || run[0].pattern === "bagel";
    const helps = run.filter((step) => isWanted || needed.has(step.fact));
    // To name only some of the digits that are in would look like a mistake.
    const kept = helps.length > 0 && run[0].fact.status === "present" ? run : helps;
    if (kept.length === 0) continue;
    const { text, needs } = tell(kept);
    for (const fact of needs) needed.add(fact);
    sentences.unshift(text);
  }
  return sentences;
}

/** One thing that can be worked out, from the newest clue if it tells anything. */
export function explainNewest(rules: Rules, turns: readonly Turn[]): string | null {
  if (turns.length === 0) return null;
  const all = SecretSet.all(rules);
  const usesNewest = ({ clues }: Deduction): boolean =>
    clues.some((clue) => clue.guess === turns.at(-1)?.guess);
  const found: Deduction[] = [];
  for (const step of deductions(rules, all, gatherEvidence(all, turns))) {
    const last = found.at(-1);
    if (last !== undefined && usesNewest(last) && !areAlike(last, step)) break;
    found.push(step);
  }
  const run = runsOf(found, areAlike).findLast(([step]) => step.clues.length > 0);
  return run === undefined ? null : teller(rules, all, found)(run).text;
}

/** What was already known that shows a guess is not the secret. Null if it could be the secret. */
export function knownAgainst(rules: Rules, turns: readonly Turn[], guess: string): string | null {
  const misfit = turns.find((turn) => !fitsTurn(rules, guess, turn));
  if (misfit === undefined) return null;
  if (turns.some((turn) => turn.guess === guess)) return "you had tried it before";
  const all = SecretSet.all(rules);
  for (const { fact, clues } of deductions(rules, all, gatherEvidence(all, turns))) {
    if (clues.length > 1) break;
    if (holdsFor(guess, fact)) continue;
    return `${clues.length === 0 ? "the clues" : `"${printTurn(clues[0])}"`} had shown that ${stateFacts(rules, [fact])}`;
  }
  return `it does not fit "${printTurn(misfit)}"`;
}

function teller(
  rules: Rules,
  all: SecretSet,
  found: readonly Deduction[],
): (run: readonly Deduction[]) => Telling {
  const narrator = new Narrator(rules, all);
  return (run) =>
    narrator.tell(
      run,
      found.slice(0, found.indexOf(run[0])).map((step) => step.fact),
    );
}
