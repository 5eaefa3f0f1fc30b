import { describePerfectPlay } from "../../coach/review/comparison.js";
import type { Review } from "../../coach/review/review.js";
import { Refusal } from "../../game/checked.js";
import { printClue } from "../../game/clue.js";
import type { Game } from "../../game/game.js";
import { withoutWords } from "../../game/rules.js";
import { plural, printable, withCommas } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { EXIT, UsageError } from "../exit.js";
import { DEFAULT_FILE, singleFile } from "../file-names.js";
import { type Arguments, allowOneOf, numberFlag, rulesOf } from "../flag-values.js";
import { formatFault, readRecordFile } from "../read-record.js";
import { bar, formatTurn, sayJson } from "../terminal/format.js";
import { drainOutput, say, warn } from "../terminal/output.js";
import { runJob } from "../worker/client.js";
import { formatTrend, type MeasuredGame, trendAsJson } from "./review-trend.js";

export async function review(args: Arguments): Promise<number> {
  allowOneOf(args, "game", "all");
  const wanted = numberFlag(args, "game");
  if (wanted !== undefined && !(wanted >= 1))
    throw new UsageError("--game needs a whole number, 1 or more.");
  const file = singleFile(args.operands[0] ?? DEFAULT_FILE);
  /** The games to review, by their numbers in the file. One with a fault is null. */
  let chosen: [number, Game | null][] = [];
  let count = 0;
  let hasFault = false;
  await readRecordFile(file, rulesOf(args), {
    onGame(game): void {
      count += 1;
      if (args.flags.all || count === wanted) chosen.push([count, game]);
      // Quitting leaves a secret with no guess at the end, which is not the game to review.
      else if (wanted === undefined && (game?.turns.length !== 0 || count === 1))
        chosen = [[count, game]];
    },
    onFault(fault): void {
      hasFault = true;
      warn(formatFault(file, fault));
    },
  });
  if (count === 0) return EXIT.failed;
  if (chosen.length === 0)
    throw new Refusal(
      `There is no game ${wanted}: ${printable(file)} has ${plural(count, "game")}.`,
    );

  const reviews: object[] = [];
  const measured: MeasuredGame[] = [];
  let reviewed = 0;
  for (const [number, game] of chosen) {
    if (game === null) {
      warn(`Game ${number} has a fault, so it cannot be reviewed.`);
      continue;
    }
    await drainOutput();
    const result = await runJob(
      "reviewGame",
      args.flags.json ? { ...game, rules: withoutWords(game.rules) } : game,
    ).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      warn(`Game ${number} cannot be reviewed. ${error.message}`);
      return null;
    });
    if (result === null) continue;
    const performance = args.flags.all ? await runJob("measureGame", game) : null;
    if (performance) measured.push({ number, game, performance });
    if (args.flags.json)
      reviews.push({
        ...result,
        turns: result.turns.map((turn) => ({ ...turn, clue: printClue(turn.clue) })),
      });
    else say(`${reviewed > 0 ? "\n" : ""}Game ${number}`, ...formatReview(game.rules, result));
    reviewed += 1;
  }
  if (args.flags.json)
    sayJson({ games: reviews, ...(args.flags.all && { trend: trendAsJson(measured) }) });
  else if (args.flags.all && reviewed > 0) say("", ...formatTrend(measured));
  return reviewed === chosen.length && !(args.flags.all && hasFault) ? EXIT.done : EXIT.failed;
}

export function formatReview(
  rules: Rules,
  { secret, turns, perfectGuesses, summary }: Review,
): string[] {
  const indent = "     ";
  const lines = turns.flatMap((turn, index) => [
    `${String(index + 1).padStart(3)}. ${formatTurn(rules, turn)}`,
    `${indent}Numbers left: ${withCommas(turn.before)} -> ${withCommas(turn.after)}  ${bar(turn.after / turns[0].before)}`,
    indent + [turn.verdict, turn.advice, turn.note].filter((text) => text !== null).join(" "),
  ]);
  return [
    `The secret was ${secret}.`,
    ...lines,
    ...(perfectGuesses === null ? [] : [describePerfectPlay(perfectGuesses)]),
    ...summary,
  ];
}
