// Answers "Am I getting better?" by comparing what the choices cost in recent and in earlier games.
import { plural } from "../../game/text.js";
import { type GamePerformance, HABITS, type Habit, type Mistake } from "./habits.js";
import { describeCost, NEGLIGIBLE_COST } from "./measure.js";

export interface Period {
  readonly games: number;
  /** For each game, on average. */
  readonly cost: number;
}

export interface Trend extends Period {
  readonly meanGuesses: number;
  readonly perfectMean: number;
  /** These three are null while there are too few games to tell. */
  readonly earlier: Period | null;
  readonly recent: Period | null;
  readonly direction: "better" | "worse" | "level" | null;
  /** The one that costs most, with a turn to try again. `game` and `turn` count from 0. */
  readonly habit: {
    readonly name: Habit;
    readonly cost: number;
    readonly game: number;
    readonly turn: number;
  } | null;
  readonly summary: readonly string[];
}

export const NO_TREND_MESSAGE =
  "There are too few games to tell. A win counts only if each guess can be measured. Large games, such as 4 digits from 0 to 9, never count.";

const MIN_GAMES = 10;
const MAX_RECENT_GAMES = 20;
/** A smaller cost for each game is no habit, and a smaller change is no trend. */
const NOTICEABLE_COST = 0.05;

/** Takes games under one set of rules, the oldest first. Null if there are none. */
export function findTrend(games: readonly GamePerformance[]): Trend | null {
  if (games.length === 0) return null;
  const costs = games.map((game) => game.cost);
  const split = games.length - Math.min(Math.floor(games.length / 2), MAX_RECENT_GAMES);
  const [earlier, recent] = [costs.slice(0, split), costs.slice(split)];
  const hasEnough = games.length >= MIN_GAMES;
  const figures = {
    ...periodOf(costs),
    meanGuesses: mean(games.map((game) => game.guesses)),
    perfectMean: games[0].perfectMean,
    earlier: hasEnough ? periodOf(earlier) : null,
    recent: hasEnough ? periodOf(recent) : null,
    direction: hasEnough ? directionOf(earlier, recent) : null,
    habit: costliestHabit(games, hasEnough ? split : 0),
  };
  return { ...figures, summary: summarize(figures) };
}

/** A change counts only if it is over two standard errors. */
function directionOf(earlier: readonly number[], recent: readonly number[]): Trend["direction"] {
  const change = mean(recent) - mean(earlier);
  const standardError = Math.sqrt(varianceOfMean(earlier) + varianceOfMean(recent));
  if (Math.abs(change) <= Math.max(NOTICEABLE_COST, 2 * standardError)) return "level";
  return change < 0 ? "better" : "worse";
}

/** Only the recent games count, so that a habit which is gone is not brought up again. */
function costliestHabit(games: readonly GamePerformance[], from: number): Trend["habit"] {
  if (mean(games.slice(from).map((game) => game.cost)) < NEGLIGIBLE_COST) return null;
  const mistakes = games
    .slice(from)
    .flatMap(({ mistakes }, index) =>
      mistakes.map((mistake) => ({ ...mistake, game: from + index })),
    );
  let costliest: Trend["habit"] = null;
  for (const name of Object.keys(HABITS) as Habit[]) {
    const own = mistakes.filter((mistake) => mistake.habit === name);
    const cost = own.reduce((sum, mistake) => sum + mistake.cost, 0) / (games.length - from);
    if (cost <= (costliest?.cost ?? NOTICEABLE_COST)) continue;
    // The best turn to try again cost much, and has few clues to read.
    const usefulness = (mistake: Mistake): number => mistake.cost / (mistake.turn + 2);
    const { game, turn } = own.reduce((one, other) =>
      usefulness(other) >= usefulness(one) ? other : one,
    );
    costliest = { name, cost, game, turn };
  }
  return costliest;
}

function summarize(trend: Omit<Trend, "summary">): string[] {
  const { games, meanGuesses, perfectMean, earlier, recent, direction, habit } = trend;
  const sentences = [
    `In ${plural(games, "win")}, you took ${meanGuesses.toFixed(2)} guesses on average. Perfect play takes ${perfectMean.toFixed(2)}.`,
  ];
  if (earlier === null || recent === null || direction === null) {
    sentences.push(
      `That is too few games to tell whether you are getting better. Win ${MIN_GAMES - games} more.`,
    );
  } else {
    const [now, before] = [describeCost(recent.cost), describeCost(earlier.cost)];
    // Costs that are far apart can still round to the same words.
    const isSteady =
      direction === "level" &&
      now === before &&
      Math.abs(recent.cost - earlier.cost) < NEGLIGIBLE_COST;
    const steady =
      recent.cost < NEGLIGIBLE_COST
        ? "You keep playing very well."
        : "You play about as well as before.";
    const verdict = {
      better: "You are getting better!",
      worse: "Your recent games were weaker.",
      level: isSteady ? steady : "It is too early to be sure of a change.",
    }[direction];
    const slightly = earlier.cost > recent.cost ? "a little more" : "a little less";
    const then = isSteady ? "about the same" : now === before ? slightly : before;
    sentences.push(
      `${verdict} With luck apart, your choices cost ${now} on average in your last ${recent.games} wins. In the ${earlier.games} before, they cost ${then}.`,
    );
  }
  if (habit) sentences.push(`The habit that costs you most is ${HABITS[habit.name]}.`);
  return sentences;
}

function periodOf(costs: readonly number[]): Period {
  return { games: costs.length, cost: mean(costs) };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function varianceOfMean(values: readonly number[]): number {
  const average = mean(values);
  return mean(values.map((value) => (value - average) ** 2)) / (values.length - 1);
}
