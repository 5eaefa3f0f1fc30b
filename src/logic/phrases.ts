// Facts in a child's words.
import type { Rules } from "../game/rules.js";
import { listOf } from "../game/text.js";
import type { Fact } from "./facts.js";

const PLACES = [
  "ones",
  "tens",
  "hundreds",
  "thousands",
  "ten-thousands",
  "hundred-thousands",
  "millions",
  "ten-millions",
  "hundred-millions",
  "billions",
];

/** `place` counts from 1 on the left. */
export function placeName(rules: Rules, place: number): string {
  return PLACES[rules.digits - place];
}

/** "8 and 7 are out, and 4 is in the tens place" */
export function stateFacts(rules: Rules, facts: readonly Fact[]): string {
  const having = (status: Fact["status"]): Fact[] => facts.filter((fact) => fact.status === status);
  const digits = (some: readonly Fact[]): string[] => [...new Set(some.map((fact) => fact.digit))];
  const subject = (some: readonly Fact[]): string =>
    `${listOf(digits(some))} ${digits(some).length === 1 ? "is" : "are"}`;
  const places = (status: Fact["status"], digit: string): string[] =>
    having(status)
      .filter((fact) => fact.digit === digit)
      .map((fact) => fact.place ?? 0)
      .sort((one, other) => one - other)
      .map((place) => placeName(rules, place));

  const clauses: string[] = [];
  if (having("absent").length > 0) clauses.push(`${subject(having("absent"))} out`);
  if (having("present").length > 0) clauses.push(`${subject(having("present"))} in the number`);
  for (const digit of digits(having("at"))) {
    const names = places("at", digit);
    clauses.push(`${digit} is in the ${listOf(names)} place${names.length > 1 ? "s" : ""}`);
  }
  const barred = (digit: string): string => listOf(places("not-at", digit), "or");
  for (const where of new Set(digits(having("not-at")).map(barred))) {
    clauses.push(
      `${subject(having("not-at").filter((fact) => barred(fact.digit) === where))} not in the ${where} place`,
    );
  }
  // Commas keep "2 and 0 are out" apart from the clause that follows it.
  return clauses.length < 2
    ? clauses.join("")
    : `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
}
