// Chooses guesses for a program that may be wrong. Its secret may be any string of digits, and it
// may score by one of the usual mistakes, so no clue rules a number out: it only adds to its cost.
import { type Random, randomBelow } from "../../game/random.js";
import type { Clue, Rules } from "../../game/types.js";
import { repeatedDigit, validateSecret } from "../../game/validate.js";
import { countMatches, FAIR_SCORING, SCORING_MISTAKES } from "../../record/scoring-mistakes.js";
import type { PlayedTurn } from "./observations.js";

type Oddity = "repeat" | "zero";

const FAIR_METHODS = Object.values(FAIR_SCORING);
const METHODS = [...FAIR_METHODS, ...Object.values(SCORING_MISTAKES)];
/** Both are less than the 2 to 4 that a number pays for each clue that it does not fit. */
const UNLIKELY_METHOD_COST = 1.5;
const ILLEGAL_SECRET_COST = 0.75;

function allNumbers({ digits }: Rules): string[] {
  return Array.from({ length: 10 ** digits }, (_, index) => String(index).padStart(digits, "0"));
}

function distance(one: Clue, other: Clue): number {
  return Math.abs(one.picos - other.picos) + Math.abs(one.fermis - other.fermis);
}

/** Whether some fair way of scoring gives every clue that could be read. */
export function fitsClues(secret: string, turns: readonly PlayedTurn[]): boolean {
  return turns.every(({ guess, clue }) => {
    if (clue === null) return true;
    const matches = countMatches(secret, guess);
    return FAIR_METHODS.some((method) => distance(method(matches), clue) === 0);
  });
}

/** Legal secrets or not. */
export function numbersThatFit(rules: Rules, turns: readonly PlayedTurn[]): string[] {
  return allNumbers(rules).filter((number) => fitsClues(number, turns));
}

/** Why a program may fairly refuse this guess, or null. */
export function oddityOf(rules: Rules, guess: string): Oddity | null {
  if (!rules.repeats && repeatedDigit(guess) !== undefined) return "repeat";
  return !rules.leadingZero && guess.startsWith("0") ? "zero" : null;
}

/** Remembers from game to game how one program scores, and what it refuses. */
export class Guesser {
  readonly refused = new Set<Oddity>();
  readonly #numbers: readonly string[];
  readonly #isLegal: readonly boolean[];
  /** How many clues of the won games each scoring method got wrong. */
  readonly #misses = METHODS.map((_, index) => Number(index >= FAIR_METHODS.length));
  readonly #patternsSeen = new Set<string>();

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
  ) {
    this.#numbers = allNumbers(rules);
    this.#isLegal = this.#numbers.map((number) => validateSecret(rules, number).ok);
  }

  /** The cost of each number under each scoring method, before any clue. */
  startCosts(): Float32Array[] {
    const fewest = Math.min(...this.#misses);
    const legality = Float32Array.from(this.#isLegal, (ok) => (ok ? 0 : ILLEGAL_SECRET_COST));
    return this.#misses.map((misses) =>
      legality.map((cost) => cost + (misses > fewest ? UNLIKELY_METHOD_COST : 0)),
    );
  }

  addClue(costs: readonly Float32Array[], guess: string, clue: Clue): void {
    for (const [index, number] of this.#numbers.entries()) {
      const matches = countMatches(number, guess);
      for (let method = 0; method < METHODS.length; method++) {
        const miss = distance(METHODS[method](matches), clue);
        if (miss > 0) costs[method][index] += Math.min(miss + 1, 4);
      }
    }
  }

  /** The cheapest numbers that may still be typed. */
  likeliest(costs: readonly Float32Array[], tried: ReadonlySet<string>): string[] {
    let best: string[] = [];
    let least = Number.POSITIVE_INFINITY;
    for (const [index, number] of this.#numbers.entries()) {
      const cost = costs.reduce((low, each) => Math.min(low, each[index]), least + 1);
      if (cost > least || tried.has(number) || this.#isRefused(number)) continue;
      if (cost < least) [best, least] = [[], cost];
      best.push(number);
    }
    return best;
  }

  pick(numbers: readonly string[]): string | undefined {
    return numbers[randomBelow(this.random, numbers.length)];
  }

  /** A legal guess for which `isWanted` holds, if there is one. */
  legalGuess(isWanted: (guess: string) => boolean = () => true): string | undefined {
    return this.pick(
      this.#numbers.filter((guess, index) => this.#isLegal[index] && isWanted(guess)),
    );
  }

  /** A guess whose right digits fall in a pattern that no game has tested yet. */
  untestedGuess(secret: string, tried: ReadonlySet<string>): string | undefined {
    const guess = this.legalGuess(
      (one) => one !== secret && !tried.has(one) && !this.#patternsSeen.has(patternOf(secret, one)),
    );
    if (guess !== undefined) this.#patternsSeen.add(patternOf(secret, guess));
    return guess;
  }

  learnFromWin(secret: string, turns: readonly PlayedTurn[]): void {
    for (const turn of turns.slice(0, -1)) {
      const { guess, clue } = turn;
      if (clue === null) continue;
      // A pattern that got a wrong clue is tested again, so that a rare fault reproduces.
      if (fitsClues(secret, [turn])) this.#patternsSeen.add(patternOf(secret, guess));
      else this.#patternsSeen.delete(patternOf(secret, guess));
      for (const [index, method] of METHODS.entries())
        if (distance(method(countMatches(secret, guess)), clue) > 0) this.#misses[index]++;
    }
  }

  #isRefused(guess: string): boolean {
    const oddity = this.refused.size > 0 ? oddityOf(this.rules, guess) : null;
    return oddity !== null && this.refused.has(oddity);
  }
}

/** For each digit of the guess, its place in the secret. */
function patternOf(secret: string, guess: string): string {
  return [...guess].map((digit) => secret.indexOf(digit)).join();
}
