// The messages between a front end and its worker. A request names a job, and the reply is its
// result or the reason for its Refusal. Both are copied between threads, so they are plain data.
import { attempt, type Checked } from "../game/checked.js";
import type { JOBS } from "./jobs.js";

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type JobArgs<Name extends JobName> = Parameters<Jobs[Name]>;
export type JobResult<Name extends JobName> = ReturnType<Jobs[Name]>;

export interface JobRequest<Name extends string = JobName> {
  readonly name: Name;
  readonly args: readonly unknown[];
}

export function handleRequest(jobs: object, { name, args }: JobRequest<string>): Checked<unknown> {
  return attempt(() => Reflect.apply(Reflect.get(jobs, name), undefined, args));
}
