// The part of the dialogue about the file: which one, and what to do when it fails.
import { accept, type Checked, Refusal, refuse } from "../../game/checked.js";
import { printTurn } from "../../game/clue-words.js";
import type { Game } from "../../game/game.js";
import { printable, quote, shorten } from "../../game/text.js";
import { printGame } from "../../record/print.js";
import { fileReason } from "../file-errors.js";
import { expandHome } from "../home-folder.js";
import { askUntilValid, askYesNo, asWord } from "../terminal/ask.js";
import type { LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";
import { RecordFile } from "./record-file.js";

const USUAL_NAME = "games.txt";
const LONGEST_NAME_SHOWN = 300;

export class Saver {
  /** The files that hold games of this run. */
  readonly usedNames: Set<string> = new Set();
  /** True from the moment a file fails until another one works. */
  isInTrouble = false;
  private file: RecordFile | null = null;
  private name = "";

  constructor(
    private readonly input: LineReader,
    private readonly help: string,
  ) {}

  /** `givenName` answers the question in advance. */
  async chooseFile(givenName?: string): Promise<RecordFile> {
    if (givenName !== undefined) {
      const opened = this.open(givenName);
      if (opened.ok && opened.value.isRecord) return opened.value;
      if (opened.ok)
        throw new Refusal(
          `${this.name} is not a record of games, so I left it alone. Name another file.`,
        );
      say(opened.reason);
    }
    const prompt = `Save the games to which file? [${USUAL_NAME}] `;
    return askUntilValid(this.input, prompt, (answer) => this.openAnswer(answer));
  }

  /** Saves the newest line of a game: its secret, or its last turn. */
  async save(game: Game): Promise<void> {
    const turn = game.turns.at(-1);
    let file = this.file ?? (await this.chooseFile());
    let isNewFile = false;
    while (true) {
      try {
        if (turn && !isNewFile) file.append(`${printTurn(turn)}\n`);
        else file.addGame(printGame(game));
        this.usedNames.add(this.name);
        return;
      } catch (error) {
        say(this.noteFailure(error), "Name another file, and this whole game will go there.");
      }
      file = await this.chooseFile();
      isNewFile = true;
    }
  }

  close(): void {
    this.file?.close();
    this.file = null;
  }

  private async openAnswer(answer: string): Promise<Checked<RecordFile>> {
    if (asWord(answer) === "help") return refuse(this.help);
    if (/^(\d[\d ]*|y|yes|n|no|hint|history|new)$/.test(asWord(answer))) {
      return refuse(
        `${quote(answer)} is not a file name. Type one, or press Enter for ${USUAL_NAME}.`,
      );
    }
    const opened = this.open(answer);
    if (!opened.ok || opened.value.isRecord) return opened;
    const question = `${this.name} is not a record of games. Add to it anyway?`;
    if ((await askYesNo(this.input, question, "no")) === "yes") return opened;
    this.close();
    return refuse(`I left ${this.name} alone.`);
  }

  private open(typed: string): Checked<RecordFile> {
    const name = typed.trim().replace(/^["'“‘](.*)["'”’]$/, "$1") || USUAL_NAME;
    this.name = name.length > LONGEST_NAME_SHOWN ? shorten(name) : printable(name);
    try {
      this.file = RecordFile.open(expandHome(name));
      this.isInTrouble = false;
      return accept(this.file);
    } catch (error) {
      return refuse(this.noteFailure(error));
    }
  }

  private noteFailure(error: unknown): string {
    this.close();
    this.isInTrouble = true;
    return `I cannot save to ${this.name}: ${fileReason(error, "writing")}.`;
  }
}
