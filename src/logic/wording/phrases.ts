// Facts in a child's words.

import { listOf } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import type { Noun } from "../../game/vocabulary.js";
import type { Fact } from "../facts.js";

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
export function counted(count: number, noun: string | Noun): string {
  const { one, many } = typeof noun === "string" ? { one: noun, many: `${noun}s` } : noun;
  return `${inLetters(count)} ${count > 1 ? many : one}`;
}

export function inLetters(count: number): string {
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
      const said = predicate(
        rules,
        status,
        [...new Set(places)].sort((one, other) => one - other),
      );
      groups.set(said, [...(groups.get(said) ?? []), digit]);
    }
    const told = [...groups].map(
      ([said, digits]) => `${listOf(digits)} ${digits.length === 1 ? "is" : "are"} ${said}`,
    );
    clauses.push(...(some[0]?.place === undefined ? told : endWithPlace(told)));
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
  const names = places.map((place) => placeName(rules, place));
  if (status === "not-at") return `not in the ${listOf(names, "or")}`;
  return `in the ${listOf(names)}`;
}
