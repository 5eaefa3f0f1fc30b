// A worked solution: what the clues make certain, and why.
import type { Rules, Turn } from "../game/types.js";
import { certainClaims, withoutImplied } from "../logic/certain.js";
import { type Fact, toClaim, toFact } from "../logic/facts.js";
import { Knowledge } from "../logic/proof.js";
import { Reasoner } from "../logic/reasoner.js";
import { prove } from "../logic/shortest-proof.js";
import { MAX_DIFFICULTY } from "../logic/techniques.js";
import { flattenReasons, type Reason } from "../logic/wording/reasons.js";
import { wordTryAll } from "../logic/wording/sentences.js";
import { refuseLongGame } from "../solver/candidates.js";

/** One certain fact, as programs get it. */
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
  const hasOneAnswer = placed.length === rules.digits;
  const facts = hasOneAnswer ? placed : withoutImplied(rules, certain);
  // That a digit is not in some place is too minor to be worth a what-if.
  const deduced = new Knowledge(rules);
  if (!hasOneAnswer) reasoner.deduce(deduced, MAX_DIFFICULTY);
  const goals = facts.filter((claim) => claim.status !== "not-at" || deduced.get(claim));
  const reasons = prove(reasoner, { certain, goals, mustFinish: hasOneAnswer });

  const sentences = reasons.map((reason) =>
    flattenReasons([reason])
      .map((line) => line.text)
      .join(" "),
  );
  const steps: Step[] = [];
  const listed = new Knowledge(rules);
  const addStep = (fact: Fact, because: readonly string[], text: string): void => {
    if (listed.isUndecided(toClaim(fact))) steps.push({ ...toFact(fact), because, text });
    listed.assume([toClaim(fact)]);
  };
  for (const [index, reason] of reasons.entries()) {
    for (const fact of reason.facts) addStep(fact, reason.because, sentences[index]);
  }
  // Programs get every fact, even one that has no simple reason.
  const guesses = [...new Set(turns.map((turn) => turn.guess))];
  for (const fact of facts) addStep(fact, guesses, wordTryAll(rules, [fact]));
  return { reasons, steps, sentences };
}
