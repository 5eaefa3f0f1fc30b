// The public library. Every name here is kept working in all later releases, so add with care.

export { findConflict } from "./coach/conflict.js";
export { type Explanation, explain, type Step } from "./coach/explain.js";
export { makePuzzles } from "./coach/puzzles/make.js";
export type { Level, Puzzle, PuzzleOptions } from "./coach/puzzles/options.js";
export { type Review, type ReviewedTurn, reviewGame } from "./coach/review.js";
export { type Checked, Refusal } from "./game/checked.js";
export { type Clue, scoreGuess, type Turn } from "./game/clue.js";
export { parseClue, printClue } from "./game/clue-words.js";
export { type Game, type GameStatus, gameStatus, playGuess, startGame } from "./game/game.js";
export { type Random, seededRandom } from "./game/random.js";
export { makeRules, type RuleOptions, type Rules } from "./game/rules.js";
export { countSecrets, pickSecret } from "./game/secret.js";
export { validateGuess, validateSecret } from "./game/validate.js";
export type { Reason } from "./logic/reasons.js";
export type { Fault } from "./record/collect-games.js";
export { printRecord } from "./record/print.js";
export { type RecordContents, readRecord } from "./record/read.js";
export { type Advice, bestGuess } from "./solver/advice.js";
export { listCandidates } from "./solver/candidates.js";
export { findStrategy, type Strategy, type StrategyOptions } from "./solver/strategy.js";
export type { StrategyTree } from "./solver/tree.js";
