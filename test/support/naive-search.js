import { naiveClue, naiveGuesses } from "./naive.js";

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The definition of the best total, with no bounds and no symmetry. */
export function plainSearch(rules) {
  const guesses = naiveGuesses(rules);
  const known = new Map();
  function withGuess(secrets, guess, left) {
    const groups = {};
    for (const secret of secrets.filter((secret) => secret !== guess)) {
      const clue = naiveClue(rules, secret, guess);
      groups[clue] = [...(groups[clue] ?? []), secret];
    }
    if (Object.values(groups).some((group) => group.length === secrets.length)) return Infinity;
    return secrets.length + sum(Object.values(groups).map((group) => best(group, left - 1)));
  }
  function best(secrets, left) {
    if (left < 1) return Infinity;
    const key = `${left} ${secrets}`;
    if (!known.has(key))
      known.set(
        key,
        Math.min(
          ...(rules.hard || secrets.length === 1 ? secrets : guesses).map((guess) =>
            withGuess(secrets, guess, left),
          ),
        ),
      );
    return known.get(key);
  }
  return { best, withGuess };
}
