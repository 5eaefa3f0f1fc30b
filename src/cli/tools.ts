// Everything but the plain game. It is built into a file of its own, so the game starts sooner.
export { check } from "./check.js";
export { hintLine, reviewLines } from "./coaching.js";
export { lead } from "./lead.js";
export { puzzle } from "./puzzle.js";
export { review } from "./review.js";
export { solve } from "./solve.js";
export { stats } from "./stats.js";
export { strategy } from "./strategy.js";
export { web } from "./web.js";
