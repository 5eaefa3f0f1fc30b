// Reads a record in chunks, so that a file of any size needs little memory.
import type { Game } from "../game/game.js";
import { CLASSIC } from "../game/rules.js";
import { withCommas } from "../game/text.js";
import type { Rules } from "../game/types.js";
import type { Fault, RecordListener } from "./check-game.js";
import {
  type Decoder,
  detectEncoding,
  isInAnotherEncoding,
  LineSplitter,
  MAX_LINE_LENGTH,
  makeDecoder,
  SAMPLE_BYTES,
} from "./decode.js";
import { GameAssembler } from "./parser/assemble-games.js";
import { EntryReader } from "./parser/entries.js";

const TWO_ENCODINGS =
  "The file changes its encoding here, between UTF-8 and UTF-16, so I cannot read that part. PowerShell's >> does this to a file that another program began.";

export interface RecordContents {
  /** The games that have no fault. */
  readonly games: Game[];
  readonly faults: Fault[];
}

/** Reads a whole record. `rules` applies to the games that state none. */
export function readRecord(
  data: string | Uint8Array,
  rules: Rules = CLASSIC,
  onWarning?: RecordListener["onWarning"],
): RecordContents {
  const contents: RecordContents = { games: [], faults: [] };
  const reader = new RecordReader(rules, {
    onWarning: onWarning,
    onGame(game): void {
      if (game) contents.games.push(game);
    },
    onFault(fault): void {
      contents.faults.push(fault);
    },
  });
  if (typeof data === "string") reader.addText(data);
  else reader.addBytes(data);
  reader.end();
  return contents;
}

export class RecordReader {
  /** Once this is true, more bytes would be wasted. */
  isBinary = false;
  readonly #games: GameAssembler;
  readonly #entries: EntryReader;
  #decoder: Decoder | null = null;
  #start: Uint8Array = new Uint8Array();
  readonly #lines = new LineSplitter((line) => this.#addLine(line));
  #lineNumber = 0;
  #foundAnything = false;
  #hasText = false;
  #hasMixedEncodings = false;

  constructor(
    rules: Rules,
    private readonly listener: RecordListener,
  ) {
    const onGame: RecordListener["onGame"] = (game) => {
      this.#foundAnything = true;
      listener.onGame(game);
    };
    const onFault: RecordListener["onFault"] = (fault) => {
      this.#foundAnything = true;
      listener.onFault(fault);
    };
    this.#games = new GameAssembler({ ...listener, onGame, onFault });
    this.#entries = new EntryReader(rules, this.#games);
  }

  addBytes(bytes: Uint8Array): void {
    if (this.#decoder) {
      this.addText(this.#decoder.decode(bytes, { stream: true }));
    } else if (!this.isBinary) {
      const joined = new Uint8Array(this.#start.length + bytes.length);
      joined.set(this.#start);
      joined.set(bytes, this.#start.length);
      this.#start = joined;
      if (joined.length >= SAMPLE_BYTES) this.#startDecoding();
    }
  }

  addText(text: string): void {
    this.#lines.add(text);
  }

  end(): void {
    if (!this.#decoder && this.#start.length > 0) this.#startDecoding();
    if (this.#decoder) this.addText(this.#decoder.decode());
    this.#lines.end();
    this.#entries.flush();
    this.#games.flush();
    if (!this.#foundAnything) {
      const message = this.isBinary
        ? "This is a binary file, not a text record."
        : `This file ${this.#hasText ? "has no secret and no guess with a clue" : "is empty"}: it holds no games.`;
      this.listener.onFault({ line: 1, message });
    }
  }

  #startDecoding(): void {
    const encoding = detectEncoding(this.#start);
    this.isBinary = encoding === null;
    if (encoding === null) return;
    this.#decoder = makeDecoder(encoding);
    this.addBytes(this.#start);
  }

  #addLine(line: string): void {
    this.#lineNumber += 1;
    this.#hasText ||= line.trim() !== "";
    if (isInAnotherEncoding(line)) {
      if (!this.#hasMixedEncodings) this.#reject(TWO_ENCODINGS);
      this.#hasMixedEncodings = true;
    } else if (line.length > MAX_LINE_LENGTH) {
      this.#reject(
        `This line is too long: the limit is ${withCommas(MAX_LINE_LENGTH)} characters.`,
      );
    } else this.#entries.addLine(line, this.#lineNumber);
  }

  #reject(message: string): void {
    this.#foundAnything = true;
    this.listener.onFault({ line: this.#lineNumber, message });
  }
}
