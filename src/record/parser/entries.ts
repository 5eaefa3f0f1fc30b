// Step 2a of reading a record: classified lines become entries. An entry is a number with its clue,
// which may stand on other lines. An entry with no clue may be a secret.
import { attempt, type Checked } from "../../game/checked.js";
import { MAX_CLUE_LENGTH } from "../../game/notation/parse-clue.js";
import { parseRules } from "../../game/rule-flags.js";
import type { Rules } from "../../game/types.js";
import {
  classifyLine,
  type Label,
  type LabelledNumber,
  type LineContext,
  NO_LABEL,
  readLabel,
} from "./classify-line.js";
import { type FoundClue, findClue } from "./find-clue.js";
import { endsWithAny, hasLetter, KEYWORDS } from "./keywords.js";

/** A clue that has no guess is an entry whose number is "". */
export interface Entry extends LabelledNumber {
  rules: Rules;
  readonly line: number;
  lastLine: number;
  /** What separates it from the entry above. */
  readonly gap: LineContext["gap"];
  /** By its label, or because it stands right below another entry. */
  readonly mayBeGuess: boolean;
}

/** How many other words may stand around a clue that is on a later line than its guess. */
const MAX_EXTRA_WORDS = { continued: 2, unexpected: 4 };

export interface EntryListener {
  onEntry(entry: Entry): void;
  onRules?(rules: Checked<Rules>, line: number): void;
  /** A line that announces a win, right below an entry that already has its clue. */
  onWinMessage?(text: string, line: number): void;
  /** A line that holds a guess, but does not seem to be part of a game. */
  onWarning?(message: string, line: number): void;
}

export function readEntries(
  lines: readonly string[],
  rules: Rules,
  onRules?: EntryListener["onRules"],
): Entry[] {
  const entries: Entry[] = [];
  const reader = new EntryReader(rules, { onEntry: (entry) => entries.push(entry), onRules });
  for (const [index, line] of lines.entries()) reader.addLine(line, index + 1);
  reader.flush();
  return entries;
}

export class EntryReader implements LineContext {
  rules: Rules;
  columns?: readonly string[];
  prompt = "";
  gap: Entry["gap"] = "blank";
  /** The last entry. The next lines may still add to its clue. */
  previous?: Entry;
  /** A clue that followed no number. In some riddles, each number follows its sentence. */
  #looseClue?: Entry;
  #areCluesAbove?: boolean;
  #lastGuess?: string;
  /** The secret of the current game. Stated rules end at the next secret. */
  #secret?: string;
  /** Games with one rules line share one object, and so one cache of clues. */
  #lastRules?: { readonly flags: string; readonly rules: Checked<Rules> };
  #line = 0;

  constructor(
    private readonly defaultRules: Rules,
    private readonly listener: EntryListener,
  ) {
    this.rules = defaultRules;
  }

  addLine(raw: string, lineNumber: number): void {
    this.#line = lineNumber;
    const line = classifyLine(raw, this);
    if (line.kind === "blank") this.gap = "blank";
    else if (line.kind === "rules") this.#addRules(line.flags);
    else if (line.kind === "heading") this.columns = line.columns;
    else if (line.kind === "ignored") {
      if (line.hasTurn)
        this.listener.onWarning?.(`I took this line for ${line.takenFor}.`, lineNumber);
      this.#noteText();
    } else if (line.kind === "text") {
      const isPrompt = endsWithAny(":>?", line.text) || /^guess\W*\d/i.test(line.text);
      this.prompt = isPrompt ? line.text : "";
      this.#addText(line.text, true);
    } else {
      this.prompt = "";
      if (line.text !== "") this.#addText(line.text, false);
      for (const number of line.numbers) this.#addNumber(number);
    }
  }

