// One open record file. Text is only ever added at its end, in the file's own style.
import { closeSync, fstatSync, openSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { writeTurn } from "../../game/clue.js";
import type { Game } from "../../game/game.js";
import {
  gapAfter,
  looksLikeRecord,
  mustStateRules,
  newlineOf,
  turnsAtEnd,
} from "../../record/append.js";
import type { Encoding } from "../../record/decode.js";
import { printGame, printGameWithRules } from "../../record/print.js";
import { DEFAULT_FILE } from "../file-names.js";
import { readEnd, readLastBytes, readStart } from "./file-ends.js";
import { lockFile, type Unlock } from "./lock.js";

export class RecordFile {
  readonly isRecord: boolean;
  /** False for a device, such as /dev/null, which keeps nothing. */
  readonly isFile: boolean;
  /** How the file ended when it was opened. */
  readonly oldEnd: string;
  readonly #encoding: Encoding;
  readonly #newline: string;
  #size: number;
  #lastBytes: Buffer;
  /** False while the file still ends as it was found. */
  #hasGame = false;

  /** Throws an error whose cause `describeFileError` can put into words. */
  static open(path: string): RecordFile {
    const descriptor = openSync(path, "a+");
    let unlock: Unlock | null = null;
    try {
      const kind = fstatSync(descriptor);
      if (!kind.isFile() && !kind.isCharacterDevice())
        throw new Error("it is not an ordinary file");
      unlock = kind.isFile() ? lockFile(path) : () => {};
      return new RecordFile(path, descriptor, unlock);
    } catch (error) {
      unlock?.();
      closeSync(descriptor);
      throw error;
    }
  }

  private constructor(
    readonly path: string,
    private readonly descriptor: number,
    private readonly unlock: Unlock,
  ) {
    const start = readStart(descriptor);
    this.isRecord = looksLikeRecord(start, basename(path) === DEFAULT_FILE);
    this.isFile = fstatSync(descriptor).isFile();
    this.oldEnd = readEnd(descriptor).text;
    this.#encoding = start.encoding;
    this.#newline = newlineOf(start.text);
    this.#size = fstatSync(descriptor).size;
    this.#lastBytes = readLastBytes(descriptor);
  }

  addGame(game: Game): void {
    if (this.#hasGame) {
      this.#append(`\n${printGame(game)}`);
    } else {
      const end = readEnd(this.descriptor);
      const print = mustStateRules(end, game) ? printGameWithRules : printGame;
      this.#append(gapAfter(end.text, 2) + print(game));
    }
  }

  addLastTurn(game: Game): void {
    this.#append(printTurns(game, -1));
  }

  /** Adds a game that is under way. If the file ends in its start, only the rest is added. */
  resumeGame(game: Game): void {
    const end = readEnd(this.descriptor, printGame(game));
    const held = turnsAtEnd(end, game);
    if (held === null || held === game.turns.length) this.addGame(game);
    else this.#append(gapAfter(end.text, 1) + printTurns(game, held));
  }

  close(): void {
    this.unlock();
    closeSync(this.descriptor);
  }

  /** When this returns, the system has the text, and killing the program cannot lose it. */
  #append(text: string): void {
    if (this.isFile) this.#assertUnchanged();
    const lines = text.replaceAll("\n", this.#newline);
    const bytes = Buffer.from(lines, this.#encoding === "utf-8" ? "utf8" : "utf16le");
    if (this.#encoding === "utf-16be") bytes.swap16();
    try {
      writeFileSync(this.descriptor, bytes);
    } catch (error) {
      // Half a line would be a wrong clue. Windows cannot shorten a file through a descriptor
      // that only appends, so this goes by its name.
      if (this.isFile && fstatSync(this.descriptor).size > this.#size)
        truncateSync(this.path, this.#size);
      throw error;
    }
    this.#size += bytes.length;
    this.#lastBytes = readLastBytes(this.descriptor);
    this.#hasGame = true;
  }

  /** Writing to a file that was deleted or replaced would succeed, and be lost all the same. */
  #assertUnchanged(): void {
    const open = fstatSync(this.descriptor);
    const named = statSync(this.path, { throwIfNoEntry: false });
    if (named === undefined) throw new Error("it has been deleted or moved");
    const endsAsLeft =
      open.size === this.#size && readLastBytes(this.descriptor).equals(this.#lastBytes);
    if (named.ino !== open.ino || !endsAsLeft)
      throw new Error("another program has moved or changed it");
  }
}

function printTurns(game: Game, from: number): string {
  return game.turns
    .slice(from)
    .map((turn) => `${writeTurn(game.rules, turn)}\n`)
    .join("");
}
