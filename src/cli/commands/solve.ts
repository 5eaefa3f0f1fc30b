import { describeBestGuess } from "../../coach/hint.js";
import { describeOutcome, parseRiddle, type SolvedRiddle } from "../../coach/solve-riddle.js";
import { attempt, valueOrThrow } from "../../game/checked.js";
import { gameStatus } from "../../game/game.js";
import { withoutWords } from "../../game/rules.js";
import { howToRead } from "../../logic/wording/sentences.js";
import { EXIT } from "../exit.js";
import { type Arguments, orUsageError } from "../flag-values.js";
import { readWholeFile } from "../read-record.js";
import { formatReasons, sayJson } from "../terminal/format.js";
import { say, warn } from "../terminal/output.js";
import { runJob } from "../worker/client.js";

const BY_PLACE_NOTE = "These clues have a word for each digit. --by-place would use their places.";

export async function solve({ flags, operands }: Arguments): Promise<number> {
  // Without quotes, a shell cuts "120: Pico" in two, so the words are put together again.
  const typed = operands.length === 0 ? null : operands.join(" ");
  const text = typed === "-" ? valueOrThrow(await readWholeFile("-")) : typed;
  const riddle = orUsageError(attempt(() => parseRiddle(flags, text)));
  const rules = flags.json ? withoutWords(riddle.rules) : riddle.rules;
  const solved = await runJob("solveRiddle", { ...riddle, rules });
  const notes = [...riddle.notes, ...(riddle.hasUnusedPlaces ? [BY_PLACE_NOTE] : [])];
  const reasons = solved.working?.reasons ?? [];
  if (flags.json) {
    if (notes.length > 0) warn(notes.join("\n"));
    sayJson(await toJson(solved));
  } else {
    say(...describeOutcome(solved, "inFlags"));
    if (notes.length > 0) say("", ...notes);
    if (reasons.length > 0) say("", howToRead(rules, reasons), ...formatReasons(reasons));
    if (solved.candidates.length > 1) say("", ...(await advise(solved)));
  }
  return solved.candidates.length > 0 ? EXIT.done : EXIT.failed;
}

async function toJson(solved: SolvedRiddle): Promise<object> {
  const { rules, turns, candidates, conflict, working } = solved;
  const count = candidates.length;
  const reasons = working?.reasons ?? [];
  const suggestion = solved.suggestion?.says.inFlags ?? null;
  if (count === 0)
    return { count, conflict: conflict.map((turn) => turn.guess), suggestion, reasons };
  const { guess, total, exact } = await runJob("bestGuess", rules, turns);
  return { count, candidates, bestGuess: guess, total, exact, steps: working?.steps, reasons };
}

async function advise({ rules, turns, candidates }: SolvedRiddle): Promise<string[]> {
  if (gameStatus({ rules, turns }) === "lost")
    return ["There are no guesses left, so this game is lost."];
  const evaluation = await runJob("evaluate", rules, turns);
  const best = describeBestGuess(rules, turns, evaluation);
  if (evaluation.total === null) return [best];
  const mean = (evaluation.total / candidates.length).toFixed(2);
  return [best, `Counting that one, it takes ${mean} more guesses on average.`];
}
