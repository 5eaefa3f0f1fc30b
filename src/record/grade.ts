// A record against the assignment: pick a legal secret, score rightly, record every guess, and add
// the next game to the same file.
import { clueWordsOf } from "../game/notation/words.js";
import { quote } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { repeatedDigit, validateGuess, validateSecret } from "../game/validate.js";
import type { Fault, WrittenLine } from "./check-game.js";
import { type Diagnosis, ScoringAnalysis } from "./diagnose-scoring.js";
import { RecordReader } from "./read.js";

export interface Grade {
  readonly games: number;
  readonly won: number;
  readonly passed: boolean;
  /** How many there are under the fairest reading of the assignment. */
  readonly faults: number;
  readonly diagnoses: readonly Diagnosis[];
  /** The faults that no diagnosis explains. */
  readonly unexplained: readonly Fault[];
}

/** Awaited after each piece of a record, so that a key press can be heard. */
type Pause = () => Promise<void>;

const PIECE_LENGTH = 20_000;

export async function gradeRecord(text: string, rules: Rules, pause: Pause): Promise<Grade> {
  const grade = await judge(text, rules, pause);
  const mayRunTogether = grade.unexplained.length > 0 && text.length <= PIECE_LENGTH;
  const cut = mayRunTogether ? withLineBreaks(text, rules) : text;
  const mended = cut === text ? grade : await judge(cut, rules, pause);
  if (cut === text || mended.unexplained.length > 0) return grade;
  const cause = `The lines run together: ${quote(text.trim())}.`;
  const diagnoses: Diagnosis[] = [{ name: "no-line-breaks", text: cause }, ...mended.diagnoses];
  return { ...mended, passed: false, faults: mended.faults + 1, diagnoses };
}

async function judge(text: string, rules: Rules, pause: Pause): Promise<Grade> {
  const lines: WrittenLine[] = [];
  const found: Fault[] = [];
  const scoring = new ScoringAnalysis(rules);
  const wins = new Set<number>();
  let games = 0;
  const reader = new RecordReader(rules, {
    onGame: () => void games++,
    onFault: (fault) => void found.push(fault),
    onLine(line): void {
      const before = lines.at(-1);
      if (line.guess !== null && before?.gameLine !== line.gameLine)
        found.push({ line: line.line, message: "The secret of this game is not written down." });
      else if (before?.guess && before.line === line.line && line.guess !== null)
        found.push({ line: line.line, message: "Each guess should have a line of its own." });
      if (line.guess === line.secret) wins.add(line.gameLine);
      if (line.guess !== null) scoring.add({ ...line, guess: line.guess });
      lines.push(line);
    },
  });
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    reader.addText(text.slice(start, start + PIECE_LENGTH));
    await pause();
  }
  reader.end();
  games -= lines.filter(restatesSecret).length;

  const diagnoses: Diagnosis[] = [];
  const secrets = lines.filter(
    (line) => line.guess === null && line.rules === rules && line.secret.length === rules.digits,
  );
  const repeating = !rules.repeats && secrets.find(({ secret }) => repeatedDigit(secret));
  const zero = !rules.leadingZero && secrets.find(({ secret }) => secret[0] === "0");
  const proof = ({ line, secret }: WrittenLine): string => `Line ${line} has ${secret}.`;
  if (repeating)
    diagnoses.push({
      name: "secret-repeats",
      text: `A secret repeats a digit. ${proof(repeating)}`,
    });
  if (zero)
    diagnoses.push({ name: "leading-zero", text: `A secret starts with 0. ${proof(zero)}` });
  const { causes, styles, fairClues } = scoring.result();
  diagnoses.push(...causes);

  // Each number or clue that a diagnosis explains takes one fault off its line.
  const followed = {
    ...rules,
    repeats: rules.repeats || !!repeating,
    leadingZero: rules.leadingZero || !!zero,
  };
  const explained: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.isWrong && causes.length > 0) explained.push(line.line);
    if (
      (repeating || zero) &&
      isLegal(followed, line) &&
      !isLegal(line.rules, line) &&
      line.rules === rules
    )
      explained.push(line.line);
    if (index % PIECE_LENGTH === 0) await pause();
  }
  const unexplained = without(found, explained);

  const faults = found.length - fairClues;
  const isRight =
    faults === 0 && wins.size > 0 && !styles.some(({ name }) => name === "bagel-per-digit");
  if (games === 1) {
    const lack = isRight
      ? "This game is right. The record only lacks a second one."
      : "There is only one game.";
    diagnoses.push({
      name: "one-game",
      text: `${lack} If two were played, the second did not add to the file.`,
    });
  }
  // Where lines are misread, a win may be among them.
  if (games > 0 && wins.size === 0 && unexplained.length === 0)
    diagnoses.push({ name: "no-win", text: "No game ends in a win." });
  diagnoses.push(...styles);
  return { games, won: wins.size, passed: isRight && games >= 2, faults, diagnoses, unexplained };
}

/** Some programs write the secret again, before each guess or at the end. That is still one game. */
function restatesSecret(line: WrittenLine, index: number, lines: readonly WrittenLine[]): boolean {
  const [before, after] = [lines[index - 1], lines[index + 1]];
  const goesOn = before?.guess !== line.secret || after?.gameLine !== line.gameLine;
  return line.guess === null && before?.secret === line.secret && goesOn;
}

function isLegal(rules: Rules, { secret, guess }: WrittenLine): boolean {
  return (guess === null ? validateSecret(rules, secret) : validateGuess(rules, guess)).ok;
}

/** Takes out a fault for each of these line numbers. On a line, a clue's fault comes last. */
function without(faults: readonly Fault[], lines: readonly number[]): Fault[] {
  const byLine = new Map<number, Fault[]>();
  for (const fault of faults) byLine.set(fault.line, [...(byLine.get(fault.line) ?? []), fault]);
  for (const line of lines) byLine.get(line)?.pop();
  return [...byLine.values()].flat();
}

/** Cuts before each number, and between a secret and a guess that touch. A written "\n" goes too. */
function withLineBreaks(text: string, rules: Rules): string {
  const { digits } = rules;
  if (!new RegExp(`(${clueWordsOf(rules).join("|")})([ ,;]*|[\\\\/]n)\\d\\d`, "i").test(text))
    return text;
  const number = new RegExp(`\\d{${digits}}`, "g");
  const lines = text
    .replace(/[\\/]n(?=\d|\W|$)/g, "")
    .replace(number, "\n$&")
    .split(/[\r\n]+/);
  // An empty line sets each secret apart from the game before it.
  return lines.map((line) => (/^\d+[ ,;]*$/.test(line) ? `\n${line}` : line)).join("\n");
}
