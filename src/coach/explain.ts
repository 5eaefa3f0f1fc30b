// What the clues make certain, and why.
import type { Rules, Turn } from "../game/types.js";
import { certainClaims, worthSaying } from "../logic/certain.js";
import { type Fact, toClaim, toFact } from "../logic/facts.js";
import { Knowledge } from "../logic/proof.js";
import { ALL_COUNTS, Reasoner } from "../logic/reasoner.js";
import { prove } from "../logic/shortest-proof.js";
import { flattenReasons, type Reason } from "../logic/wording/reasons.js";
import { wordTryAll } from "../logic/wording/sentences.js";
import { refuseLongGame } from "../solver/candidates.js";

export interface Step extends Fact {
  /** The guesses whose clues force the fact, given the steps before it. */
  readonly because: readonly string[];
  readonly text: string;
}

export interface Explanation {
  /** The lines that a person is shown. */
  readonly reasons: readonly Reason[];
  /** One for each fact. */
  readonly steps: readonly Step[];
  /** One for each reason, with the lines of a what-if run together. */
  readonly sentences: readonly string[];
}

export function explain(rules: Rules, turns: readonly Turn[]): Explanation {
  refuseLongGame(turns);
  const certain = certainClaims(rules, turns);
  const reasoner = new Reasoner(rules, turns);
  const placed = certain.filter((claim) => claim.status === "at");
  const isForced = placed.length === rules.digits;
  const facts = isForced ? placed : worthSaying(rules, certain);
  // That a digit is not in some place is too little news to be worth a what-if.
  const counted = new Knowledge(rules);
  if (!isForced) reasoner.runOut(counted, ALL_COUNTS);
  const goals = facts.filter((claim) => claim.status !== "not-at" || counted.get(claim));
  const reasons = prove(reasoner, { certain, goals, mustFinish: isForced });

  const sentences = reasons.map((reason) =>
    flattenReasons([reason])
      .map((line) => line.text)
      .join(" "),
  );
  const steps: Step[] = [];
  const listed = new Knowledge(rules);
  const list = (fact: Fact, because: readonly string[], text: string): void => {
    if (listed.isOpen(toClaim(fact))) steps.push({ ...toFact(fact), because, text });
    listed.assume([toClaim(fact)]);
  };
  for (const [index, reason] of reasons.entries()) {
    for (const fact of reason.facts) list(fact, reason.because, sentences[index]);
  }
  // Programs get every fact, even one that has no simple reason.
  const guesses = [...new Set(turns.map((turn) => turn.guess))];
  for (const fact of facts) list(fact, guesses, wordTryAll(rules, [fact]));
  return { reasons, steps, sentences };
}
