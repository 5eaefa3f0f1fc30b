// Ways to write games down, in parts that can be mixed: the secret, a turn, its clue, and remarks.
const count = (clue, word) => clue.split(word).length - 1;
const digitsOf = (number) => [...number];

export const CLUES = {
  words: (clue) => clue,
  glued: (clue) => clue.replaceAll(" ", ""),
  "small letters": (clue) => clue.toLowerCase().replace("bagel", "bagels"),
  shouts: (clue) => `${clue.replaceAll(" ", "! ")}!`,
  initials: (clue) => clue.replace(/[a-z ]/g, ""),
  "a list": (clue) => `['${clue.replaceAll(" ", "', '")}']`,
  "counts first": (clue) => `${count(clue, "Pico")} Pico, ${count(clue, "Fermi")} Fermi`,
  "counts last": (clue) => `Fermi: ${count(clue, "Fermi")} Pico: ${count(clue, "Pico")}`,
  "bulls and cows": (clue) => `${count(clue, "Fermi")} bulls and ${count(clue, "Pico")} cows`,
  "a win message": (clue) => (count(clue, "Fermi") === 3 ? "You got it!" : clue),
};

export const TURNS = {
  plain: (guess, clue) => `${guess}: ${clue}`,
  spaces: (guess, clue) => `${guess}   ${clue}`,
  "a hash": (guess, clue, turn) => `#${turn}: ${guess} ${clue}`,
  numbered: (guess, clue, turn) => `Guess ${turn} ${guess} ${clue}`,
  "a numbered list": (guess, clue, turn) => `${turn}. ${guess} - ${clue}`,
  "a sentence": (guess, clue) => `You guessed ${guess} and the computer said ${clue}`,
  "a time": (guess, clue, turn) => `2026-12-25 10:0${turn}:00 ${guess}: ${clue}`,
  brackets: (guess, clue) => `${guess} (${clue})`,
  "a list of digits": (guess, clue) => `[${digitsOf(guess).join(", ")}]: ${clue}`,
  "a table": (guess, clue, turn) => `| ${turn} | ${guess} | ${clue} |`,
  cells: (guess, clue) => `${guess},"${clue}"`,
  "another language": (guess, clue, turn) => `Versuch ${turn}: ${guess} -> ${clue}`,
  "a prompt": (guess, clue) => `Guess the number: ${guess}\n${clue}`,
  "a prompt with a range": (guess, clue) => `Enter a number (100-999): ${guess}\nHint: ${clue}`,
  "a prompt above": (guess, clue, turn) => `Guess #${turn}:\n> ${guess}\n${clue}`,
  "an echo": (guess, clue) => `Your guess? ${guess}\nYou typed ${guess}\n${clue}`,
  "the clue first": (guess, clue) => `${clue} <- ${guess}`,
  "two lines": (guess, clue) => `${guess}\n${clue}`,
  "one word a line": (guess, clue) =>
    `Guess: ${guess}\n${clue.replace(/(?<=co|mi) (?=[PF])/g, "\n")}`,
};

export const SECRETS = {
  first: (secret, turns) => [secret, ...turns],
  "a list of characters": (secret, turns) => [`['${digitsOf(secret).join("', '")}']`, ...turns],
  labelled: (secret, turns) => [`Secret number: ${secret}`, ...turns],
  "the computer's": (secret, turns) => [`Computer number: ${secret}`, ...turns],
  "by game": (secret, turns, game) => [`Game ${game}: ${secret}`, ...turns],
  "in another language": (secret, turns) => [`Geheimzahl: ${secret}`, ...turns],
  last: (secret, turns) => [...turns, `The number was ${secret}.`],
  twice: (secret, turns) => [secret, ...turns, `The number was ${secret}.`],
};

export const REMARKS = {
  none: [[], []],
  "a frame": [["=== Pico Fermi Bagel ==="], ["-----"]],
  "a farewell": [
    ["Name: Ana", "Room 101"],
    ["Total guesses: 3", "Goodbye!"],
  ],
  "the rules": [
    [
      "I am thinking of a number from 100 to 999.",
      "Pico means that a digit is in the wrong place.",
    ],
    ["Play again? (y/n) y"],
  ],
};
