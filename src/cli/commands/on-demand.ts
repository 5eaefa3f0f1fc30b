// What the plain game does not need, behind one import(). An import() for each command would cut
// the shared code into twenty small files, and every one of them would slow the game's start.
export { runJob } from "../worker/client.js";
export { check } from "./check.js";
export { grade } from "./grade.js";
export { lead } from "./lead.js";
export { puzzle } from "./puzzle.js";
export { formatReview, review } from "./review.js";
export { solve } from "./solve.js";
export { stats } from "./stats.js";
export { strategy } from "./strategy.js";
export { web } from "./web.js";
