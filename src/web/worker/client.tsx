// Hooks that run jobs in the page's worker, and components that show their status.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Checked } from "../../game/checked.js";
import type { Rules, Turn } from "../../game/types.js";
import type { JobArgs, JobName, JobResult } from "../../worker/protocol.js";
import { Button } from "../components/controls/forms.js";
import { announce, useMessage } from "../components/text/announce.js";
import { enqueue } from "./queue.js";

export interface Coach {
  readonly isBusy: boolean;
  readonly problem: string;
  /** True if the job was cancelled, so that asking again is worth it. */
  readonly wasStopped: boolean;
  /** Cancels this caller's previous job. `done` is not called if the job fails. */
  ask<Name extends JobName>(
    name: Name,
    args: JobArgs<Name>,
    done: (result: JobResult<Name>) => void,
  ): void;
  cancel(message?: string): void;
}

const STOPPED = "Stopped.";
/** Screen readers are told about a wait only after this long. */
const LONG_WAIT_MS = 1500;
/** Prefetching waits this long, so that an immediate request goes first. */
const PREFETCH_DELAY_MS = 250;
const MAX_PREFETCHED_TURNS = 10;

export function useCoach(): Coach {
  const cancelTask = useRef(() => {});
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useMessage();
  useLayoutEffect(() => () => cancelTask.current(), []);

  const cancel = (message: string = ""): void => {
    cancelTask.current();
    setBusy(false);
    setProblem(message);
  };
  const ask: Coach["ask"] = (name, args, done) => {
    cancel();
    setBusy(true);
    cancelTask.current = enqueue({
      name,
      args,
      onReply(reply: Checked<JobResult<typeof name>>) {
        cancel(reply.ok ? "" : reply.reason);
        if (reply.ok) done(reply.value);
      },
    });
  };
  return { isBusy, problem, wasStopped: problem === STOPPED, ask, cancel };
}

/** While the player thinks, the worker evaluates what a hint, You lead, the ending and a review will need. */
export function usePrefetch(rules: Rules, turns: readonly Turn[], secret?: string): void {
  useEffect(() => {
    const positions: JobArgs<"evaluate">[] = [
      [rules, turns],
      [rules, []],
    ];
    for (const [index, { guess }] of turns.slice(0, MAX_PREFETCHED_TURNS).entries())
      positions.push([rules, turns.slice(0, index), guess]);
    let cancelTask = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      const ending = secret
        ? [{ name: "countPerfectGuesses" as const, args: [rules, secret] }]
        : [];
      cancelTask = enqueue(
        ...positions.map((args) => ({ name: "evaluate" as const, args })),
        ...ending,
      );
    }, PREFETCH_DELAY_MS);
    return () => cancelTask();
  }, [JSON.stringify([rules, turns])]);
}

interface Job<Result> {
  readonly coach: Coach;
  /** Null until the coach has answered for the current arguments. */
  readonly result: Result | null;
  retry(): void;
}

/** Runs the job whenever its arguments change. With null, it runs nothing. */
export function useJob<Name extends JobName>(
  name: Name,
  args: JobArgs<Name> | null,
  onDone?: (result: JobResult<Name>) => void,
): Job<JobResult<Name>> {
  const coach = useCoach();
  const key = JSON.stringify(args);
  const [last, setLast] = useState<{ key: string; result: JobResult<Name> }>();
  const retry = (): void => {
    if (args === null) coach.cancel();
    else
      coach.ask(name, args, (result) => {
        setLast({ key, result });
        onDone?.(result);
      });
  };
  useLayoutEffect(retry, [key]);
  return { coach, result: last?.key === key ? last.result : null, retry };
}

export function JobStatus({ job }: { job: Job<unknown> }): JSX.Element {
  if (!job.coach.wasStopped) return <CoachStatus coach={job.coach} />;
  return (
    <p>
      <Button onClick={job.retry}>Think again</Button>
    </p>
  );
}

export function CoachStatus({ coach }: { coach: Coach }): JSX.Element | null {
  useEffect(() => {
    const timer = coach.isBusy
      ? setTimeout(announce, LONG_WAIT_MS, "Thinking. You can cancel.")
      : undefined;
    return () => clearTimeout(timer);
  }, [coach.isBusy]);
  if (!coach.isBusy) return coach.problem === "" ? null : <p class="message">{coach.problem}</p>;
  return (
    <p class="busy">
      <span class="spinner" aria-hidden="true" /> Thinking…
      <Button onClick={() => coach.cancel(STOPPED)}>Cancel</Button>
    </p>
  );
}
