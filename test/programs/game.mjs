// Asks for the player's name, colours its clues, and saves a heading first and the secret last.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";

const MISTAKE = "none";
const keyboard = createInterface({ input: process.stdin, output: process.stdout });

function pickSecret() {
  const secret = String(100 + Math.floor(Math.random() * 900));
  return new Set(secret).size === 3 ? secret : pickSecret();
}

const isValid = (guess) => /^[1-9]\d\d$/.test(guess);

function score(secret, guess) {
  const words = [...guess].flatMap((digit, place) => {
    if (digit === secret[place]) return "fermi";
    return secret.includes(digit) ? "pico" : [];
  });
  return words.join(", ") || "bagel";
}

/** Gives true for a win, and false if the player has left. */
async function play(save) {
  const secret = pickSecret();
  save("--- New game ---");
  let guess;
  while (guess !== secret && guess !== "exit") {
    guess = await keyboard.question("Take a guess > ");
    if (isValid(guess)) {
      console.log(`\x1b[33m${score(secret, guess)}\x1b[0m`);
      save(`${guess} -> ${score(secret, guess)}`);
    } else if (guess !== "exit") {
      console.log("I need a number from 100 to 999.");
    }
  }
  save(`The secret was ${secret}`);
  return guess === secret;
}

const player = await keyboard.question("What is your name? ");
console.log(`Hello, ${player}! Type exit to leave.`);
const file = MISTAKE === "names-the-file" ? "results.txt" : await keyboard.question("Save as: ");
while (await play((line) => appendFileSync(file, `${line}\n`))) {
  if ((await keyboard.question("You found it! Play again? (yes/no) ")) !== "yes") break;
}
keyboard.close();
