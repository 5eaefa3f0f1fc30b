// Sorts the words of a command line into flags and operands. It is written out here because
// commander adds a third to the time of a game, and parseArgs has no flags with optional values.
import { attempt, type Checked, Refusal } from "../game/checked.js";
import { dailySeed, type Random, seededRandom } from "../game/random.js";
import { type Flag, type FlagValues, rulesFromFlags, wholeNumber } from "../game/rule-flags.js";
import type { Rules } from "../game/rules.js";
import { quote } from "../game/text.js";

/** The command line itself is wrong. */
export class UsageError extends Refusal {
  override readonly name: string = "UsageError";
}

export interface Arguments {
  readonly flags: FlagValues;
  readonly operands: readonly string[];
}

/** A flag whose value is written in [brackets] may stand alone, and is then true. */
export function readArguments(words: readonly string[], known: readonly Flag[]): Arguments {
  const flags: FlagValues = {};
  const operands: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === "--") {
      operands.push(...rest.splice(0));
    } else if (word === "-" || !word.startsWith("-")) {
      operands.push(word);
    } else {
      const [typed, ...afterEquals] = word.split("=");
      const flag = known.find(
        ({ name, value }) => typed === `--${name}` || (!value && typed === `--no-${name}`),
      );
      if (flag === undefined) throw new UsageError(`There is no flag ${quote(typed)} here.`);
      let given = afterEquals.length > 0 ? afterEquals.join("=") : undefined;
      if (flag.value && !rest[0]?.startsWith("--")) given ??= rest.shift();
      flags[flag.name] = flagValue(flag, typed, given);
    }
  }
  return { flags, operands };
}

function flagValue(flag: Flag, typed: string, given: string | undefined): string | boolean {
  if (flag.value === undefined) {
    if (given !== undefined) throw new UsageError(`${typed} takes no value.`);
    return typed === `--${flag.name}`;
  }
  if (given === undefined && !flag.value.startsWith("[")) {
    throw new UsageError(`${typed} needs a value: ${typed} ${flag.value}.`);
  }
  return given ?? true;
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
  return wholeNumber(flags[name]);
}

export function rulesOf({ flags }: Arguments): Rules {
  return orUsageError(attempt(() => rulesFromFlags(flags)));
}

/** Refuses flags that cannot be used together. */
export function allowOneOf({ flags }: Arguments, ...names: string[]): void {
  const [one, other] = names.filter((name) => flags[name] !== undefined && flags[name] !== false);
  if (other) throw new UsageError(`--${one} cannot be used with --${other}.`);
}

export function randomOf(given: Arguments): Random {
  const seed = given.flags.daily ? dailySeed(new Date()) : textFlag(given, "seed");
  return seed === undefined ? Math.random : seededRandom(seed);
}
