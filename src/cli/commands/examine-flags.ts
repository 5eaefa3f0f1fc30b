// Reads the flags of "pfb examine" that say how to mark.
import { Refusal } from "../../game/checked.js";
import { listOf, quote } from "../../game/text.js";
import { CHECK_NAMES, type CheckName, MAX_DIGITS } from "../../grader/checks/verdict.js";
import type { ExamineOptions } from "../../grader/examine.js";
import { CHECK_AND_TOPIC_NAMES, type Weights } from "../../grader/marks/marks.js";
import { UsageError } from "../exit.js";
import { type Arguments, rulesOf, textFlag } from "../flag-values.js";

export function optionsOf(given: Arguments): ExamineOptions {
  const options = { rules: rulesOf(given), answers: answersOf(given), checks: checksOf(given) };
  if (options.rules.digits > MAX_DIGITS)
    throw new Refusal(`I can examine games of up to ${MAX_DIGITS} digits.`);
  return { ...options, command: filledFlag(given, "command", "TEXT") };
}

export function filledFlag(
  given: Arguments,
  name: string,
  placeholder: string,
): string | undefined {
  const value = textFlag(given, name);
  if (value?.trim() === "")
    throw new UsageError(`--${name} needs a value: --${name} ${placeholder}.`);
  return value;
}

export function weightsOf({ lists }: Arguments): Weights {
  const pairs = (lists.points ?? [])
    .flatMap((text) => text.split(","))
    .map((pair) => {
      const [, name, points] =
        /^\s*([\w-]+)\s*=\s*(\d+\.?\d*|\.\d+)\s*$/.exec(pair.toLowerCase()) ?? [];
      if (name === undefined)
        throw new UsageError(
          `--points needs names and numbers, as in: --points scoring=3,do-while=0.5. I got ${quote(pair)}.`,
        );
      if (!CHECK_AND_TOPIC_NAMES.includes(name))
        throw new UsageError(
          `There is no check or topic ${quote(name)}. --points takes ${listOf(CHECK_AND_TOPIC_NAMES, "or")}.`,
        );
      return [name, Number(points)];
    });
  return Object.fromEntries(pairs);
}

function answersOf({ lists }: Arguments): ExamineOptions["answers"] {
  return (lists.answer ?? []).map((text) => {
    const [question, ...answer] = text.split("=");
    if (answer.length === 0 || question.trim() === "")
      throw new UsageError(
        `--answer needs some words of the question, "=" and what to type, as in: --answer "which level=1". I got ${quote(text)}.`,
      );
    return [question.trim(), answer.join("=")];
  });
}

function checksOf({ lists }: Arguments): CheckName[] {
  const names = (lists.skip ?? []).flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? []);
  const unknown = names.find((name) => !CHECK_NAMES.includes(name as CheckName));
  if (unknown)
    throw new UsageError(`There is no check ${quote(unknown)}. Skip ${listOf(CHECK_NAMES, "or")}.`);
  const checks = CHECK_NAMES.filter((name) => !names.includes(name));
  if (checks.length === 0) throw new UsageError("--skip must leave one check.");
  return checks;
}
