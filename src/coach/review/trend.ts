// Am I getting better? Recent games are held against earlier ones, by what the choices cost.
import { plural } from "../../game/text.js";
import { type GamePerformance, HABITS, type Habit, type Slip } from "./habits.js";
import { describeCost, NEXT_TO_NOTHING } from "./measure.js";

export interface Stretch {
  readonly games: number;
  /** For each game, on average. */
  readonly cost: number;
}

export interface Trend extends Stretch {
  readonly meanGuesses: number;
  readonly perfectMean: number;
  /** These three are null while there are too few games to tell. */
  readonly earlier: Stretch | null;
  readonly recent: Stretch | null;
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

const FEWEST_GAMES = 10;
const MOST_RECENT = 20;
/** A smaller cost for each game is no habit, and a smaller change is no trend. */
const NOTICEABLE = 0.05;

/** Takes games under one set of rules, the oldest first. Null if there are none. */
export function findTrend(games: readonly GamePerformance[]): Trend | null {
  if (games.length === 0) return null;
  const costs = games.map((game) => game.cost);
  const split = games.length - Math.min(Math.floor(games.length / 2), MOST_RECENT);
  const [earlier, recent] = [costs.slice(0, split), costs.slice(split)];
  const canTell = games.length >= FEWEST_GAMES;
  const figures = {
    ...stretchOf(costs),
    meanGuesses: mean(games.map((game) => game.guesses)),
    perfectMean: games[0].perfect,
    earlier: canTell ? stretchOf(earlier) : null,
    recent: canTell ? stretchOf(recent) : null,
    direction: canTell ? directionOf(earlier, recent) : null,
    habit: dearestHabit(games, canTell ? split : 0),
  };
  return { ...figures, summary: summarize(figures) };
}

/** A change counts only if it is over twice what chance alone tends to give. */
function directionOf(earlier: readonly number[], recent: readonly number[]): Trend["direction"] {
  const wobble = (costs: readonly number[]): number => {
    const middle = mean(costs);
    return mean(costs.map((cost) => (cost - middle) ** 2)) / (costs.length - 1);
  };
  const change = mean(recent) - mean(earlier);
  if (Math.abs(change) <= Math.max(NOTICEABLE, 2 * Math.sqrt(wobble(earlier) + wobble(recent))))
    return "level";
  return change < 0 ? "better" : "worse";
}

/** Only the recent games count, so that a habit which is gone is not brought up again. */
function dearestHabit(games: readonly GamePerformance[], from: number): Trend["habit"] {
  if (mean(games.slice(from).map((game) => game.cost)) < NEXT_TO_NOTHING) return null;
  const slips = games
    .slice(from)
    .flatMap(({ slips }, index) => slips.map((slip) => ({ ...slip, game: from + index })));
  let dearest: Trend["habit"] = null;
  for (const name of Object.keys(HABITS) as Habit[]) {
    const own = slips.filter((slip) => slip.habit === name);
    const cost = own.reduce((sum, slip) => sum + slip.cost, 0) / (games.length - from);
    if (cost <= (dearest?.cost ?? NOTICEABLE)) continue;
    // The best turn to try again cost much, and has few clues to read.
    const worth = (slip: Slip): number => slip.cost / (slip.turn + 2);
    const { game, turn } = own.reduce((one, other) => (worth(other) >= worth(one) ? other : one));
    dearest = { name, cost, game, turn };
  }
  return dearest;
}

function summarize(trend: Omit<Trend, "summary">): string[] {
  const { games, meanGuesses, perfectMean, earlier, recent, direction, habit } = trend;
  const sentences = [
    `In ${plural(games, "win")}, you took ${meanGuesses.toFixed(2)} guesses on average. Perfect play takes ${perfectMean.toFixed(2)}.`,
  ];
  if (earlier === null || recent === null || direction === null) {
    sentences.push(
      `That is too few games to tell whether you are getting better. Win ${FEWEST_GAMES - games} more.`,
    );
  } else {
    const [now, before] = [describeCost(recent.cost), describeCost(earlier.cost)];
    const steady =
      recent.cost < NEXT_TO_NOTHING
        ? "You keep playing very well."
        : "You play about as well as before.";
    const verdict = {
      better: "You are getting better!",
      worse: "Your recent games were weaker.",
      level: now === before ? steady : "It is too early to be sure of a change.",
    }[direction];
    const then =
      now !== before
        ? before
        : { better: "a little more", worse: "a little less", level: "about the same" }[direction];
    sentences.push(
      `${verdict} With luck apart, your choices cost ${now} on average in your last ${recent.games} wins. In the ${earlier.games} before, they cost ${then}.`,
    );
  }
  if (habit) sentences.push(`The habit that costs you most is ${HABITS[habit.name]}.`);
  return sentences;
}

function stretchOf(costs: readonly number[]): Stretch {
  return { games: costs.length, cost: mean(costs) };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
