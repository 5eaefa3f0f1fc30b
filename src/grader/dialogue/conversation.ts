// One run of a program: typing at it, and reading what comes back.
import { printable } from "../../game/text.js";
import { isOnlyClueWords, namesEveryClueWord, readClue, withoutClueWords } from "./clues.js";
import type { Knowledge } from "./knowledge.js";
import type { PlayedTurn, ShownClue, Step, Transcript } from "./observations.js";
import { type Prompt, readPrompt, shapeOf } from "./prompts.js";
import type { RunState, Terminal } from "./terminal.js";

const TRANSCRIPT = { lines: 7, width: 160 };
/** Past this, a response is a flood, and reading it would only take time. */
const MAX_RESPONSE_LINES = 200;

export class Conversation {
  state: RunState = "waiting";
  /** The lines of the latest response that are not blank. */
  response: string[] = [];
  prompt: Prompt;
  /** The last thing typed, with the prompt above it and the response below. */
  lines: Transcript = [];
  /** All that was printed before the first guess. */
  readonly introduction: string[] = [];
  readonly steps: Step[] = [];
  /** A guess was typed at another kind of prompt, so there is no telling where the program is. */
  isDerailed = false;
  readonly #guesses = new Set<string>();
  #promptLines: string[] = [];

  constructor(
    readonly known: Knowledge,
    readonly terminal: Terminal,
  ) {
    this.prompt = readPrompt(known.rules, "");
  }

  get isWaiting(): boolean {
    return this.state === "waiting";
  }

  get isAtGuessPrompt(): boolean {
    return this.isWaiting && this.known.guessPrompts.has(this.prompt.key);
  }

  /** Types a line, or with null only listens. */
  async type(line: string | null): Promise<void> {
    const { rules, guessPrompts } = this.known;
    const endsInGuessPrompt = (text: string): boolean => {
      const { key } = readPrompt(rules, text);
      return key !== "" && guessPrompts.has(key) && readClue(rules, text.split("\n")) !== null;
    };
    const { text, state } = await this.terminal.talk(line, endsInGuessPrompt);
    const printed = text.split("\n");
    const above = this.#promptLines;
    const typed =
      line === null ? [] : [...above.slice(0, -1), `${above.at(-1)}${line || "(Enter)"}`];
    this.state = state;
    this.response = printed.filter((one) => one.trim() !== "").slice(-MAX_RESPONSE_LINES);
    this.lines = [...excerpt(typed), ...excerpt(this.response)];
    this.prompt = readPrompt(rules, this.response.join("\n"));
    this.#promptLines = printed.slice(/\p{L}/u.test(printed.at(-1) ?? "") ? -1 : -2);
    if (this.#guesses.size === 0) this.introduction.push(...this.response);
  }

  /** Types a guess, or a bad input in place of one. */
  async guess(guess: string): Promise<PlayedTurn> {
    const earlier = [...this.#guesses].filter((one) => one !== guess && /^\d{3,}$/.test(one));
    this.#guesses.add(guess);
    await this.type(guess);
    const clue = this.#readClue(guess, earlier);
    return { guess, clue, isBlank: this.newLines().length === 0, lines: this.lines };
  }

  learnClueWording(): void {
    for (const word of this.#wordsIn(this.response.join(" "))) this.known.clueWording.add(word);
  }

  /** As `guess`, where a refusal may name a clue word: "Not even a Bagel for that!" is no clue. */
  async tryInput(input: string): Promise<ShownClue | null> {
    const { rules, clueWording } = this.known;
    const { clue } = await this.guess(input);
    const isWordedAsClue = (sentence: string): boolean =>
      readClue(rules, [sentence]) !== null &&
      this.#wordsIn(sentence).every((word) => word === input || clueWording.has(word));
    const sentences = this.response.flatMap((line) => line.split(/(?<=[.!?:,])\s/));
    return sentences.some(isWordedAsClue) ? clue : null;
  }

  /** Without clue words, also where they are only initials. */
  #wordsIn(text: string): string[] {
    const words = withoutClueWords(this.known.rules, text).match(/\p{L}{2,}/gu) ?? [];
    return words.filter((word) => !/^[PFB]+$/.test(word));
  }

  /** Takes back a guess that turned out to answer some other question. */
  retract(guess: string): void {
    this.#guesses.delete(guess);
    if (this.#guesses.size === 0) this.introduction.push(...this.response);
  }

  /** The lines of the response that the introduction did not have. */
  newLines(): string[] {
    const seen = new Set(this.introduction.map(shapeOf));
    return this.response.filter((line) => !seen.has(shapeOf(line)));
  }

  #readClue(guess: string, earlier: readonly string[]): ShownClue | null {
    const { rules } = this.known;
    const isHistory = (line: string): boolean =>
      !line.includes(guess) && earlier.some((one) => line.includes(one));
    const fresh = this.newLines();
    // A program may print its whole board again. The last row with this guess is the one that counts.
    const ownRow = fresh.findLast((line) => line.includes(guess) && readClue(rules, [line]));
    const start = fresh.findLastIndex((line) => line.includes(guess));
    const isBoard = fresh.some(isHistory);
    const own = isBoard && ownRow ? [ownRow] : fresh.slice(isBoard ? Math.max(0, start) : 0);
    const clue = readClue(
      rules,
      own.filter((line) => !isHistory(line)),
    );
    if (clue !== null) return clue;

    // A clue may repeat a line of the rules word for word. All three together are the rules again.
    const repeated = this.response.filter((line) => !fresh.includes(line) && !isHistory(line));
    if (namesEveryClueWord(rules, repeated) && !(rules.byPlace && repeated.length <= 2))
      return null;
    const quoted = repeated.filter(
      (line, index) => index < repeated.length - 1 || isOnlyClueWords(rules, line),
    );
    const found = readClue(rules, quoted);
    const isBare = quoted.every((line) => isOnlyClueWords(rules, line) || !readClue(rules, [line]));
    return found && { ...found, isCertain: found.isCertain && isBare };
  }
}

export function excerpt(lines: readonly string[]): string[] {
  const filled = lines.filter((line) => line.trim() !== "");
  const few =
    filled.length > TRANSCRIPT.lines ? [...filled.slice(0, 2), "...", ...filled.slice(-4)] : filled;
  return few.map((line) => printable(line.slice(0, TRANSCRIPT.width)).trimEnd());
}

/** Starts the program in a fresh copy, and stops it when `use` is done. */
export function converse<T>(
  known: Knowledge,
  use: (conversation: Conversation) => Promise<T>,
): Promise<T> {
  return known.limitRuns(async () => {
    const terminal = await known.start();
    try {
      const conversation = new Conversation(known, terminal);
      await conversation.type(null);
      const result = await use(conversation);
      for (const name of (await terminal.files()).keys()) known.fileNames.add(name);
      return result;
    } finally {
      await terminal.close();
    }
  });
}
