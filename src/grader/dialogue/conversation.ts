// One run of a program: typing at it, and getting from question to question.
import { printable } from "../../game/text.js";
import type { ExamineOptions } from "../checks/results.js";
import type { Guesser } from "./guesser.js";
import { type Question, readQuestion } from "./questions.js";
import { shapeOf } from "./responses.js";
import type { Clock, Output, Terminal } from "./terminal.js";

/** What is known about a program, from all its runs so far. */
export interface ProgramProfile {
  readonly options: ExamineOptions;
  readonly clock: Clock;
  readonly guesser: Guesser;
  start(): Promise<Terminal>;
  /** The shapes of the lines that come before a first guess, and those lines. */
  readonly usual: Set<string>;
  introduction: string;
  /** The shapes of the questions that a clue has followed. */
  readonly guessPrompts: Set<string>;
  /** The questions that were not understood, but got an answer that was no guess. */
  readonly unrecognizedPrompts: Set<string>;
  /** Which of the likely answers to "Play again?" to try first. */
  firstYes: number;
  /** It ends after a win, so there is no need to wait for that. */
  endsAfterWin: boolean;
}

const MOST_QUESTIONS = 14;
const [MOST_LINES, LONGEST_LINE] = [7, 160];

export class Conversation {
  output: Output = { text: "", state: "waiting" };
  question!: Question;
  /** The last thing typed, with the question above it and the reply below. */
  exchange: string[] = [];
  /** The dialogue in which it asked for a file name. */
  fileQuestion: string[] | null = null;
  readonly answers = new Set<string>();
  /** How often each question has come since the last clue. */
  readonly #asked = new Map<string, number>();

  private constructor(
    readonly profile: ProgramProfile,
    readonly terminal: Terminal,
  ) {}

  /** Starts the program, and stops it when `use` is done. */
  static async of<T>(
    profile: ProgramProfile,
    use: (conversation: Conversation) => Promise<T>,
  ): Promise<T> {
    const conversation = new Conversation(profile, await profile.start());
    try {
      await conversation.say(null);
      conversation.noteIntroduction();
      return await use(conversation);
    } finally {
      await conversation.terminal.close();
    }
  }

  get isRunning(): boolean {
    return this.output.state === "waiting";
  }

  get mayGuess(): boolean {
    return this.isRunning && (this.question.kind === "guess" || this.question.kind === "unknown");
  }

  async say(
    line: string | null,
    isComplete: (text: string) => boolean = () => false,
  ): Promise<void> {
    const above = this.output.text.split("\n").slice(this.output.text.endsWith("\n") ? -2 : -1);
    const asked = this.question;
    if (line) this.answers.add(line);
    this.output = await this.terminal.talk(line, isComplete);
    const typed =
      line === null ? [] : [...above.slice(0, -1), `${above.at(-1)}${line || "(Enter)"}`];
    this.exchange = [...shorten(typed), ...shorten(this.output.text.split("\n"))];
    if (asked?.kind === "file") this.fileQuestion = this.exchange;
    const question = readQuestion(this.output.text.slice(-3000), this.profile.options);
    const isKnown = question.text !== "" && this.profile.guessPrompts.has(shapeOf(question.text));
    this.question =
      isKnown && question.kind !== "again" ? { ...question, kind: "guess" } : question;
  }

  /** Answers questions until a guess may be wanted, or one of the kind `until` comes. */
  async goOn(until?: Question["kind"]): Promise<void> {
    for (
      let left = MOST_QUESTIONS;
      left > 0 && this.isRunning && !this.mayGuess && this.question.kind !== until;
      left--
    ) {
      const { kind, onward } = this.question;
      await this.say(
        onward[
          (this.timesAsked() + (kind === "again" ? this.profile.firstYes : 0)) % onward.length
        ],
      );
      this.noteIntroduction();
    }
  }

  /** Answers questions so as to get out. It stops if a guess is wanted. */
  async goAway(): Promise<void> {
    for (let left = MOST_QUESTIONS; left > 0 && this.isRunning && !this.mayGuess; left--) {
      const { away, save } = this.question;
      const times = this.timesAsked();
      await this.say(save && times === 0 ? save : away[(times - (save ? 1 : 0)) % away.length]);
    }
  }

  /** Counts the question as asked once more. */
  timesAsked(): number {
    const shape = shapeOf(this.question.text);
    const times = this.#asked.get(shape) ?? 0;
    this.#asked.set(shape, times + 1);
    return times;
  }

  /** Until the first clue, all that is printed is introduction. It uses the same words as the clues. */
  noteIntroduction(): void {
    const { profile, output } = this;
    if (profile.guessPrompts.size > 0 || profile.introduction.length > 20_000) return;
    profile.introduction += `${output.text}\n`;
    for (const line of output.text.split("\n")) profile.usual.add(shapeOf(line));
  }

  noteClue(): void {
    this.#asked.clear();
  }
}

export function shorten(lines: readonly string[]): string[] {
  const filled = lines.filter((line) => line.trim() !== "");
  const few =
    filled.length > MOST_LINES ? [...filled.slice(0, 2), "...", ...filled.slice(-4)] : filled;
  return few.map((line) => printable(line.slice(0, LONGEST_LINE)).trimEnd());
}
