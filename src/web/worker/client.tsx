// The page's side of the worker.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Checked } from "../../game/checked.js";
import type { Rules, Turn } from "../../game/types.js";
import { Button } from "../components/controls/forms.js";
import { announce, useMessage } from "../components/text/announce.js";
import type { Jobs } from "./jobs.js";
import { enqueue } from "./queue.js";

export interface Coach {
  readonly isBusy: boolean;
  readonly problem: string;
  /** True if the job was cancelled, so that asking again is worth it. */
  readonly wasStopped: boolean;
  /** Takes the place of this caller's last question. `done` is not called if the job fails. */
  ask<Name extends keyof Jobs>(
    name: Name,
    inputs: Parameters<Jobs[Name]>,
    done: (result: ReturnType<Jobs[Name]>) => void,
  ): void;
  cancel(message?: string): void;
}

const STOPPED = "Stopped.";
/** A shorter wait is not worth a word. */
const LONG_WAIT_MS = 1500;

/** Thinking ahead waits this long, so that a question that comes at once goes first. */
const IDLE_MS = 250;
/** Each step of thinking ahead has a limit on its work, and this limits the steps. */
const MOST_TURNS_AHEAD = 10;

export function useCoach(): Coach {
  const takeBack = useRef(() => {});
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useMessage();
  useLayoutEffect(() => () => takeBack.current(), []);

  useEffect(() => {
    const timer = isBusy
      ? setTimeout(announce, LONG_WAIT_MS, "Thinking. You can cancel.")
      : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);

  const cancel = (message: string = ""): void => {
    takeBack.current();
    setBusy(false);
    setProblem(message);
  };
  const ask: Coach["ask"] = (name, inputs, done) => {
    cancel();
    setBusy(true);
    takeBack.current = enqueue({
      name,
      inputs,
      done(result: Checked<Parameters<typeof done>[0]>) {
        cancel(result.ok ? "" : result.reason);
        if (result.ok) done(result.value);
      },
    });
  };
  return { isBusy, problem, wasStopped: problem === STOPPED, ask, cancel };
}

/** While the player thinks, the worker evaluates what a hint, You lead and a review will need. */
export function useThinkAhead(rules: Rules, turns: readonly Turn[]): void {
  useEffect(() => {
    const steps: Parameters<Jobs["evaluate"]>[] = [
      [rules, turns],
      [rules, []],
    ];
    for (const [index, { guess }] of turns.slice(0, MOST_TURNS_AHEAD).entries())
      steps.push([rules, turns.slice(0, index), guess]);
    let takeBack = (): void => clearTimeout(timer);
    const timer = setTimeout(() => {
      takeBack = enqueue(...steps.map((inputs) => ({ name: "evaluate" as const, inputs })));
    }, IDLE_MS);
    return () => takeBack();
  }, [JSON.stringify([rules, turns])]);
}

interface Job<Result> {
  readonly coach: Coach;
  /** Null until the coach has answered for these very inputs. */
  readonly result: Result | null;
  retry(): void;
}

/** Asks whenever the inputs change, so a screen need only remember them. Null asks nothing. */
export function useJob<Name extends keyof Jobs>(
  name: Name,
  inputs: Parameters<Jobs[Name]> | null,
  onDone?: (result: ReturnType<Jobs[Name]>) => void,
): Job<ReturnType<Jobs[Name]>> {
  const coach = useCoach();
  const question = JSON.stringify(inputs);
  const [last, setLast] = useState<{ question: string; result: ReturnType<Jobs[Name]> }>();
  const retry = (): void => {
    if (inputs === null) coach.cancel();
    else
      coach.ask(name, inputs, (result) => {
        setLast({ question, result });
        onDone?.(result);
      });
  };
  useLayoutEffect(retry, [question]);
  return { coach, result: last?.question === question ? last.result : null, retry };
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
  if (!coach.isBusy) return coach.problem === "" ? null : <p class="message">{coach.problem}</p>;
  return (
    <p class="busy">
      <span class="spinner" aria-hidden="true" /> Thinking…
      <Button onClick={() => coach.cancel(STOPPED)}>Cancel</Button>
    </p>
  );
}
