// Plays a program, and marks it against the assignment.
import { Refusal } from "../../game/checked.js";
import { seededRandom } from "../../game/random.js";
import type { Rules } from "../../game/types.js";
import { playRuns, type Run } from "../dialogue/games.js";
import { Guesser } from "../dialogue/guesser.js";
import type { Clock, Program } from "../dialogue/terminal.js";
import type { Subject } from "../dialogue/visit.js";
import { checkAppends, checkAsksFile, checkRecord } from "./file.js";
import { checkPlayAgain, checkRandom, checkRuns, checkScoring, checkSecret } from "./games.js";
import { checkBadInput, checkQuit } from "./input.js";
import {
  CHECK_NAMES,
  type CheckName,
  type CheckResult,
  type ExamineOptions,
  fail,
  MAX_DIGITS,
  undecided,
  type Verdict,
} from "./results.js";

export { MAX_DIGITS as MOST_DIGITS } from "./results.js"; // SHIM

/** A check may read the games that were played, or start the program again. */
type Check = (subject: Subject, runs: readonly Run[]) => Verdict | Promise<Verdict>;

/** Each check, and those that it rests on. All rest on "runs". */
const CHECKS: Readonly<
  Record<CheckName, { readonly check: Check; readonly grounds?: readonly CheckName[] }>
> = {
  runs: { check: checkRuns },
  secret: { check: checkSecret },
  random: { check: checkRandom },
  scoring: { check: checkScoring },
  "bad-input": { check: checkBadInput },
  quit: { check: checkQuit },
  "play-again": { check: checkPlayAgain },
  "asks-file": { check: checkAsksFile },
  record: { check: checkRecord },
  appends: { check: checkAppends, grounds: ["play-again"] },
};

const FEW_GAMES = 8;

export function checkExaminable(rules: Rules): void {
  if (rules.digits > MAX_DIGITS)
    throw new Refusal(`I can examine games of up to ${MAX_DIGITS} digits.`);
}

export async function examineProgram(
  program: Program,
  options: ExamineOptions,
  clock: Clock,
): Promise<CheckResult[]> {
  const names = CHECK_NAMES.filter((name) => !options.skip.includes(name));
  const verdicts = new Map<CheckName, Verdict>();
  const withoutGround = (ground: CheckName): Verdict =>
    undecided(`Not checked, because "${ground}" did not pass.`);
  const results = (): CheckResult[] =>
    names.map((name) => ({ name, ...(verdicts.get(name) ?? withoutGround("runs")) }));
  if (program.kind !== "ready") {
    verdicts.set(
      "runs",
      (program.kind === "unbuilt" ? fail : undecided)(program.reason, program.transcript),
    );
    return results();
  }

  const subject: Subject = {
    options,
    clock,
    guesser: new Guesser(options.rules, seededRandom("examine")),
    start: () => program.start(),
    usual: new Set(),
    introduction: "",
    guessPrompts: new Set(),
    strange: new Set(),
    firstYes: 0,
    endsAfterWin: false,
  };
  const needsManyGames = names.includes("secret") || names.includes("scoring");
  const runs = await playRuns(subject, needsManyGames ? undefined : FEW_GAMES);
  const started = checkRuns(subject, runs);
  verdicts.set("runs", started);
  if (started.result !== "pass") return results();
  for (const name of names) {
    const { check, grounds = [] } = CHECKS[name];
    const failed = grounds.find(
      (ground) => verdicts.has(ground) && verdicts.get(ground)?.result !== "pass",
    );
    if (subject.guessPrompts.size === 0 && name !== "runs")
      verdicts.set(
        name,
        undecided("I could not read a clue in its answers.", runs[0].games[0].turns[0]?.lines),
      );
    else verdicts.set(name, failed ? withoutGround(failed) : await check(subject, runs));
  }
  return results();
}
