// Turns deductions into sentences that give their reason.
import { printClue } from "../game/clue-words.js";
import type { Rules } from "../game/rules.js";
import { listOf, plural } from "../game/text.js";
import { repeatedDigit } from "../game/validate.js";
import { placeName, stateFacts } from "../logic/phrases.js";
import type { Deduction, Evidence } from "./puzzles/frozen/deduce.js";
import { not, type SecretSet } from "./puzzles/frozen/secret-set.js";
import { allFacts, opposite, type TestedFact } from "./puzzles/frozen/tested-facts.js";
import { type Chain, findContradiction, holds, neededFacts } from "./reasons.js";

export interface Telling {
  readonly text: string;
  /** The earlier facts that the reason rests on. */
  readonly needs: readonly TestedFact[];
}

const MOST_NUMBERS_LISTED = 4;

export class Narrator {
  constructor(
    private readonly rules: Rules,
    private readonly all: SecretSet,
  ) {}

  /** Tells steps that are alike as one. `known` holds the facts of all the steps before them. */
  tell(steps: readonly Deduction[], known: readonly TestedFact[]): Telling {
    const { clues } = steps[0];
    const facts = steps.map((step) => step.fact);
    const fit = this.all.where(...clues);
    const doubts = facts.map((fact) => fit.where(not(fact)));
    const start = clues.length > 1 ? this.all.where(not(facts[0])) : null;
    const counted = this.countDigits(clues, facts);
    const chain =
      start && !counted
        ? findContradiction(start.where(...known), clues, allFacts(this.rules))
        : null;
    const about = [...clues.map((clue) => clue.guess), ...facts.map((fact) => fact.digit)].join("");
    const needs = neededFacts(
      known,
      about,
      (kept) =>
        doubts.every((doubt) => doubt.where(...kept).isEmpty) &&
        (!start || !chain || holds(start.where(...kept), chain)),
    );

    let reason = chain ? this.tellChain(facts, chain) : counted;
    if (clues.length === 0) reason = this.fromEarlierSteps(facts, needs);
    if (clues.length === 1) reason = this.fromOneClue(steps[0], facts);
    const numbers = reason === null ? fit.where(...known).some(MOST_NUMBERS_LISTED + 1) : [];
    const names = listOf(clues.map(nameClue));
    if (reason === null && numbers.length <= MOST_NUMBERS_LISTED) {
      const text = `From what we know, only ${listOf(numbers, "or")} can fit ${names}. So ${this.state(facts)}.`;
      return {
        text,
        needs: neededFacts(known, about, (kept) => fit.where(...kept).size === numbers.length),
      };
    }
    reason ??= `Try to make a number that fits ${names}. It only works if ${this.state(facts)}.`;
    return {
      text: needs.length === 0 ? reason : `We know that ${this.state(needs)}. ${reason}`,
      needs,
    };
  }

  private fromEarlierSteps(facts: readonly TestedFact[], needs: readonly TestedFact[]): string {
    const [{ digit, status, place = 0 }] = facts;
    if (needs.length === 0) return `The rules leave no choice: ${this.state(facts)}.`;
    if (status === "absent")
      return `That leaves no place for ${facts.length === 1 ? digit : "them"}, so ${this.state(facts)}.`;
    if (status === "present" || facts.length > 1)
      return `That leaves no other choice: ${this.state(facts)}.`;
    const name = `the ${placeName(this.rules, place)} place`;
    const isPresent = needs.some((fact) => fact.digit === digit && fact.status === "present");
    return isPresent
      ? `The only place left for ${digit} is ${name}.`
      : `The only digit left for ${name} is ${digit}.`;
  }

  /** Null where no simple reason fits. */
  private fromOneClue({ pattern, clues }: Deduction, facts: readonly TestedFact[]): string | null {
    const [{ guess, clue }] = clues;
    const hits = clue.picos + clue.fermis;
    const was = `${guess} was ${printClue(clue)}`;
    const so = `so ${this.state(facts)}.`;
    const digits = [...new Set(facts.map((fact) => fact.digit))];
    const stands = `${digits.length === 1 ? "it stands" : "they stand"} in ${guess}`;
    switch (pattern) {
      case "bagel":
        return `${guess} was a Bagel, ${so}`;
      case "no fermi":
        return `${guess} had no Fermi, ${so}`;
      case "no pico":
        return `${guess} had no Pico, ${so} Otherwise there would have been a Pico.`;
      case "stays put":
        return `${guess} had no Pico, so its right digits are in the right place: ${this.state(facts)}.`;
      case "cannot stay put":
        return `${guess} had no Pico, so ${listOf(digits)} could only be where ${stands}. That cannot be, ${so}`;
      case "only fermi left":
        if (clue.fermis === guess.length) return `${was}, ${so}`;
        return `${was}, and no other digit can give ${clue.fermis === 1 ? "that Fermi" : "those Fermis"}, ${so}`;
      case "must be the hit":
        return `${was}, ${hits === guess.length ? "a word for every digit" : `which takes ${plural(hits, "right digit")}`}, ${so}`;
      case "hits used up":
        return `${was}, so it has no more right digits: ${this.state(facts)}.`;
      default:
        return null;
    }
  }

  /** The reason, where guesses with no digit in common hold the whole secret between them. */
  private countDigits(clues: readonly Evidence[], facts: readonly TestedFact[]): string | null {
    const guessed = clues.map((clue) => clue.guess).join("");
    const words = clues.reduce((sum, { clue }) => sum + clue.picos + clue.fermis, 0);
    const areOthers = facts.every(
      (fact) => fact.status === "absent" && !guessed.includes(fact.digit),
    );
    if (!areOthers || words !== this.rules.digits || repeatedDigit(guessed) !== undefined)
      return null;
    return `${listOf(clues.map(nameClue))} have ${words} right digits between them. That is the whole number, so ${this.state(facts)}.`;
  }

  private tellChain([first, ...others]: readonly TestedFact[], { links, broken }: Chain): string {
    return [
      `What if ${this.state([opposite(first)])}?`,
      ...runsOf(links, (one, other) => one.clue === other.clue).map(
        (run) =>
          `Then ${nameClue(run[0].clue)} means that ${this.state(run.map((link) => link.fact))}.`,
      ),
      `But then ${broken.guess} could not be ${printClue(broken.clue)}.`,
      `So ${this.state([first])}.`,
      ...(others.length === 0 ? [] : [`In the same way, ${this.state(others)}.`]),
    ].join(" ");
  }

  private state(facts: readonly TestedFact[]): string {
    return stateFacts(this.rules, facts);
  }
}

function nameClue({ guess, clue }: Evidence): string {
  return `${guess} (${printClue(clue)})`;
}

/** Cuts a list into runs of neighbours that belong together. */
export function runsOf<T>(items: Iterable<T>, belong: (one: T, other: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run !== undefined && belong(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
