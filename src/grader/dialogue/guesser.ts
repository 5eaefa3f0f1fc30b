// Chooses guesses for a program that may be wrong. Its secret may be any string of digits, and it
// may score by one of the usual mistakes, so no clue rules a number out: it only adds to its cost.
import { scoreGuess } from "../../game/clue.js";
import { type Random, randomBelow } from "../../game/random.js";
import type { Clue, Rules, Turn } from "../../game/types.js";
import { repeatedDigit, validateGuess, validateSecret } from "../../game/validate.js";
import { countMatches, FAIR_SCORING, SCORING_MISTAKES } from "../../record/scoring-mistakes.js";

const FAIR = Object.values(FAIR_SCORING);
const METHODS = [...FAIR, ...Object.values(SCORING_MISTAKES)];
/** What counts against a number, beside 2 to 4 for each clue that it does not fit. */
const [UNLIKELY_METHOD_COST, ILLEGAL_SECRET_COST] = [1.5, 0.75];

export class Guesser {
  /** The kinds of guess that the program turned down. */
  readonly refused = new Set<"repeat" | "zero">();
  readonly #numbers: readonly string[];
  readonly #isLegal: readonly boolean[];
  /** How many clues of the solved games each method missed. */
  readonly #misses = METHODS.map((_, method) => Number(method >= FAIR.length));
  readonly #kindsMet = new Set<string>();
  #costs: Float32Array[] = [];
  #tried = new Set<string>();

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
  ) {
    this.#numbers = Array.from({ length: 10 ** rules.digits }, (_, index) =>
      String(index).padStart(rules.digits, "0"),
    );
    this.#isLegal = this.#numbers.map((number) => validateSecret(rules, number).ok);
  }

  startGame(): void {
    const fewest = Math.min(...this.#misses);
    this.#tried = new Set();
    this.#costs = this.#misses.map((misses) =>
      Float32Array.from(
        this.#isLegal,
        (isLegal) =>
          (isLegal ? 0 : ILLEGAL_SECRET_COST) + (misses > fewest ? UNLIKELY_METHOD_COST : 0),
      ),
    );
  }

  hear(guess: string, clue: Clue | null): void {
    this.#tried.add(guess);
    if (clue === null) return;
    for (const [index, number] of this.#numbers.entries()) {
      const counts = countMatches(number, guess);
      for (const [method, costs] of this.#costs.entries()) {
        const miss = missOf(METHODS[method](counts), clue);
        if (miss > 0) costs[index] += Math.min(miss + 1, 4);
      }
    }
  }

  /** Learns from a game whose secret is known. */
  learn(secret: string, turns: readonly Turn[]): void {
    for (const { guess, clue } of turns) {
      this.#kindsMet.add(this.#kindOf(secret, guess));
      for (const [index, method] of METHODS.entries())
        this.#misses[index] += Number(missOf(method(countMatches(secret, guess)), clue) > 0);
    }
  }

  /** With `mayProbe`, a guess may be spent on a kind of clue that has not been seen yet. */
  next(mayProbe: boolean): string | undefined {
    const costs = this.#numbers.map((number, index) =>
      this.#mayTry(number)
        ? this.#costs.reduce((least, each) => Math.min(least, each[index]), Infinity)
        : Infinity,
    );
    const least = costs.reduce((one, other) => Math.min(one, other));
    const best =
      least === Infinity ? [] : this.#numbers.filter((_, index) => costs[index] === least);
    const probes =
      mayProbe && best.length === 1 && !this.rules.hard ? this.#probesFor(best[0]) : [];
    const choices = probes.length > 0 ? probes : best;
    return choices[randomBelow(this.random, choices.length)];
  }

  /** The numbers that fit all these clues under some fair scoring. */
  fitting(turns: readonly Turn[]): string[] {
    return this.#numbers.filter((number) => fitsFairly(number, turns));
  }

  #probesFor(secret: string): string[] {
    const probes = this.#numbers.filter(
      (guess) =>
        guess !== secret &&
        this.#mayTry(guess) &&
        !this.#kindsMet.has(this.#kindOf(secret, guess)) &&
        validateGuess(this.rules, guess).ok,
    );
    const probe = probes[randomBelow(this.random, probes.length)];
    if (probe === undefined) return [];
    this.#kindsMet.add(this.#kindOf(secret, probe));
    return [probe];
  }

  /** Which word each place earns, and whether a digit repeats. */
  #kindOf(secret: string, guess: string): string {
    const { places } = scoreGuess(
      { ...this.rules, scoring: "each-digit", byPlace: true },
      secret,
      guess,
    );
    return `${places} ${repeatedDigit(guess) !== undefined}`;
  }

  #mayTry(number: string): boolean {
    if (this.#tried.has(number) || (this.refused.has("zero") && number[0] === "0")) return false;
    return !this.refused.has("repeat") || repeatedDigit(number) === undefined;
  }
}

export function fitsFairly(secret: string, turns: readonly Turn[]): boolean {
  return turns.every(({ guess, clue }) => {
    const counts = countMatches(secret, guess);
    return FAIR.some((method) => missOf(method(counts), clue) === 0);
  });
}

function missOf({ picos, fermis }: Clue, clue: Clue): number {
  return Math.abs(picos - clue.picos) + Math.abs(fermis - clue.fermis);
}
