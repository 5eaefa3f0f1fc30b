// Links to puzzles: "puzzle=", "worksheet=" or "homework=" and a seed, then the options, and last the rules.
import {
  defaultLevel,
  type PuzzleOptions,
  puzzleOptionsProblem,
  SKILLS,
  type Skill,
} from "../coach/puzzles/options.js";
import { Refusal } from "../game/checked.js";
import { parseWholeNumber, quote } from "../game/text.js";
import type { Rules } from "../game/types.js";
import type { Kind, PuzzleLink } from "./batch.js";
import { figuresOf } from "./codes.js";
import { DAMAGED, decode, rulesPart, splitRules } from "./links.js";
import { LETTER } from "./older-codes.js";

/** The page follows a seed of its own making with figures, so this link has lost them. */
const CUT_HOMEWORK = new RegExp(`^homework=${LETTER}{1,5}$`);

export function isPuzzleLink(address: string): boolean {
  return /^(puzzle|worksheet|homework)=/.test(address);
}

/** The inputs of the job makeSolvedPuzzles. The puzzle that a link shows is the last one made. */
export function jobFor(link: PuzzleLink): [Rules, string, PuzzleOptions] {
  return [
    link.rules,
    link.seed,
    { [flagFor(link.kind)]: link.kind, count: link.number ?? link.count },
  ];
}

export function printPuzzleLink(link: PuzzleLink): string {
  const { rules, seed, kind, count, number, isHomework } = link;
  const use = number ? "puzzle" : "worksheet";
  return [
    `${isHomework ? "homework" : use}=${encodeURIComponent(seed)}`,
    isHomework ? `&figures=${figuresOf(link)}` : "",
    `&${flagFor(kind)}=${kind}`,
    count > 1 ? `&count=${count}` : "",
    number && (number > 1 || isHomework) ? `&number=${number}` : "",
    rulesPart(rules),
  ].join("");
}

/** Throws a Refusal if the link makes no sense. What it leaves out is as in `pfb puzzle`. */
export function parsePuzzleLink(link: string): PuzzleLink {
  const [start, rules] = splitRules(link);
  const parts = /^(puzzle|worksheet|homework)=([^&]+)(.*)$/s.exec(start);
  if (parts === null) throw new Refusal("It names no puzzle.");
  const given: Record<string, string | undefined> = {};
  for (const part of parts[3].split("&").slice(1)) {
    const [, name, value] = /^(figures|level|skill|count|number)=(.*)$/.exec(part) ?? [];
    if (!name || name in given) throw new Refusal(`I cannot use the part ${quote(part)}.`);
    given[name] = decode(value);
  }
  const { level, skill } = given as PuzzleOptions;
  const count = parseWholeNumber(given.count) ?? 1;
  const problem = puzzleOptionsProblem({ level, skill, count });
  if (problem !== null) throw new Refusal(problem);
  const number = parseWholeNumber(given.number) ?? 1;
  if (!(number >= 1 && number <= count)) throw new Refusal("It has no puzzle with that number.");
  const batch = {
    rules,
    seed: decode(parts[2]),
    kind: skill ?? level ?? defaultLevel(rules),
    count,
  };
  const homework = { ...batch, isHomework: true };
  const figures = given.figures ?? figuresOf(homework);
  if (figures !== figuresOf(homework) || CUT_HOMEWORK.test(link)) throw new Refusal(DAMAGED);
  // With its figures it stays homework, whatever its first word is changed to.
  if (parts[1] === "homework" || given.figures)
    return given.number ? { ...homework, number } : homework;
  return parts[1] === "puzzle" ? { ...batch, number } : batch;
}

function flagFor(kind: Kind): "skill" | "level" {
  return SKILLS.includes(kind as Skill) ? "skill" : "level";
}
