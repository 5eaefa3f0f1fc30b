// Totals over many games, which are counted as they go by and not kept.
import { type Game, gameStatus } from "../game/game.js";
import { withCommas } from "../game/text.js";

export class Stats {
  played = 0;
  won = 0;
  /** The mean and the best count only games that were won. They are null if there is none. */
  meanGuesses: number | null = null;
  best: number | null = null;
  /** Wins in a row. A game that was lost or left unfinished ends a run. */
  currentRun = 0;
  longestRun = 0;
  /** How many games were won in each number of guesses. */
  readonly distribution: Record<string, number> = {};
  #guessesInWins = 0;

  add(game: Game): void {
    const guesses = game.turns.length;
    if (guesses === 0) return;
    const isWon = gameStatus(game) === "won";
    this.played += 1;
    this.currentRun = isWon ? this.currentRun + 1 : 0;
    if (!isWon) return;
    this.won += 1;
    this.#guessesInWins += guesses;
    this.meanGuesses = this.#guessesInWins / this.won;
    this.best = Math.min(this.best ?? guesses, guesses);
    this.longestRun = Math.max(this.longestRun, this.currentRun);
    this.distribution[guesses] = (this.distribution[guesses] ?? 0) + 1;
  }
}

/** The figures with the labels that every front end shows. */
export function labelStats(stats: Stats): [label: string, figure: string][] {
  return [
    ["Games played", withCommas(stats.played)],
    ["Games won", withCommas(stats.won)],
    ["Mean guesses", stats.meanGuesses?.toFixed(2) ?? "-"],
    ["Best game", stats.best?.toString() ?? "-"],
    ["Current run of wins", withCommas(stats.currentRun)],
    ["Longest run of wins", withCommas(stats.longestRun)],
  ];
}
