// Does a line follow by counting? Brute force cannot say: under a false supposition no number
// fits, so anything would pass. Each technique is given its own sums instead.
import { at, digitsOf, notAt, opposite, placesOf, present } from "./facts.js";

export const rightDigits = ({ clue }) => clue.picos + clue.fermis;

/** `terms` are [how many times it counts, ...the facts that must all hold]. */
const sum = (terms, least, most = least) => ({ terms, least, most });

function minus(one, other) {
  const terms = new Map();
  const negated = other.terms.map(([times, fact]) => [-times, fact]);
  for (const [times, fact] of [...one.terms, ...negated]) {
    const key = `${fact.digit} ${fact.place}`;
    terms.set(key, [(terms.get(key)?.[0] ?? 0) + times, fact]);
  }
  return sum([...terms.values()], one.least - other.most, one.most - other.least);
}

const isExact = (rules, { guess }) =>
  rules.scoring === "each-digit" || new Set(guess).size === guess.length;

function rightSums(rules, turn) {
  const total = rightDigits(turn);
  const digits = [...new Set(turn.guess)];
  const once = digits.map((digit) => [1, present(digit)]);
  const copies = digits.map((digit) => [turn.guess.split(digit).length - 1, present(digit)]);
  if (isExact(rules, turn)) return [sum(copies, total)];
  // Matched scoring: a digit that is in earns at least one word, and at most one for each copy.
  return rules.repeats ? [sum(once, 0, total), sum(copies, total, Infinity)] : [sum(once, total)];
}

const fermiSum = ({ guess, clue }) =>
  sum(
    [...guess].map((digit, index) => [1, at(digit, index + 1)]),
    clue.fermis,
  );
const picoSum = ({ guess, clue }) =>
  sum(
    [...guess].map((digit, index) => [1, present(digit), notAt(digit, index + 1)]),
    clue.picos,
  );
const allDigits = (rules) =>
  sum(
    digitsOf(rules).map((digit) => [1, present(digit)]),
    rules.repeats ? 1 : rules.digits,
    rules.digits,
  );

function leftSums(rules) {
  const [digits, places] = [digitsOf(rules), placesOf(rules)];
  const filled = (place) => digits.map((digit) => [1, at(digit, place)]);
  const placed = (digit) => [[-1, present(digit)], ...places.map((place) => [1, at(digit, place)])];
  return [
    allDigits(rules),
    ...places.map((place) => sum(filled(place), 1)),
    ...digits.map((digit) => sum(placed(digit), 0, Infinity)),
  ];
}

/** For each technique: how many clues it may cite, and the sums that they give. */
export const SUMS = {
  "right-digits": [[1], (rules, [turn]) => rightSums(rules, turn)],
  places: [
    [1],
    (rules, [turn]) => [fermiSum(turn), ...(isExact(rules, turn) ? [picoSum(turn)] : [])],
  ],
  "leading-zero": [[0], (rules) => (rules.leadingZero ? [] : [sum([[1, at("0", 1)]], 0)])],
  "last-left": [[0], leftSums],
  compare: [
    [2],
    (rules, [one, other]) => [
      minus(rightSums(rules, one)[0], rightSums(rules, other)[0]),
      minus(fermiSum(one), fermiSum(other)),
    ],
  ],
  "add-up": [
    [1, 2, 3],
    (rules, turns) => [
      turns.map((turn) => rightSums(rules, turn)[0]).reduce(minus, allDigits(rules)),
    ],
  ],
};

function cannotBeMet({ terms, least, most }, shown) {
  let [lowest, highest] = [0, 0];
  for (const [times, ...facts] of terms) {
    const isTrue = facts.every(shown.has);
    const isFalse = facts.map(opposite).some(shown.has);
    const values = isTrue ? [times] : isFalse ? [0] : [0, times];
    lowest += Math.min(...values);
    highest += Math.max(...values);
  }
  return lowest > most || highest < least;
}

/** One sum must show every fact: it can be met now, but not if the fact were false. */
export function followsByCounting(rules, turns, { technique, facts }, shown) {
  return SUMS[technique][1](rules, turns).some((each) => {
    if (cannotBeMet(each, shown)) return facts.length === 0;
    const isShown = (fact) => shown.has(fact) || cannotBeMet(each, shown.plus([opposite(fact)]));
    return facts.length > 0 && facts.every(isShown);
  });
}
