// The lines that a game is made of, as people and their programs write them:
//
//   secret = [ secret label ] digits                    Original number: 451
//   turn   = [ prompt ] digits [ separator ] clue       guess = 879, Bagels
//   guess  = prompt digits                              > 120      (its clue is on the next line)
//   prompt = guess label [ counter ] | counter | ">"    Guess #1:
//
// What a clue may be is in game/notation/.
import { isUnit } from "../game/notation/counts.js";

export type GameLine =
  /** Without a label, it may be a guess whose clue is missing or still to come. */
  | { readonly kind: "secret"; readonly secret: string; readonly hasLabel: boolean }
  | { readonly kind: "turn"; readonly guess: string; readonly clue: string }
  | { readonly kind: "guess"; readonly guess: string }
  | { readonly kind: "prompt" };

const SECRET_LABEL =
  /^(?:the |my )?(?:(?:secret|original|target|hidden|random) (?:number|code)|secret|number|answer|target)(?: is| was)? ?[:=]? ?/i;
const GUESS_LABEL = /^(?:your |enter (?:a |your )?)?(?:guess|attempt|try|turn)(?![a-z]) ?/i;
const COUNTER = /^#? ?\d{1,2} ?(?:[:>.)] ?|$)/;
const LIST_NUMBER = /^\d{1,2}[.)] (?=\d)/;
const PROMPT_SIGN = /^[:=>]+ ?/;
const DIGITS = /^\d+(?: \d+)*/;
const SEPARATOR = /^[-–—:=>→,;| ]*/;
const CLUE_LABEL = /^(?:clues?|hints?|result|response|feedback) ?[:=] ?/i;

/** A line that is read from the left, piece by piece. */
class Cursor {
  constructor(public rest: string) {}

  /** Gives "" if the line does not go on with this piece. */
  take(piece: RegExp): string {
    const taken = piece.exec(this.rest)?.[0] ?? "";
    this.rest = this.rest.slice(taken.length);
    return taken;
  }
}

/** Takes a tidy line, with single spaces. Null if it is none of these. */
export function readGameLine(text: string): GameLine | null {
  return readSecret(new Cursor(text)) ?? readGuess(new Cursor(text));
}

export function withoutClueLabel(text: string): string {
  return text.replace(CLUE_LABEL, "");
}

function readSecret(line: Cursor): GameLine | null {
  const hasLabel = line.take(SECRET_LABEL) !== "";
  const secret = line.take(DIGITS).replaceAll(" ", "");
  return secret !== "" && line.rest === "" ? { kind: "secret", secret, hasLabel } : null;
}

function readGuess(line: Cursor): GameLine | null {
  const hasPrompt = takePrompt(line);
  if (hasPrompt && line.rest === "") return { kind: "prompt" };
  const guess = takeGuess(line);
  if (guess === "") return null;
  const separator = line.take(SEPARATOR);
  if (hasPrompt && line.rest === "") return { kind: "guess", guess };
  // "120Pico" is a turn, but "4S1" is a damaged number.
  if (separator === "" && !/^[pfb]\D*$/i.test(line.rest)) return null;
  return { kind: "turn", guess, clue: withoutClueLabel(line.rest) };
}

function takePrompt(line: Cursor): boolean {
  if (line.take(GUESS_LABEL) === "") return (line.take(LIST_NUMBER) || line.take(/^>+ ?/)) !== "";
  // In "Guess 12: Pico" the 12 is the guess. A counter has a guess after it, or nothing.
  const after = line.rest.replace(COUNTER, "");
  if (/^(\d|>|$)/.test(after) && !startsWithCount(after)) line.take(COUNTER);
  line.take(PROMPT_SIGN);
  return true;
}

/** In "6528 2B" and "1 2 0 1 bull", the last number is the start of the clue. */
function takeGuess(line: Cursor): string {
  const numbers = DIGITS.exec(line.rest)?.[0].split(" ") ?? [];
  const allButLast = numbers.slice(0, -1).join(" ");
  const fromLast = line.rest.slice(allButLast.length + 1);
  const isBagel = numbers[0]?.length === 1 && /^\d b\b\D*$/i.test(fromLast);
  if (numbers.length < 2 || !startsWithCount(fromLast) || isBagel)
    return line.take(DIGITS).replaceAll(" ", "");
  line.rest = line.rest.slice(allButLast.length);
  return allButLast.replaceAll(" ", "");
}

function startsWithCount(text: string): boolean {
  const word = /^(?:\d|10) ?([a-z]+)/i.exec(text)?.[1].toLowerCase() ?? "";
  return isUnit(word) || /^(numbers?|is|are|correct|right)$/.test(word);
}