  /** Passes on the entries that were waiting for more lines. */
  flush(): void {
    this.#flushPrevious();
    if (this.#looseClue) this.listener.onEntry(this.#looseClue);
    this.#looseClue = undefined;
  }

  #addRules(flags: string): void {
    this.flush();
    if (this.#lastRules?.flags !== flags)
      this.#lastRules = { flags, rules: attempt(() => parseRules(flags)) };
    const { rules } = this.#lastRules;
    this.rules = rules.ok ? rules.value : this.defaultRules;
    this.#secret = undefined;
    this.gap = "blank";
    this.listener.onRules?.(rules, this.#line);
  }

  #addNumber(found: LabelledNumber): void {
    const { previous } = this;
    const { number, clue } = found;
    // "You guessed 120" may echo the guess that was typed, and "451 is correct!" the winning turn.
    const mayEcho = previous?.clue ? clue?.isWinMessage : previous?.role === "guess";
    if (previous?.number === number && mayEcho && !(found.isClueFirst && !previous.clue)) {
      this.#addText(found.after, true);
      return;
    }
    const above = this.#areCluesAbove && !clue ? this.#looseClue : undefined;
    if (above) this.#looseClue = undefined;
    this.flush();
    // A number that only fits the default rules ends the stated ones.
    const { length } = number;
    if (!clue && length !== this.rules.digits && length === this.defaultRules.digits) {
      this.rules = this.defaultRules;
      this.gap = "blank";
    }
    const entry = this.#entryOf(found, above?.line);
    entry.clue = above?.clue ?? (clue?.isWinMessage && revealsSecret(found) ? null : clue);
    this.previous = entry;
    this.#areCluesAbove ??= false;
    if (entry.clue || entry.hasColon || entry.role !== "other") this.gap = "none";
    else this.#noteText();
  }

  /** Text is more of the last entry's clue, a clue with no guess, a win message, or just a remark. */
  #addText(text: string, endsLine: boolean): void {
    if (!/[\p{L}\p{So}]/u.test(text)) return;
    const { previous } = this;
    const clue = findClue(this.rules, text);
    if (previous && this.#extendClue(previous, text, clue)) return;
    if (endsLine) {
      if (previous && !previous.clue)
        previous.after = `${previous.after}\n${text}`.slice(0, MAX_CLUE_LENGTH);
      this.#noteText();
    }
    if (clue?.isWinMessage) {
      if (previous?.lastLine !== this.#line - 1) return;
      this.#flushPrevious();
      this.listener.onWinMessage?.(text, this.#line);
    } else if (clue?.extraWords === 0 && endsLine) {
      const isTitleBagels = clue.text.toLowerCase() === "bagels" && this.gap === "blank";
      if (isTitleBagels || KEYWORDS.gameName.test(text)) return;
      this.flush();
      this.#areCluesAbove ??= clue.text.split(" ").length > 2;
      this.#looseClue = this.#entryOf({ number: "", after: text, clue, ...NO_LABEL });
    }
  }

  /** True if `text` was taken as the entry's clue, or as the rest of it. */
  #extendClue(entry: Entry, text: string, alone: FoundClue | null): boolean {
    const isAdjacent = entry.lastLine >= this.#line - 1 || (!entry.clue && this.gap === "text");
    if (entry.clue && (!isAdjacent || this.#areCluesAbove)) return false;
    const mayLackClue = !entry.clue && entry.role !== "other" && !revealsSecret(entry);
    if (!(mayLackClue && isAdjacent) && KEYWORDS.gameName.test(text)) return false;
    const joined = `${entry.clue?.text ?? entry.after} ${text}`;
    const together = isAdjacent && entry.after !== "" ? findClue(this.rules, joined) : null;
    const clue = entry.clue || together?.extraWords === 0 ? together : alone;
    if (clue === null || clue.text.length <= (entry.clue?.text.length ?? 0)) return false;
    // Right after the winning guess, the same number is the secret and not another win.
    const isTrailingSecret = entry.number === this.#lastGuess && entry.role !== "guess";
    if (clue.isWinMessage && (!mayLackClue || isTrailingSecret)) return false;
    // Instructions use the clue words too, so a clue that is not expected must be nearly alone.
    const isExpected =
      isAdjacent &&
      !hasLetter(restOfLine(entry)) &&
      (entry.role === "guess" || clue.isWinMessage || readLabel(text, "").role === "guess");
    const maxForFirstPart = isExpected ? Infinity : MAX_EXTRA_WORDS.unexpected;
    if (clue.extraWords > (entry.clue ? MAX_EXTRA_WORDS.continued : maxForFirstPart)) return false;
    Object.assign(entry, { clue, after: joined, lastLine: this.#line });
    this.gap = "none";
    return true;
  }

  #flushPrevious(): void {
    const entry = this.previous;
    this.previous = undefined;
    if (!entry) return;
    this.#lastGuess = entry.clue ? entry.number : undefined;
    if (!entry.clue) {
      const isSecret =
        entry.role === "unlabelled"
          ? !hasLetter(entry.after)
          : entry.role === "secret" && /secret|number/.test(entry.label);
      // A number of the wrong length is a mistake only where a secret should stand.
      if (entry.number.length !== this.rules.digits && !isSecret) return;
      if (entry.mayBeGuess && KEYWORDS.refusal.test(entry.after)) {
        const message = `I took ${entry.number} for a guess that was refused.`;
        this.listener.onWarning?.(message, entry.line);
        return;
      }
      if (entry.role === "unlabelled" || entry.role === "secret") {
        const isRepeated = entry.number === this.#secret && entry.gap !== "blank";
        if (this.#secret !== undefined && !isRepeated) this.rules = this.defaultRules;
        this.#secret = entry.number;
      }
      entry.rules = this.rules;
    }
    this.listener.onEntry(entry);
  }

  #entryOf(found: LabelledNumber, line: number = this.#line): Entry {
    const { rules, gap } = this;
    const mayBeGuess = found.role === "guess" || (found.role === "unlabelled" && gap === "none");
    return { rules, line, lastLine: this.#line, gap, mayBeGuess, ...found };
  }

  #noteText(): void {
    if (this.gap === "none") this.gap = "text";
  }
}

export function restOfLine({ after }: Entry): string {
  return after.split("\n", 1)[0];
}

/** "The number was 451. Well done!" is no winning turn. */
function revealsSecret({ label, role }: Label): boolean {
  return role === "secret" && KEYWORDS.revealed.test(label);
}
