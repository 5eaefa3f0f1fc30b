// The sentences for comparing clues and for adding them up.

import { listOf } from "../../game/text.js";
import type { Noun } from "../../game/vocabulary.js";
import { type Member, rightDigitsOf } from "../constraints.js";
import { conclude, digitOf, type Line, lastResort, times } from "./line.js";
import { counted, describeFacts, inLetters, joinClauses } from "./phrases.js";

export function compared(line: Line, noun: Noun, common: string): string[] {
  const { count, shows, knowing } = line;
  const [more, fewer] = count.turns.map((turn) => turn.guess);
  const gap = `${inLetters(count.most)} more ${count.most > 1 ? noun.many : noun.one}`;
  const pair = `${more} and ${fewer} ${common}, and ${count.most === 0 ? `have the same number of ${noun.many}` : `${more} has ${gap}`}`;
  const brief =
    count.most === 0
      ? `${more} has as many ${noun.many} as ${fewer}`
      : `${more} has ${gap} than ${fewer}`;
  if (!shows)
    return [
      conclude(line, pair, knowing),
      conclude(line, brief, knowing),
      conclude(line, brief, "now that cannot be"),
    ];
  if (!knowing) return [conclude(line, pair), conclude(line, brief)];
  return [
    conclude(line, `${pair}. We know ${knowing}`),
    conclude(line, brief, knowing),
    ...lastResort(line, brief),
  ];
}

export function sharedDigits({ count }: Line): string {
  const [one, other] = count.turns.map((turn) => turn.guess);
  return `share ${listOf([...new Set(one)].filter((digit) => other.includes(digit)))}`;
}

export function sharedPlaces({ count }: Line): string {
  const [one, other] = count.turns.map((turn) => turn.guess);
  const same = [...one].filter((digit, index) => other[index] === digit);
  return `have ${listOf(same)} in the same place${same.length > 1 ? "s" : ""}`;
}

export function addedUp(line: Line): string[] {
  const { rules, count, side, shows, settled } = line;
  const total = count.turns.reduce((sum, turn) => sum + rightDigitsOf(turn), 0);
  const guesses = listOf(count.turns.map((turn) => turn.guess));
  const right = `${side === "least" && total > 0 ? "only " : ""}${counted(total, "right digit")}`;
  const have =
    count.turns.length > 1 ? `${guesses} have ${right} in all` : `${guesses} has ${right}`;
  const twice = (members: readonly Member[]): string =>
    listOf(members.map((member) => `${digitOf(member)} counts ${times(1 - member.weight)}`));
  if (side === "least") {
    const doubled = twice(settled.filter((member) => member.weight < 0));
    const left = count.members.filter((member) => member.weight > 0 && !settled.includes(member));
    const rest =
      left.length === 0
        ? "No other digit is left"
        : `Only ${listOf(left.map(digitOf))} can fill the gap`;
    const grounds = `${have}${doubled && `, and ${doubled}`}`;
    if (!shows)
      return [
        conclude(line, grounds, `too few other digits are left to make ${inLetters(rules.digits)}`),
        conclude(line, have, "that is too few"),
      ];
    return [conclude(line, `${grounds}. ${rest}`), conclude(line, grounds), conclude(line, have)];
  }
  const shared = settled.filter((member) => member.weight < 0).map(digitOf);
  const others = settled.filter((member) => member.weight > 0).map((member) => member.claims[0]);
  const isInTwo = (digit: string): boolean =>
    count.turns.filter((turn) => turn.guess.includes(digit)).length > 1;
  const kind = shared.every(isInTwo) ? "shared" : "repeated";
  const grounds = joinClauses([
    have,
    ...(shared.length > 0
      ? [`the ${kind} ${listOf(shared)} ${shared.length > 1 ? "are" : "is"} out`]
      : []),
    ...(others.length > 0 ? [`${describeFacts(rules, others)} too`] : []),
  ]);
  const all = inLetters(rules.digits);
  if (!shows)
    return [
      `Clash! ${grounds}. That makes more than ${all}.`,
      `${conclude(line, have, line.knowing)} Too many!`,
      conclude(line, have, "now that is too many"),
    ];
  const doubled = twice(
    count.members.filter((member) => member.weight < 0 && !settled.includes(member)),
  );
  const verdicts = doubled
    ? [`. That is too many, unless ${doubled}`, `, so ${doubled}`]
    : [". The secret has no others", ""];
  return [
    ...verdicts.map((verdict) => conclude(line, grounds + verdict)),
    conclude(line, have, line.knowing),
    ...lastResort(line, have),
  ];
}

export const RIGHT_DIGIT: Noun = { one: "right digit", a: "a right digit", many: "right digits" };
