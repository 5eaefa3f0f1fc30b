// Links to puzzles: "puzzle=", "worksheet=" or "homework=" and a seed, then the options, and last the rules.

import {
  defaultLevel,
  type PuzzleOptions,
  puzzleOptionsProblem,
} from "../coach/puzzles/options.js";
import { Refusal } from "../game/checked.js";
import { parseWholeNumber, quote } from "../game/text.js";
import { settingsDigits } from "./codes.js";
import { DAMAGED_LINK, decodeLinkPart, rulesSuffix, splitRules } from "./links.js";
import { optionNameOf, type PuzzleLink, SEED_LENGTH, SEED_LETTERS } from "./puzzle-set.js";

/** The page always follows a random seed with "&figures=", so a link like this one was cut. */
const TRUNCATED_HOMEWORK = new RegExp(`^homework=[${SEED_LETTERS}]{1,${SEED_LENGTH}}$`);

export function isPuzzleLink(address: string): boolean {
  return /^(puzzle|worksheet|homework)=/.test(address);
}

export function printPuzzleLink(link: PuzzleLink): string {
  const { rules, seed, kind, count, number, isHomework } = link;
  const screen = number ? "puzzle" : "worksheet";
  return [
    `${isHomework ? "homework" : screen}=${encodeURIComponent(seed)}`,
    isHomework ? `&figures=${settingsDigits(link)}` : "",
    `&${optionNameOf(kind)}=${kind}`,
    count > 1 ? `&count=${count}` : "",
    number && (number > 1 || isHomework) ? `&number=${number}` : "",
    rulesSuffix(rules),
  ].join("");
}

/** Throws a Refusal if the link makes no sense. What it leaves out is as in `pfb puzzle`. */
export function parsePuzzleLink(link: string): PuzzleLink {
  const [start, rules] = splitRules(link);
  const parts = /^(puzzle|worksheet|homework)=([^&]+)(.*)$/s.exec(start);
  if (parts === null) throw new Refusal("It names no puzzle.");
  const params: Record<string, string | undefined> = {};
  for (const part of parts[3].split("&").slice(1)) {
    const [, name, value] = /^(figures|level|skill|count|number)=(.*)$/.exec(part) ?? [];
    if (!name || name in params) throw new Refusal(`I cannot use the part ${quote(part)}.`);
    params[name] = decodeLinkPart(value);
  }
  const { level, skill } = params as PuzzleOptions;
  const count = parseWholeNumber(params.count) ?? 1;
  const problem = puzzleOptionsProblem({ level, skill, count });
  if (problem !== null) throw new Refusal(problem);
  const number = parseWholeNumber(params.number) ?? 1;
  if (!(number >= 1 && number <= count)) throw new Refusal("It has no puzzle with that number.");
  const puzzleSet = {
    rules,
    seed: decodeLinkPart(parts[2]),
    kind: skill ?? level ?? defaultLevel(rules),
    count,
  };
  const homework = { ...puzzleSet, isHomework: true };
  const figures = params.figures ?? settingsDigits(homework);
  if (figures !== settingsDigits(homework) || TRUNCATED_HOMEWORK.test(link))
    throw new Refusal(DAMAGED_LINK);
  // A pupil must not reach the answers by changing "homework" to "worksheet".
  if (parts[1] === "homework" || params.figures)
    return params.number ? { ...homework, number } : homework;
  return parts[1] === "puzzle" ? { ...puzzleSet, number } : puzzleSet;
}
