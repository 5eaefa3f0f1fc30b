// Turns the record of what a program did into verdicts. Nothing here runs the program.
import type { Experiment } from "../dialogue/explore.js";
import type { Observations } from "../dialogue/observations.js";
import { checkAppends, checkAsksFile, checkRecord } from "./file.js";
import { checkPlayAgain, checkRuns } from "./flow.js";
import { checkRandom, checkScoring, checkSecret } from "./games.js";
import { checkBadInput, checkQuit } from "./input.js";
import { type CheckName, type CheckResult, undecided, type Verdict } from "./verdict.js";

/** The checks that come from running the program, and not from its source. */
type PlayedCheck = Exclude<CheckName, "functions">;

interface Check {
  readonly judge: (seen: Observations) => Verdict;
  /** The check that must pass before this one means anything. */
  readonly prerequisite?: PlayedCheck;
  readonly experiments?: readonly Experiment[];
}

const CHECKS: Readonly<Record<PlayedCheck, Check>> = {
  runs: { judge: checkRuns },
  secret: { judge: checkSecret, prerequisite: "runs", experiments: ["sampling"] },
  random: { judge: checkRandom, prerequisite: "runs" },
  scoring: { judge: checkScoring, prerequisite: "runs", experiments: ["sampling"] },
  "bad-input": { judge: checkBadInput, prerequisite: "runs", experiments: ["bad-input", "quit"] },
  quit: { judge: checkQuit, prerequisite: "runs", experiments: ["quit"] },
  "play-again": { judge: checkPlayAgain, prerequisite: "runs" },
  "asks-file": { judge: checkAsksFile, prerequisite: "runs", experiments: ["quit", "saving"] },
  record: { judge: checkRecord, prerequisite: "runs", experiments: ["quit", "saving"] },
  appends: { judge: checkAppends, prerequisite: "play-again", experiments: ["quit", "saving"] },
};

/** How the runtimes say that a library, or a feature of a newer version, is not there. */
const MISSING_HERE =
  /ModuleNotFoundError|ImportError|AttributeError: module|'type' object is not subscriptable|for \|: 'type'|no \$DISPLAY|Cannot find (module|package)|HeadlessException|DllNotFoundException|PlatformNotSupported|Cannot run program/;

const played = (names: readonly CheckName[]): PlayedCheck[] =>
  names.filter((name) => name !== "functions");

export function blamesEnvironment({ result, transcript }: Verdict): boolean {
  return result !== "pass" && transcript.some((line) => MISSING_HERE.test(line));
}

export function experimentsFor(names: readonly CheckName[]): Set<Experiment> {
  return new Set(played(names).flatMap((name) => CHECKS[name].experiments ?? []));
}

export function judge(seen: Observations, names: readonly CheckName[]): CheckResult[] {
  return withPrerequisites(names, (name) => {
    const verdict = CHECKS[name].judge(seen);
    const cause = verdict.transcript.find((line) => MISSING_HERE.test(line));
    if (verdict.result !== "fail" || cause === undefined) return verdict;
    return undecided(
      `It may need a library or a newer version that is not installed here: ${cause.trim()}`,
      verdict.transcript,
    );
  });
}

/** For a program that could not be built, or not be found. */
export function judgeUnstarted(runs: Verdict, names: readonly CheckName[]): CheckResult[] {
  return withPrerequisites(names, () => runs);
}

function withPrerequisites(
  names: readonly CheckName[],
  verdictOf: (name: PlayedCheck) => Verdict,
): CheckResult[] {
  const blockerOf = (name: PlayedCheck): PlayedCheck | undefined => {
    const { prerequisite } = CHECKS[name];
    if (prerequisite === undefined) return undefined;
    return (
      blockerOf(prerequisite) ??
      (verdictOf(prerequisite).result === "pass" ? undefined : prerequisite)
    );
  };
  return played(names).map((name) => {
    const blocker = blockerOf(name);
    return {
      name,
      ...(blocker ? undecided(`Not checked, because "${blocker}" did not pass.`) : verdictOf(name)),
    };
  });
}
