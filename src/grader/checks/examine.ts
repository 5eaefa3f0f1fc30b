// Plays a program, and marks it against the assignment.
import { Refusal } from "../../game/checked.js";
import { seededRandom } from "../../game/random.js";
import type { Rules } from "../../game/types.js";
import type { ProgramProfile } from "../dialogue/conversation.js";
import { playRuns, type Run } from "../dialogue/games.js";
import { Guesser } from "../dialogue/guesser.js";
import type { Clock, Program } from "../dialogue/terminal.js";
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

/** A check may read the games that were played, or start the program again. */
type Check = (profile: ProgramProfile, runs: readonly Run[]) => Verdict | Promise<Verdict>;

/** Each check, and those that it rests on. All rest on "runs". */
const CHECKS: Readonly<
  Record<CheckName, { readonly check: Check; readonly prerequisites?: readonly CheckName[] }>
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
  appends: { check: checkAppends, prerequisites: ["play-again"] },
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
  const notChecked = (prerequisite: CheckName): Verdict =>
    undecided(`Not checked, because "${prerequisite}" did not pass.`);
  const results = (): CheckResult[] =>
    names.map((name) => ({ name, ...(verdicts.get(name) ?? notChecked("runs")) }));
  if (program.kind !== "ready") {
    verdicts.set(
      "runs",
      (program.kind === "unbuilt" ? fail : undecided)(program.reason, program.transcript),
    );
    return results();
  }

  const profile: ProgramProfile = {
    options,
    clock,
    guesser: new Guesser(options.rules, seededRandom("examine")),
    start: () => program.start(),
    usual: new Set(),
    introduction: "",
    guessPrompts: new Set(),
    unrecognizedPrompts: new Set(),
    firstYes: 0,
    endsAfterWin: false,
  };
  const needsManyGames = names.includes("secret") || names.includes("scoring");
  const runs = await playRuns(profile, needsManyGames ? undefined : FEW_GAMES);
  const started = checkRuns(profile, runs);
  verdicts.set("runs", started);
  if (started.result !== "pass") return results();
  for (const name of names) {
    const { check, prerequisites: grounds = [] } = CHECKS[name];
    const failed = grounds.find(
      (prerequisite) => verdicts.has(prerequisite) && verdicts.get(prerequisite)?.result !== "pass",
    );
    if (profile.guessPrompts.size === 0 && name !== "runs")
      verdicts.set(
        name,
        undecided("I could not read a clue in its answers.", runs[0].games[0].turns[0]?.lines),
      );
    else verdicts.set(name, failed ? notChecked(failed) : await check(profile, runs));
  }
  return results();
}
