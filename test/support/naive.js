// A reference implementation: scoring and search in the simplest way, sharing no code with the product.

export function naiveClue(rules, secret, guess) {
  const left = [...secret].filter((digit, place) => digit !== guess[place]);
  const picos = [];
  const fermis = [];
  const marks = [...guess].map(() => "Bagel");
  [...guess].forEach((digit, place) => {
    if (digit === secret[place]) fermis.push(place);
    else if (rules.scoring === "each-digit" && secret.includes(digit)) picos.push(place);
    else if (rules.scoring === "matched" && left.includes(digit)) {
      left.splice(left.indexOf(digit), 1);
      picos.push(place);
    }
  });
  for (const place of picos) marks[place] = "Pico";
  for (const place of fermis) marks[place] = "Fermi";
  if (rules.byPlace) return marks.join(" ");
  return [...picos, ...fermis].map((place) => marks[place]).join(" ") || "Bagel";
}

function naiveNumbers(rules, mayRepeat) {
  let numbers = [""];
  for (let place = 0; place < rules.digits; place++) {
    const digits = [..."0123456789"].filter(
      (digit) => digit >= rules.lowest && digit <= rules.highest,
    );
    numbers = numbers.flatMap((start) =>
      digits.filter((digit) => mayRepeat || !start.includes(digit)).map((digit) => start + digit),
    );
  }
  return numbers.filter((number) => rules.leadingZero || number[0] !== "0");
}

export const naiveSecrets = (rules) => naiveNumbers(rules, rules.repeats);
export const naiveGuesses = (rules) => naiveNumbers(rules, !rules.distinctGuesses);

/** `clues` holds `{ guess, clue }` with the clue in words. */
export const naiveFits = (rules, numbers, clues) =>
  numbers.filter((number) =>
    clues.every(({ guess, clue }) => naiveClue(rules, number, guess) === clue),
  );

/** Turns with their clues in words. */
export const written = (turns) =>
  turns.map(({ guess, clue }) => ({
    guess,
    clue:
      clue.places?.map((mark) => mark[0].toUpperCase() + mark.slice(1)).join(" ") ||
      [...Array(clue.picos).fill("Pico"), ...Array(clue.fermis).fill("Fermi")].join(" ") ||
      "Bagel",
  }));

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The best total by its definition, with no bounds and no symmetry. */
export function naiveSearch(rules) {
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
