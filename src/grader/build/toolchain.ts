// What each language must say about how to build and start a program.
import type { Tool, Toolbox } from "../sandbox/tools.js";
import type { Source } from "./sources.js";

export interface BuildInput {
  /** The main file comes first. */
  readonly files: readonly Source[];
  /** The copy of the submission. */
  readonly copy: string;
  /** An empty folder for what the build makes. */
  readonly built: string;
  readonly toolbox: Toolbox;
}

export interface BuildPlan {
  readonly tools: readonly Tool[];
  /** Build commands to try in order, until one works. */
  readonly attempts: readonly (readonly string[])[];
  readonly run: readonly string[];
  /** The command as a person would type it. */
  readonly shown: string;
  /** The working folder, within the submission. */
  readonly start: string;
  /** Why a failed build is not the student's fault, if it is not. */
  environmentProblem(output: string): string | null;
}

/** A plan, or the reason why the program cannot be run here. */
export type Toolchain = (input: BuildInput) => BuildPlan | string;

/** Thrown by a toolchain that compiles within our own process. */
export class CompileError extends Error {}

/** Syntax or library calls, with the version of the language that brought them in. */
export type Features = readonly (readonly [version: number, pattern: RegExp])[];

export function missing(what: string): string {
  return `It needs ${what}, which is not installed here. Install that, and run this again.`;
}

export function missingIn(output: string, pattern: RegExp, kind: string): string | null {
  const name = pattern.exec(output)?.[1];
  return name === undefined ? null : missing(`the ${kind} ${name}`);
}

/** The newest version that the text needs, if that is newer than the installed one. */
export function newerVersion(
  features: Features,
  text: string,
  installed: number,
): number | undefined {
  return features.findLast(([version, pattern]) => version > installed && pattern.test(text))?.[0];
}
