// A number on a line of its own may be a new secret, or a guess whose clue is on the next line or
// was left off. It waits here until the next line shows which.
import { fitsTurn } from "../game/clue.js";
import { looksLikeClue, parseClue } from "../game/notation/parse-clue.js";
import { classifyLine, type Line, tidyLine } from "./classify-line.js";
import type { GameCollector } from "./collect-games.js";
import { withoutClueLabel } from "./line-grammar.js";

interface Waiting {
  readonly number: string;
  readonly line: number;
  /** "unsure" is for a number right under an unfinished game, with nothing to set it apart. */
  readonly ifNoClue: "guess" | "secret" | "unsure";
}

export class LineJoiner {
  #waiting: Waiting | null = null;
  #last: Line["kind"] = "empty";

  constructor(private readonly collector: GameCollector) {}

  addLine(text: string, line: number): void {
    const read = classifyLine(text);
    const before = this.#last;
    if (read.kind !== "empty" || before !== "prompt") this.#last = read.kind;
    if (read.kind === "empty" || read.kind === "comment") return;
    if (this.#waiting && this.#takeClue(this.#waiting, withoutClueLabel(tidyLine(text)))) {
      this.#last = "turn";
      return;
    }
    this.settle(read);
    if (read.kind === "guess") {
      this.#waiting = { number: read.guess, line, ifNoClue: "guess" };
    } else if (read.kind === "secret" && !read.hasLabel && this.collector.unfinished !== null) {
      const isSetApart = ["empty", "comment", "words", "broken"].includes(before);
      const ifNoClue = before === "prompt" ? "guess" : isSetApart ? "secret" : "unsure";
      this.#waiting = { number: read.secret, line, ifNoClue };
    } else {
      this.collector.add(read, line);
    }
  }

  /** Hands on a waiting number, which has no clue. `next` is the line after it, if there is one. */
  settle(next?: Line): void {
    if (this.#waiting === null) return;
    const { number, line, ifNoClue } = this.#waiting;
    this.#waiting = null;
    const isSecret =
      ifNoClue === "secret" || (ifNoClue === "unsure" && this.#beginsGame(number, next));
    this.collector.add(
      isSecret
        ? { kind: "secret", secret: number, hasLabel: false }
        : { kind: "turn", guess: number, clue: "" },
      line,
    );
  }

  #takeClue({ number, line, ifNoClue }: Waiting, text: string): boolean {
    const { rules } = this.collector.unfinished ?? { rules: this.collector.usualRules };
    if (!looksLikeClue(rules, text) || (ifNoClue === "secret" && !parseClue(rules, text).ok))
      return false;
    this.#waiting = null;
    this.collector.add({ kind: "turn", guess: number, clue: text }, line);
    return true;
  }

  /** It does if a turn follows, unless that turn's clue is right only for the old secret. */
  #beginsGame(number: string, next?: Line): boolean {
    const game = this.collector.unfinished;
    if (game === null || next?.kind === "prompt" || next?.kind === "guess") return true;
    if (number.length !== game.rules.digits)
      return [this.collector.usualRules.digits, game.secret.length].includes(number.length);
    if (next?.kind !== "turn") return false;
    const clue = parseClue(game.rules, next.clue);
    const isRightFor = (secret: string): boolean =>
      clue.ok && fitsTurn(game.rules, secret, { guess: next.guess, clue: clue.value });
    return isRightFor(number) || !isRightFor(game.secret);
  }
}
