// The end of "pfb review --all": am I getting better?
import type { GamePerformance } from "../../coach/review/habits.js";
import { findTrend, NO_TREND_MESSAGE, type Trend } from "../../coach/review/trend.js";
import { writeTurn } from "../../game/clue.js";
import type { Game } from "../../game/game.js";
import { nameRules, printRules } from "../../game/rule-flags.js";
import { sameRules, withoutWords } from "../../game/rules.js";
import { programName } from "../system/platform.js";
import { formatTurn } from "../terminal/format.js";

export interface MeasuredGame {
  /** Its number in the file. */
  readonly number: number;
  readonly game: Game;
  readonly performance: GamePerformance;
}

/** Costs under different rules cannot be compared, so only games with the last one's rules count. */
function comparable(all: readonly MeasuredGame[]): MeasuredGame[] {
  const last = all.at(-1)?.game.rules;
  return all.filter(({ game }) => last && sameRules(withoutWords(game.rules), withoutWords(last)));
}

/** In JSON, the habit's game and turn count from 1, as they do on the screen. */
export function trendAsJson(all: readonly MeasuredGame[]): Trend | null {
  const games = comparable(all);
  const trend = findTrend(games.map(({ performance }) => performance));
  if (!trend?.habit) return trend;
  return {
    ...trend,
    habit: { ...trend.habit, game: games[trend.habit.game].number, turn: trend.habit.turn + 1 },
  };
}

export function formatTrend(all: readonly MeasuredGame[]): string[] {
  const games = comparable(all);
  const trend = findTrend(games.map(({ performance }) => performance));
  const title = "Am I getting better?";
  if (trend === null) return [title, NO_TREND_MESSAGE];
  const { rules } = games[0].game;
  const lines = [
    games.length < all.length ? `${title} (Rules: ${nameRules(withoutWords(rules))})` : title,
    ...trend.summary,
  ];
  if (trend.habit === null) return lines;
  const { number, game } = games[trend.habit.game];
  const earlier = game.turns.slice(0, trend.habit.turn);
  const command = [
    programName(),
    "solve",
    printRules(game.rules),
    ...earlier.map((turn) => writeTurn(game.rules, turn)),
  ];
  return [
    ...lines,
    `Try guess ${earlier.length + 1} of game ${number} again.${earlier.length > 0 ? " You knew:" : ""}`,
    ...earlier.map((turn) => `  ${formatTurn(game.rules, turn)}`),
    `You guessed ${game.turns[earlier.length].guess}. What would be better? To see the coach's guess, type:`,
    `  ${command.filter(Boolean).join(" ")}`,
  ];
}
