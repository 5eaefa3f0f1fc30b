// Facts and puzzle levels by brute force, sharing no code with the product.
import { naiveFits, naiveSecrets } from "./naive.js";

export const without = (items, item) => items.filter((other) => other !== item);
export const choose = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) =>
        choose(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      );

export const holds =
  ({ digit, status, place }) =>
  (number) =>
    ({
      absent: !number.includes(digit),
      present: number.includes(digit),
      at: number[place - 1] === digit,
      "not-at": number[place - 1] !== digit,
    })[status];

/** The numbers that agree with every simple fact that is true of all of `fit`. */
function keepFacts(numbers, fit) {
  const questions = [..."0123456789"].flatMap((digit) => [
    (number) => number.includes(digit),
    ...[...fit[0]].map((_, place) => (number) => number[place] === digit),
  ]);
  const settled = questions.filter((ask) => fit.every((number) => ask(number) === ask(fit[0])));
  return numbers.filter((number) => settled.every((ask) => ask(number) === ask(fit[0])));
}

/** Can someone who looks at `size` clues at a time, and remembers only facts, find the answer? */
function isSolved(rules, clues, size) {
  let left = naiveSecrets(rules);
  for (let before = Infinity; left.length < before; ) {
    before = left.length;
    for (const some of choose(clues, size)) left = keepFacts(left, naiveFits(rules, left, some));
  }
  return left.length === 1;
}

export function naiveLevel(rules, clues) {
  if (isSolved(rules, clues, 1)) return "easy";
  return isSolved(rules, clues, 2) ? "medium" : "hard";
}
