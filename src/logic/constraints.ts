// Turns the clues and the rules into counting constraints, such as "exactly one of 1, 2 and 0 is in
// the secret". Each solving technique is one family of constraints; inference.ts draws conclusions.
// Seeded puzzles depend on what each technique proves, so add a technique rather than extend one.
import { bansLeadingZero, digitsInPlay } from "../game/rules.js";
import type { Rules, Turn, WordKind } from "../game/types.js";
import { repeatedDigit } from "../game/validate.js";
import { type Claim, isAt, isIn, not, placesOf } from "./facts.js";

/** One thing that is counted. It is true if all its claims are: a Pico is "in" and "not here". */
export interface Term {
  readonly claims: readonly Claim[];
  /** How many times it counts. Below 0, it is subtracted. */
  readonly weight: number;
}

/** What is counted. */
export type Subject =
  | "right digits"
  | "fermis"
  | "picos"
  | `${WordKind}s by place`
  | "leading zero"
  | "digits in a place"
  | "places of a digit"
  | "digits in all"
  | "right digits compared"
  | "fermis compared"
  | "right digits added up";

/** The weights of the true terms add up to between `min` and `max`. */
interface Sum {
  readonly subject: Subject;
  readonly turns: readonly Turn[];
  readonly terms: readonly Term[];
  readonly min: number;
  readonly max: number;
}

export interface Constraint extends Sum {
  readonly technique: CountingTechnique;
}

export type CountingTechnique = keyof typeof TECHNIQUES;

const TECHNIQUES = {
  "right-digits": (rules, turns) =>
    turns.flatMap((turn) => (turn.clue.places ? byPlace(turn, "bagel") : rightDigits(rules, turn))),
  places: (rules, turns) =>
    turns.flatMap((turn) =>
      turn.clue.places
        ? [...byPlace(turn, "fermi"), ...byPlace(turn, "pico")]
        : [fermis(turn), ...picos(rules, turn)],
    ),
  "leading-zero": (rules) =>
    bansLeadingZero(rules) ? [exactly(0, "leading zero", [], [term(isAt("0", 1))])] : [],
  "last-left": lastLeft,
  compare: (rules, turns) => [
    ...differences("right digits compared", exactRightDigits(rules, turns)),
    ...differences("fermis compared", turns.map(fermis)),
  ],
  "add-up": addUp,
} satisfies Record<string, (rules: Rules, turns: readonly Turn[]) => Sum[]>;

export function constraintsFor(
  rules: Rules,
  turns: readonly Turn[],
  techniques: readonly CountingTechnique[],
): Constraint[] {
  return techniques.flatMap((technique) =>
    TECHNIQUES[technique](rules, turns).map((sum) => ({ technique, ...sum })),
  );
}

export function rightDigitsOf({ clue }: Turn): number {
  return clue.picos + clue.fermis;
}

/** Under matched scoring, a digit that a guess repeats may earn fewer words than it has copies. */
function countsEveryCopy(rules: Rules, turn: Turn): boolean {
  return rules.scoring === "each-digit" || repeatedDigit(turn.guess) === undefined;
}

function rightDigits(rules: Rules, turn: Turn): Sum[] {
  const copies = combineLikeTerms([...turn.guess].map((digit) => term(isIn(digit))));
  const everyCopy = exactly(rightDigitsOf(turn), "right digits", [turn], copies);
  if (countsEveryCopy(rules, turn)) return [everyCopy];
  const oneCopy = { ...everyCopy, terms: copies.map(({ claims }) => term(...claims)) };
  if (!rules.repeats) return [oneCopy];
  return [
    { ...oneCopy, min: -Infinity },
    { ...everyCopy, max: Infinity },
  ];
}

function exactRightDigits(rules: Rules, turns: readonly Turn[]): Sum[] {
  return turns.flatMap((turn) => (countsEveryCopy(rules, turn) ? rightDigits(rules, turn) : []));
}

function fermis(turn: Turn): Sum {
  const terms = [...turn.guess].map((digit, index) => term(isAt(digit, index + 1)));
  return exactly(turn.clue.fermis, "fermis", [turn], terms);
}

