// The public library. Every name here must keep working in later releases, so add with care.

export type { Explanation, Step } from "./coach/explain.js";
export type { Level, Puzzle, PuzzleOptions } from "./coach/puzzles/options.js";
export type { Review, ReviewedTurn } from "./coach/review/review.js";
export { type Checked, Refusal } from "./game/checked.js";
export type { Game, GameStatus } from "./game/game.js";
export type { Random } from "./game/random.js";
export type { RuleOptions } from "./game/rules.js";
export type { Clue, Rules, Turn } from "./game/types.js";
export * from "./library/functions.js";
export type { Reason } from "./logic/wording/reasons.js";
export type { Fault } from "./record/check-game.js";
export type { RecordContents } from "./record/read.js";
export type { Advice } from "./solver/advice.js";
export type { Strategy, StrategyOptions } from "./solver/strategy.js";
export type { StrategyTree } from "./solver/tree.js";
