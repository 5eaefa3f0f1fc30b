// The part of the dialogue about the file: which one, and what to do when it fails.
import { describeFileError } from "../../files/errors.js";
import { accept, type Checked, Refusal, refuse } from "../../game/checked.js";
import type { Game } from "../../game/game.js";
import { listOf, printable, quote, shorten } from "../../game/text.js";
import { missingGames } from "../../record/append.js";
import { printRecord } from "../../record/print.js";
import { DEFAULT_FILE, isFile, resolvePath, unquoteName } from "../file-names.js";
import { askUntilValid, askYesNo, normalizeAnswer } from "../terminal/ask.js";
import type { LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";
import { readEndOfPath } from "./file-ends.js";
import { RecordFile } from "./record-file.js";

const MAX_SHOWN_NAME = 300;
/** Answers that were meant for another question. */
const MISPLACED_ANSWER = /^(\d[\d ]*|y|yes|n|no|hint|history|new|undo|stats|lead|review( .*)?)$/;

/** A file that was written to in this run. */
interface UsedFile {
  readonly name: string;
  readonly oldEnd: string;
  /** The games that went there, each by its number in this run. */
  readonly games: Map<number, Game>;
}

export class Saver {
  /** True from the moment a file fails until another one works. */
  hasFileError = false;
  /** True while guesses of the latest game are in no file. */
  #hasUnsavedTurns = false;
  #gameNumber = 0;
  #file: RecordFile | null = null;
  #name = "";
  readonly #usedByPath = new Map<string, UsedFile>();

  constructor(
    private readonly input: LineReader,
    private readonly help: string,
  ) {}

  /** `givenName` answers the question in advance. */
  async chooseFile(givenName?: string): Promise<RecordFile> {
    if (givenName !== undefined) {
      const opened = this.#open(givenName);
      if (opened.ok && opened.value.isRecord) return opened.value;
      if (opened.ok)
        throw new Refusal(
          `${this.#name} is not a record of games, so I left it alone. Name another file.`,
        );
      say(opened.reason);
    }
    const prompt = `Save the games to which file? [${DEFAULT_FILE}] `;
    return askUntilValid(this.input, prompt, (answer) => this.#openAnswer(answer));
  }

  /** Saves the newest line of a game: its secret, or its last turn. */
  async save(game: Game): Promise<void> {
    let file = this.#file ?? (await this.chooseFile());
    let isNewFile = false;
    if (game.turns.length === 0) this.#gameNumber += 1;
    while (true) {
      try {
        if (game.turns.length === 0) file.addGame(game);
        else if (isNewFile) file.resumeGame(game);
        else file.addLastTurn(game);
        this.#noteSaved(file, game);
        return;
      } catch (error) {
        this.#hasUnsavedTurns = game.turns.length > 0;
        say(this.#noteFailure(error), "Name a file, and this whole game will go there.");
      }
      file = await this.chooseFile();
      isNewFile = true;
    }
  }

  /** Says what the files hold now, as an editor may have replaced one. True if nothing is lost. */
  report(): boolean {
    let isAllSaved = !this.#hasUnsavedTurns;
    const savedIn: string[] = [];
    for (const [path, { name, oldEnd, games }] of this.#usedByPath) {
      const added = [...games.values()];
      const missing = missingGames(readEndOfPath(path, printRecord(added)), oldEnd, added);
      if (missing.length < games.size) savedIn.push(name);
      if (missing.length === 0) continue;
      isAllSaved = false;
      say(`Some lines that I saved in ${name} are no longer there. It should also hold:`);
      say(...printRecord(missing).split("\n"));
    }
    if (this.#hasUnsavedTurns) say("The last game is not saved in full.");
    if (savedIn.length > 0)
      say(`${isAllSaved ? "Your games are" : "The rest is"} saved in ${listOf(savedIn)}.`);
    return isAllSaved;
  }

  #noteSaved({ path, oldEnd, isFile }: RecordFile, game: Game): void {
    this.#hasUnsavedTurns = false;
    // A game that moves to another file goes there whole.
    for (const { games } of this.#usedByPath.values()) games.delete(this.#gameNumber);
    if (!isFile) return;
    const used = this.#usedByPath.get(path) ?? { name: this.#name, oldEnd, games: new Map() };
    used.games.set(this.#gameNumber, game);
    this.#usedByPath.set(path, used);
  }

  close(): void {
    this.#file?.close();
    this.#file = null;
  }

  async #openAnswer(answer: string): Promise<Checked<RecordFile>> {
    if (normalizeAnswer(answer) === "help") return refuse(this.help);
    if (MISPLACED_ANSWER.test(normalizeAnswer(answer)) && !isFile(answer)) {
      return refuse(
        `${quote(answer)} is not a file name. Type one, or press Enter for ${DEFAULT_FILE}.`,
      );
    }
    const opened = this.#open(answer);
    if (!opened.ok || opened.value.isRecord) return opened;
    const question = `${this.#name} is not a record of games. Add to it anyway?`;
    if ((await askYesNo(this.input, question, "no")) === "yes") return opened;
    this.close();
    return refuse(`I left ${this.#name} alone.`);
  }

  #open(typed: string): Checked<RecordFile> {
    const name = unquoteName(typed) || DEFAULT_FILE;
    this.#name = name.length > MAX_SHOWN_NAME ? shorten(name) : printable(name);
    try {
      this.#file = RecordFile.open(resolvePath(name));
      this.hasFileError = false;
      return accept(this.#file);
    } catch (error) {
      return refuse(this.#noteFailure(error));
    }
  }

  #noteFailure(error: unknown): string {
    this.close();
    this.hasFileError = true;
    return `I cannot save to ${this.#name}: ${describeFileError(error, "writing")}.`;
  }
}
