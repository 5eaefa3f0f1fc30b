// Chooses guesses for a program that may be wrong. Its secret may be any string of digits, and it
// may score by one of the usual mistakes, so no clue rules a number out: it only counts against it.
import { scoreGuess } from "../../game/clue.js";
import { type Random, randomBelow } from "../../game/random.js";
import type { Clue, Rules } from "../../game/types.js";
import { repeatedDigit, validateGuess, validateSecret } from "../../game/validate.js";

/** Digits in the right place, then all the right digits: those of the guess, and those of the secret. */
type Habit = (placed: number, ofGuess: number, ofSecret: number) => [picos: number, fermis: number];

/** The first three differ only where a digit repeats. The others are mistakes. */
const HABITS: readonly Habit[] = [
  (placed, ofGuess) => [ofGuess - placed, placed],
  (placed, ofGuess, ofSecret) => [Math.min(ofGuess, ofSecret) - placed, placed],
  (placed, _, ofSecret) => [ofSecret - placed, placed],
  (placed, ofGuess) => [placed, ofGuess - placed],
  (placed, ofGuess) => [ofGuess, placed],
  (placed, ofGuess) => [Math.min(1, ofGuess - placed), Math.min(1, placed)],
  (placed, ofGuess) => [placed > 0 ? 0 : ofGuess, placed],
  (placed, ofGuess) => [placed > 0 ? 0 : Math.min(1, ofGuess), Math.min(1, placed)],
];
const FAIR_HABITS = 3;
/** What counts against a number, beside 2 to 4 for each clue that it does not fit. */
const [FOR_AN_ODD_HABIT, FOR_BEING_ILLEGAL] = [1.5, 0.75];

export interface Heard {
  readonly guess: string;
  readonly clue: Clue;
}

export class Guesser {
  /** The kinds of guess that the program turned down. */
  readonly refused = new Set<"repeat" | "zero">();
  readonly #numbers: readonly string[];
  readonly #isLegal: readonly boolean[];
  /** How many clues of the solved games each habit missed. */
  readonly #misses = HABITS.map((_, habit) => Number(habit >= FAIR_HABITS));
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
        (isLegal) => (isLegal ? 0 : FOR_BEING_ILLEGAL) + (misses > fewest ? FOR_AN_ODD_HABIT : 0),
      ),
    );
  }

  hear(guess: string, clue: Clue | null): void {
    this.#tried.add(guess);
    if (clue === null) return;
    for (const [index, number] of this.#numbers.entries()) {
      const counts = count(number, guess);
      for (const [habit, costs] of this.#costs.entries()) {
        const miss = missOf(HABITS[habit](...counts), clue);
        if (miss > 0) costs[index] += Math.min(miss + 1, 4);
      }
    }
  }

  /** Learns from a game whose secret is known. */
  learn(secret: string, turns: readonly Heard[]): void {
    for (const { guess, clue } of turns) {
      this.#kindsMet.add(this.#kindOf(secret, guess));
      for (const [index, habit] of HABITS.entries())
        this.#misses[index] += Number(missOf(habit(...count(secret, guess)), clue) > 0);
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
  fitting(turns: readonly Heard[]): string[] {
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

export function fitsFairly(secret: string, turns: readonly Heard[]): boolean {
  return turns.every(({ guess, clue }) => {
    const counts = count(secret, guess);
    return HABITS.slice(0, FAIR_HABITS).some((habit) => missOf(habit(...counts), clue) === 0);
  });
}

function count(secret: string, guess: string): Parameters<Habit> {
  const counts: Parameters<Habit> = [0, 0, 0];
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) counts[0]++;
    if (secret.includes(guess[place])) counts[1]++;
    if (guess.includes(secret[place])) counts[2]++;
  }
  return counts;
}

function missOf([picos, fermis]: ReturnType<Habit>, clue: Clue): number {
  return Math.abs(picos - clue.picos) + Math.abs(fermis - clue.fermis);
}
