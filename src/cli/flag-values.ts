// Turns command-line arguments into rules, numbers and seeds.
import { attempt, type Checked } from "../game/checked.js";
import { dailySeed } from "../game/random.js";
import { type FlagValues, rulesFromFlags } from "../game/rule-flags.js";
import { parseWholeNumber } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { UsageError } from "./exit.js";

export interface Arguments {
  readonly flags: FlagValues;
  /** The values of flags that may be given several times. */
  readonly lists: Record<string, readonly string[] | undefined>;
  readonly operands: readonly string[];
}

export function orUsageError<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new UsageError(checked.reason);
  return checked.value;
}

export function textFlag({ flags }: Arguments, name: string): string | undefined {
  const value = flags[name];
  return typeof value === "string" ? value : undefined;
}

/** NaN if the flag is not a whole number. */
export function numberFlag({ flags }: Arguments, name: string): number | undefined {
  return parseWholeNumber(flags[name]);
}

export function rulesOf({ flags }: Arguments): Rules {
  return orUsageError(attempt(() => rulesFromFlags(flags)));
}

/** Refuses flags that cannot be used together. */
export function allowOneOf({ flags }: Arguments, ...names: string[]): void {
  const [one, other] = names.filter((name) => flags[name] !== undefined && flags[name] !== false);
  if (other) throw new UsageError(`--${one} cannot be used with --${other}.`);
}

export function seedOf(args: Arguments): string | undefined {
  return args.flags.daily ? dailySeed(new Date()) : textFlag(args, "seed");
}
