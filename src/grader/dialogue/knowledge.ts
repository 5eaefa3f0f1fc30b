// What the experiments on one program have shown so far. Every run of it starts from this.
import pLimit from "p-limit";
import { seededRandom } from "../../game/random.js";
import type { Rules } from "../../game/types.js";
import { Guesser } from "./guesser.js";
import type { Step } from "./observations.js";
import type { Clock, Terminal } from "./terminal.js";

/** Where a question holds the first text, in any capitals, the second is typed. */
export type GivenAnswers = readonly (readonly [question: string, answer: string])[];

export const MAX_PARALLEL_RUNS = 6;
/** Experiments are limited by count, so that load does not change them. This only stops a very slow program. */
const DEADLINE_MS = 300_000;

export class Knowledge {
  readonly guesser: Guesser;
  /** The keys of the prompts at which a guess got a clue. */
  readonly guessPrompts = new Set<string>();
  /** The keys of the prompts that came during a game and took no guess, with the outcomes before them. */
  readonly endPrompts = new Map<string, { followsWin: boolean }>();
  /** The shapes of the lines that came with a clue while the game went on. */
  readonly routineLines = new Set<string>();
  /** Every word that came with the clue for a legal guess. */
  readonly clueWording = new Set<string>();
  /** The shapes of the lines that announced a certain win. */
  readonly winLines = new Set<string>();
  readonly fileNames = new Set<string>();
  readonly limitRuns = pLimit(MAX_PARALLEL_RUNS);
  /** The most guesses after which a game went on. Any limit on guesses is higher. */
  longestGame = 0;
  /** Some game ended at another prompt or with the program, so a win does not start the next at once. */
  hasStoppedAfterGame = false;

  /** The answers that lead from the start to the first guess. */
  opening: readonly Step[] = [];
  /** From a clue to the next guess. */
  nextGuess: readonly Step[] = [];
  /** From a win to the next game, or null if there is no way. */
  replay: readonly Step[] | null = null;
  /** What ends the program at a guess prompt. */
  quitWord: string | null = null;

  readonly #startedAt: number;

  constructor(
    readonly rules: Rules,
    readonly givenAnswers: GivenAnswers,
    readonly start: () => Promise<Terminal>,
    readonly clock: Clock,
  ) {
    this.guesser = new Guesser(rules, seededRandom("examine"));
    this.#startedAt = clock.now();
  }

  get hasTime(): boolean {
    return this.clock.now() - this.#startedAt < DEADLINE_MS;
  }
}
