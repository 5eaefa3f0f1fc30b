// Everything but the plain game. It is built into a file of its own, so the game starts sooner.

export { hintLine, reviewLines } from "./coaching.js";
export { check } from "./commands/check.js";
export { lead } from "./commands/lead.js";
export { puzzle } from "./commands/puzzle.js";
export { review } from "./commands/review.js";
export { solve } from "./commands/solve.js";
export { stats } from "./commands/stats.js";
export { strategy } from "./commands/strategy.js";
export { web } from "./commands/web.js";
