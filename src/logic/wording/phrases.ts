// The building blocks of the coach's sentences, in words that a child can read.
import { listOf } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import type { Noun, Vocabulary } from "../../game/vocabulary.js";
import type { Term } from "../constraints.js";
import type { Fact } from "../facts.js";
import type { ConstraintStep } from "../proof.js";

/** A step, with the ready-made parts of its sentence. */
export interface StepContext extends ConstraintStep {
  readonly rules: Rules;
  readonly words: Vocabulary;
  /** The first guess that the step uses. */
  readonly guess: string;
  readonly premiseText: string;
  /** The step's facts in words. Empty for a contradiction, which the reader knows as a "clash". */
  readonly conclusion: string;
}

const PLACES =
  "ones tens hundreds thousands ten-thousands hundred-thousands millions ten-millions hundred-millions billions".split(
    " ",
  );
const COUNTS = "no one two three four five six seven eight nine ten".split(" ");

/** `place` counts from 1 on the left. */
export function placeName(rules: Rules, place: number): string {
  return PLACES[rules.digits - place];
}

/** "no Fermi", "two right digits". Counts are spelled out, so that nobody takes one for a digit. */
export function countInWords(count: number, noun: string | Noun): string {
  const { one, many } = typeof noun === "string" ? { one: noun, many: `${noun}s` } : noun;
  return `${spellOut(count)} ${count > 1 ? many : one}`;
}

export function spellOut(count: number): string {
  return COUNTS[count] ?? String(count);
}

/** "8 and 7 are out, and 4 is in the tens place" */
export function describeFacts(rules: Rules, facts: readonly Fact[]): string {
  const clauses: string[] = [];
  for (const status of ["present", "at", "absent", "not-at"] as const) {
    const some = facts.filter((fact) => fact.status === status);
    /** The digits that the same thing is said of. */
    const groups = new Map<string, string[]>();
    for (const digit of new Set(some.map((fact) => fact.digit))) {
      const places = some.filter((fact) => fact.digit === digit).map((fact) => fact.place ?? 0);
      const said = predicate(rules, status, places);
      groups.set(said, [...(groups.get(said) ?? []), digit]);
    }
    const sentences = [...groups].map(
      ([said, digits]) => `${listOf(digits)} ${digits.length === 1 ? "is" : "are"} ${said}`,
    );
    clauses.push(...(some[0]?.place === undefined ? sentences : endWithPlace(sentences)));
  }
  return joinClauses(clauses);
}

/** "1 is in the tens, and 2 is in the ones place" needs the last word only once. */
export function endWithPlace(clauses: readonly string[]): string[] {
  return clauses.map((clause, index) =>
    index === clauses.length - 1 ? `${clause} place` : clause,
  );
}

/** Commas keep "2 and 0 are out" apart from the clause that follows it. */
export function joinClauses(clauses: readonly string[]): string {
  return clauses.length < 2
    ? clauses.join("")
    : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}

function predicate(rules: Rules, status: Fact["status"], places: readonly number[]): string {
  if (status === "present") return "in";
  if (status === "absent") return "out";
  const names = [...new Set(places)].sort((a, b) => a - b).map((place) => placeName(rules, place));
  if (status === "not-at") return `not in the ${listOf(names, "or")}`;
  return `in the ${listOf(names)}`;
}

/** "A, so B.", "A, and P. So B.", or "Clash! A, but P." */
export function conclude({ conclusion }: StepContext, observed: string, premises = ""): string {
  if (!conclusion) return `Clash! ${observed}${premises && `, but ${premises}`}.`;
  const grounds = premises ? `${observed}, and ${premises}` : observed;
  return /[,.(]/.test(grounds) ? `${grounds}. So ${conclusion}.` : `${grounds}, so ${conclusion}.`;
}

/** The shortest wording. Several facts get none, because they are better told one at a time. */
export function withoutPremises({ facts, conclusion }: StepContext, observed: string): string[] {
  return facts.length > 1 ? [] : [`${observed}. With what we know, ${conclusion}.`];
}

export function digitOf(term: Term): string {
  return term.claims[0].digit;
}

export function times(count: number): string {
  return count === 2 ? "twice" : `${spellOut(count)} times`;
}