function picos(rules: Rules, turn: Turn): Sum[] {
  if (!countsEveryCopy(rules, turn)) return [];
  const terms = [...turn.guess].map((digit, at) => term(isIn(digit), not(isAt(digit, at + 1))));
  return [exactly(turn.clue.picos, "picos", [turn], terms)];
}

/** A clue by place says outright what is true of the digits that got this word. */
function byPlace(turn: Turn, word: WordKind): Sum[] {
  const words = turn.clue.places ?? [];
  const claims = [...turn.guess].flatMap((digit, index) => {
    const here = isAt(digit, index + 1);
    if (words[index] !== word) return [];
    if (word !== "bagel") return word === "fermi" ? [here] : [isIn(digit), not(here)];
    // Under matched scoring, another copy of the digit may have taken the word.
    const isElsewhere = words.some((other, at) => other !== "bagel" && turn.guess[at] === digit);
    return [not(isElsewhere ? here : isIn(digit))];
  });
  const terms = [...new Set(claims)].map((claim) => term(claim));
  return terms.length === 0 ? [] : [exactly(terms.length, `${word}s by place`, [turn], terms)];
}

/** Each digit that is in needs a place, each place needs a digit, and there are so many in all. */
function lastLeft(rules: Rules): Sum[] {
  const digits = digitsInPlay(rules);
  const places = placesOf(rules);
  const digitHasPlace = digits.map((digit) => {
    const terms = [...places.map((place) => term(isAt(digit, place))), negate(term(isIn(digit)))];
    return { ...exactly(0, "places of a digit", [], terms), max: Infinity };
  });
  const placeHasDigit = places.map((place) => {
    const terms = digits.map((digit) => term(isAt(digit, place)));
    return { ...exactly(1, "digits in a place", [], terms), max: Infinity };
  });
  return [...digitHasPlace, ...placeHasDigit, allDigits(rules)];
}

/** The secret's digits, less the right digits of up to three guesses. */
function addUp(rules: Rules, turns: readonly Turn[]): Sum[] {
  const all = allDigits(rules);
  const sums = exactRightDigits(rules, turns);
  return [1, 2, 3]
    .flatMap((size) => combinations(sums, size))
    .map((chosen) => {
      const found = chosen.reduce((total, sum) => total + sum.max, 0);
      return {
        subject: "right digits added up",
        turns: chosen.flatMap((sum) => sum.turns),
        terms: combineLikeTerms([...all.terms, ...chosen.flatMap((sum) => sum.terms).map(negate)]),
        min: all.min - found,
        max: all.max - found,
      };
    });
}

function allDigits(rules: Rules): Sum {
  const terms = digitsInPlay(rules).map((digit) => term(isIn(digit)));
  const sum = exactly(rules.digits, "digits in all", [], terms);
  return rules.repeats ? { ...sum, min: -Infinity } : sum;
}

/** Subtracts one clue from another wherever their guesses share something, which then cancels. */
function differences(subject: Subject, sums: readonly Sum[]): Sum[] {
  return combinations(sums, 2).flatMap(([first, second]) => {
    const [more, fewer] = first.max >= second.max ? [first, second] : [second, first];
    const terms = combineLikeTerms([...more.terms, ...fewer.terms.map(negate)]);
    if (terms.length === more.terms.length + fewer.terms.length) return [];
    return exactly(more.max - fewer.max, subject, [...more.turns, ...fewer.turns], terms);
  });
}

function exactly(total: number, subject: Subject, turns: Turn[], terms: Term[]): Sum {
  return { subject, turns, terms, min: total, max: total };
}

function term(...claims: Claim[]): Term {
  return { claims, weight: 1 };
}

function negate({ claims, weight }: Term): Term {
  return { claims, weight: -weight };
}

function combineLikeTerms(terms: readonly Term[]): Term[] {
  const weights = new Map<Claim, number>();
  for (const { claims, weight } of terms)
    weights.set(claims[0], (weights.get(claims[0]) ?? 0) + weight);
  const combined: Term[] = [];
  for (const [claim, weight] of weights)
    if (weight !== 0) combined.push({ claims: [claim], weight });
  return combined;
}

function combinations<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}
