// Checks a record against the assignment: legal secrets, right clues, a win, and a second game.
import { clueWordsOf } from "../game/notation/words.js";
import { quote } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { repeatedDigit, validateGuess, validateSecret } from "../game/validate.js";
import type { Fault, WrittenLine } from "./check-game.js";
import { type Diagnosis, ScoringAnalysis } from "./diagnose-scoring.js";
import { RecordReader } from "./read.js";

export interface Grade {
  /** Only games with a guess count. A lone number could be anything. */
  readonly games: number;
  readonly won: number;
  readonly passed: boolean;
  /** How many there are under the fairest reading of the assignment. */
  readonly faults: number;
  readonly diagnoses: readonly Diagnosis[];
  /** The faults that no diagnosis explains. */
  readonly unexplained: readonly Fault[];
}

/** Awaited after each chunk of a record, so that Ctrl-C can be handled. */
type Pause = () => Promise<void>;

const CHUNK_LENGTH = 20_000;

export async function gradeRecord(text: string, rules: Rules, pause: Pause): Promise<Grade> {
  const grade = await gradeLines(text, rules, pause);
  const mayLackBreaks = grade.unexplained.length > 0 && text.length <= CHUNK_LENGTH;
  const split = mayLackBreaks ? withLineBreaks(text, rules) : text;
  const repaired = split === text ? grade : await gradeLines(split, rules, pause);
  if (split === text || repaired.unexplained.length > 0) return grade;
  const cause = { name: "no-line-breaks", text: `The lines run together: ${quote(text.trim())}.` };
  const diagnoses = [cause, ...repaired.diagnoses];
  return { ...repaired, passed: false, faults: repaired.faults + 1, diagnoses };
}

async function gradeLines(text: string, rules: Rules, pause: Pause): Promise<Grade> {
  const lines: WrittenLine[] = [];
  const found: Fault[] = [];
  const scoring = new ScoringAnalysis(rules);
  const reader = new RecordReader(rules, {
    onGame: () => {},
    onFault: (fault) => found.push(fault),
    onLine(written): void {
      const { line, gameLine, guess } = written;
      const previous = lines.at(-1);
      lines.push(written);
      if (guess === null) return;
      scoring.add({ ...written, guess });
      if (previous?.gameLine !== gameLine)
        found.push({ line, message: "The secret of this game is not written down." });
      else if (previous.guess && previous.line === line)
        found.push({ line, message: "Each guess should have a line of its own." });
    },
  });
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    reader.addText(text.slice(start, start + CHUNK_LENGTH));
    await pause();
  }
  reader.end();

  const secrets = diagnoseSecrets(lines, rules);
  const { causes, styles, fairClues } = scoring.result();
  const wrongClues = causes.length > 0 ? lines.filter(({ isWrong }) => isWrong) : [];
  const unexplained = withoutExplained(found, [...secrets.explained, ...wrongClues]);
  const diagnoses = [...secrets.diagnoses, ...causes];

  const turns = lines.filter(({ guess }) => guess !== null);
  const games = turns.filter(isFirstTurn).length;
  const won = new Set(turns.filter(isWin).map(({ gameLine }) => gameLine)).size;
  const faults = found.length - fairClues;
  const isRight = faults === 0 && won > 0 && !styles.some(({ name }) => name === "bagel-per-digit");
  if (games === 1) {
    const lack = isRight
      ? "This game is right. The record only lacks a second one with a guess."
      : "There is only one game with a guess.";
    const text = `${lack} If two were played, the second did not add to the file.`;
    diagnoses.push({ name: "one-game", text });
  }
  // Where lines are misread, a win may be among them.
  if (lines.length > 0 && won === 0 && unexplained.length === 0)
    diagnoses.push({ name: "no-win", text: "No game ends in a win." });
  diagnoses.push(...styles);
  return { games, won, passed: isRight && games >= 2, faults, diagnoses, unexplained };
}

function isWin({ guess, secret }: WrittenLine): boolean {
  return guess === secret;
}

/** Some programs write the secret again before each guess. That is still one game. */
function isFirstTurn(turn: WrittenLine, index: number, turns: readonly WrittenLine[]): boolean {
  const previous = turns[index - 1];
  if (previous?.secret !== turn.secret) return true;
  return previous.gameLine !== turn.gameLine && isWin(previous);
}

/** `explained` holds the lines whose number is legal under the rules that the program followed. */
function diagnoseSecrets(
  lines: readonly WrittenLine[],
  rules: Rules,
): { diagnoses: Diagnosis[]; explained: WrittenLine[] } {
  const own = lines.filter((line) => line.rules === rules);
  const secrets = own.filter((line) => line.guess === null && line.secret.length === rules.digits);
  const repeating = !rules.repeats && secrets.find(({ secret }) => repeatedDigit(secret));
  const zero = !rules.leadingZero && secrets.find(({ secret }) => secret[0] === "0");
  const cite = ({ line, secret }: WrittenLine): string => `Line ${line} has ${secret}.`;
  const diagnoses: Diagnosis[] = [];
  const followed = { ...rules };
  if (repeating) {
    diagnoses.push({
      name: "secret-repeats",
      text: `A secret repeats a digit. ${cite(repeating)}`,
    });
    followed.repeats = true;
  }
  if (zero) {
    diagnoses.push({ name: "leading-zero", text: `A secret starts with 0. ${cite(zero)}` });
    followed.leadingZero = true;
  }
  const isExplained = (line: WrittenLine): boolean =>
    !isLegal(rules, line) && isLegal(followed, line);
  return { diagnoses, explained: repeating || zero ? own.filter(isExplained) : [] };
}

function isLegal(rules: Rules, { secret, guess }: WrittenLine): boolean {
  return (guess === null ? validateSecret(rules, secret) : validateGuess(rules, guess)).ok;
}

/** Removes one fault for each explained line. On a line, the fault of a clue comes last. */
function withoutExplained(faults: readonly Fault[], explained: readonly WrittenLine[]): Fault[] {
  const byLine = new Map<number, Fault[]>(faults.map(({ line }) => [line, []]));
  for (const fault of faults) byLine.get(fault.line)?.push(fault);
  for (const { line } of explained) byLine.get(line)?.pop();
  return [...byLine.values()].flat();
}

/** Splits before each number, and between a secret and a guess that touch. Drops a literal "\n". */
function withLineBreaks(text: string, rules: Rules): string {
  const clueRunsOn = new RegExp(`(${clueWordsOf(rules).join("|")})([ ,;]*|[\\\\/]n)\\d\\d`, "i");
  if (!clueRunsOn.test(text)) return text;
  const lines = text
    .replace(/[\\/]n(?=\d|\W|$)/g, "")
    .replace(new RegExp(`\\d{${rules.digits}}`, "g"), "\n$&")
    .split(/[\r\n]+/);
  // An empty line separates each secret from the game before it.
  return lines.map((line) => (/^\d+[ ,;]*$/.test(line) ? `\n${line}` : line)).join("\n");
}
