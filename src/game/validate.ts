// Validates typed secrets and guesses, and says what is wrong with a bad one.
import { accept, type Checked, refuse } from "./checked.js";
import { fitsTurn, scoreGuess, writeClue, writeTurn } from "./clue.js";
import { describeGuess, describeSecret } from "./describe.js";
import { plural, quote, shorten, toHalfWidth } from "./text.js";
import type { Rules, Turn } from "./types.js";

const MAX_INPUT_LENGTH = 100;
const NOTHING_TYPED = "You did not type a number.";

type Earlier = readonly Turn[];

/** What is wrong with a number, in two wordings. */
interface Problem {
  readonly shown: string;
  /** For when others watch: it shows nothing that was typed. */
  readonly hidden: string;
}

export function validateSecret(rules: Rules, text: string): Checked<string> {
  return checkSecret(rules, text, "shown");
}

/** For a secret typed while others watch: a near miss must not be shown back. */
export function validateHiddenSecret(rules: Rules, text: string): Checked<string> {
  return checkSecret(rules, text, "hidden");
}

function checkSecret(rules: Rules, text: string, wording: keyof Problem): Checked<string> {
  const secret = normalizeNumber(text);
  const problem = numberProblem(rules, secret, rules.repeats);
  if (problem === null) return accept(secret);
  return refuse(`${problem[wording]} The secret must be ${describeSecret(rules)}.`);
}

/** `earlier` holds the turns so far. Only hard mode and a limit on guesses look at them. */
export function validateGuess(rules: Rules, text: string, earlier: Earlier = []): Checked<string> {
  return checkGuess(rules, text, earlier, "Enter");
}

/** The same for a guess from a record or a riddle, where nobody can enter another. */
export function validatePlayedGuess(
  rules: Rules,
  text: string,
  earlier: Earlier = [],
): Checked<string> {
  return checkGuess(rules, text, earlier, "A guess must be");
}

function checkGuess(rules: Rules, text: string, earlier: Earlier, lead: string): Checked<string> {
  const guess = normalizeNumber(text);
  const mayRepeat = rules.hard ? rules.repeats : !rules.distinctGuesses;
  const problem = numberProblem(rules, guess, mayRepeat);
  if (problem) return refuse(`${problem.shown} ${lead} ${describeGuess(rules)}.`);

  const same = rules.maxGuesses === null ? undefined : earlier.find((turn) => turn.guess === guess);
  if (same) return refuse(`You already tried ${guess}: it was ${writeClue(rules, same.clue)}.`);

  const against = rules.hard ? earlier.find((turn) => !fitsTurn(rules, guess, turn)) : undefined;
  if (against) {
    const wouldBe = writeClue(rules, scoreGuess(rules, guess, against.guess));
    return refuse(
      `${guess} does not fit the clue "${writeTurn(rules, against)}". If it were the secret, that clue would be ${wouldBe}.`,
    );
  }
  return accept(guess);
}

export function repeatedDigit(number: string): string | undefined {
  for (let place = 1; place < number.length; place++) {
    if (number.indexOf(number[place]) < place) return number[place];
  }
  return undefined;
}

function normalizeNumber(text: string): string {
  if (/^\d+$/.test(text)) return text;
  const plain = toHalfWidth(text).trim();
  return /^[\d\s]+$/.test(plain) ? plain.replace(/\s/g, "") : plain;
}

function numberProblem(rules: Rules, text: string, mayRepeat: boolean): Problem | null {
  const problem = (fault: string, hiddenFault: string = fault): Problem => ({
    shown: `${/\D/.test(text) || text.length > MAX_INPUT_LENGTH ? quote(text) : shorten(text)} ${fault}.`,
    hidden: `That ${hiddenFault}.`,
  });
  if (text === "") return { shown: NOTHING_TYPED, hidden: NOTHING_TYPED };
  if (text.length > MAX_INPUT_LENGTH) return problem("is far too long");
  if (/\D/.test(text))
    return problem(whyNotDigits(text), "has something in it that is not a digit");
  if (text.length < rules.digits) return problem(`has only ${plural(text.length, "digit")}`);
  if (text.length > rules.digits) return problem(`has ${text.length} digits, which is too many`);
  for (const digit of text) {
    if (Number(digit) < rules.lowest || Number(digit) > rules.highest) {
      return problem(
        `has the digit ${digit}, which is not in play`,
        "has a digit that is not in play",
      );
    }
  }
  if (text[0] === "0" && !rules.leadingZero)
    return problem("starts with 0", "starts with a digit that may not come first");
  const repeated = mayRepeat ? undefined : repeatedDigit(text);
  return repeated ? problem(`repeats the digit ${repeated}`, "repeats a digit") : null;
}

function whyNotDigits(text: string): string {
  if (/^[-−]\s*\d+$/.test(text)) return "has a minus sign";
  if (/^\d*\.\d+$/.test(text)) return "is not a whole number";
  if (/^\p{N}+$/u.test(text)) return "is not written with the plain digits 0 to 9";
  if (!/\d/.test(text)) return "is not a number";
  return `has ${quote(text.match(/[^\d\s]/u)?.[0] ?? "")} in it, which is not a digit`;
}
