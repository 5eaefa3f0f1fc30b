// Every technique is a count: "so many of these things are true". The clues and the rules give them.

import { bansLeadingZero, digitsInPlay } from "../game/rules.js";
import type { Rules, Turn, WordKind } from "../game/types.js";
import { repeatedDigit } from "../game/validate.js";
import { type Claim, isAt, isIn, not, placesOf } from "./facts.js";

/** One thing that is counted. It is true if all its claims are: a Pico is "in" and "not here". */
export interface Member {
  readonly claims: readonly Claim[];
  /** How many times it counts. Below 0, it is taken away. */
  readonly weight: number;
}

/** What is counted decides how a step is worded. */
export type Subject =
  | "right digits"
  | "fermis"
  | "picos"
  | "bagels by place"
  | "picos by place"
  | "fermis by place"
  | "leading zero"
  | "digits in a place"
  | "places of a digit"
  | "digits in all"
  | "right digits compared"
  | "fermis compared"
  | "right digits added up";

export interface Count {
  readonly subject: Subject;
  readonly turns: readonly Turn[];
  readonly members: readonly Member[];
  /** The weights of the true members add up to no less than `least`, and no more than `most`. */
  readonly least: number;
  readonly most: number;
}

export function rightDigitsOf({ clue }: Turn): number {
  return clue.picos + clue.fermis;
}

/** Under matched scoring, a digit that a guess repeats may earn fewer words than it has copies. */
function countsEveryCopy(rules: Rules, turn: Turn): boolean {
  return rules.scoring === "each-digit" || repeatedDigit(turn.guess) === undefined;
}

export function countRightDigits(rules: Rules, turn: Turn): Count[] {
  const total = rightDigitsOf(turn);
  const copies = sumOf([...turn.guess].map((digit) => one(isIn(digit))));
  const count = exactly(total, "right digits", [turn], copies);
  if (countsEveryCopy(rules, turn)) return [count];
  const once = { ...count, members: copies.map((member) => ({ ...member, weight: 1 })) };
  if (!rules.repeats) return [once];
  return [
    { ...once, least: -Infinity },
    { ...count, most: Infinity },
  ];
}

export function countFermis(turn: Turn): Count {
  const members = [...turn.guess].map((digit, index) => one(isAt(digit, index + 1)));
  return exactly(turn.clue.fermis, "fermis", [turn], members);
}

export function countPicos(rules: Rules, turn: Turn): Count[] {
  if (!countsEveryCopy(rules, turn)) return [];
  const members = [...turn.guess].map((digit, index) =>
    one(isIn(digit), not(isAt(digit, index + 1))),
  );
  return [exactly(turn.clue.picos, "picos", [turn], members)];
}

/** A clue by place says outright what is true of the digits that got this word. */
export function countMarked(turn: Turn, word: WordKind): Count[] {
  const marks = turn.clue.places ?? [];
  const claims = [...turn.guess].flatMap((digit, index) => {
    const here = isAt(digit, index + 1);
    if (marks[index] !== word) return [];
    if (word !== "bagel") return word === "fermi" ? [here] : [isIn(digit), not(here)];
    // Under matched scoring, another copy of the digit may have taken the word.
    const isElsewhere = marks.some(
      (mark, other) => mark !== "bagel" && turn.guess[other] === digit,
    );
    return [not(isElsewhere ? here : isIn(digit))];
  });
  const members = [...new Set(claims)].map((claim) => one(claim));
  return members.length === 0
    ? []
    : [exactly(members.length, `${word}s by place`, [turn], members)];
}

export function countLeadingZeros(rules: Rules): Count[] {
  return bansLeadingZero(rules) ? [exactly(0, "leading zero", [], [one(isAt("0", 1))])] : [];
}

/** Each place needs a digit, each digit that is in needs a place, and there are so many in all. */
export function countWhatIsLeft(rules: Rules): Count[] {
  const digits = digitsInPlay(rules);
  const places = placesOf(rules);
  const atLeast = (least: number, subject: Subject, members: Member[]): Count => ({
    ...exactly(least, subject, [], members),
    most: Infinity,
  });
  return [
    ...digits.map((digit) =>
      atLeast(0, "places of a digit", [
        ...places.map((place) => one(isAt(digit, place))),
        negative(one(isIn(digit))),
      ]),
    ),
    ...places.map((place) =>
      atLeast(
        1,
        "digits in a place",
        digits.map((digit) => one(isAt(digit, place))),
      ),
    ),
    countAllDigits(rules),
  ];
}

/** The difference between two clues. What their guesses share drops out. */
export function compareClues(rules: Rules, turns: readonly Turn[]): Count[] {
  return [
    ...differences("right digits compared", exactRightDigits(rules, turns)),
    ...differences("fermis compared", turns.map(countFermis)),
  ];
}

/** The digits in all, less the right digits of up to three guesses. */
export function addUpClues(rules: Rules, turns: readonly Turn[]): Count[] {
  const all = countAllDigits(rules);
  const counts = exactRightDigits(rules, turns);
  return [1, 2, 3]
    .flatMap((size) => choices(counts, size))
    .map((chosen) => {
      const found = chosen.reduce((sum, count) => sum + count.most, 0);
      return {
        subject: "right digits added up",
        turns: chosen.flatMap((count) => count.turns),
        members: sumOf([...all.members, ...chosen.flatMap((count) => count.members).map(negative)]),
        least: all.least - found,
        most: all.most - found,
      };
    });
}

function countAllDigits(rules: Rules): Count {
  const members = digitsInPlay(rules).map((digit) => one(isIn(digit)));
  const count = exactly(rules.digits, "digits in all", [], members);
  return rules.repeats ? { ...count, least: -Infinity } : count;
}

function exactRightDigits(rules: Rules, turns: readonly Turn[]): Count[] {
  return turns
    .filter((turn) => countsEveryCopy(rules, turn))
    .flatMap((turn) => countRightDigits(rules, turn));
}

function differences(subject: Subject, counts: readonly Count[]): Count[] {
  return choices(counts, 2).flatMap(([first, second]) => {
    const [more, fewer] = first.most >= second.most ? [first, second] : [second, first];
    const members = sumOf([...more.members, ...fewer.members.map(negative)]);
    const haveInCommon = members.length < more.members.length + fewer.members.length;
    const turns = [...more.turns, ...fewer.turns];
    return haveInCommon ? [exactly(more.most - fewer.most, subject, turns, members)] : [];
  });
}

function exactly(total: number, subject: Subject, turns: Turn[], members: Member[]): Count {
  return { subject, turns, members, least: total, most: total };
}

function one(...claims: Claim[]): Member {
  return { claims, weight: 1 };
}

function negative({ claims, weight }: Member): Member {
  return { claims, weight: -weight };
}

/** Puts members with the same claim together, and leaves out those that cancel. */
function sumOf(members: readonly Member[]): Member[] {
  const weights = new Map<Claim, number>();
  for (const { claims, weight } of members) {
    weights.set(claims[0], (weights.get(claims[0]) ?? 0) + weight);
  }
  const sum: Member[] = [];
  for (const [claim, weight] of weights) if (weight !== 0) sum.push({ claims: [claim], weight });
  return sum;
}

function choices<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}
