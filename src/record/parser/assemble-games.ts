// Step 2b of reading a record: entries become games. An entry with no clue is a candidate secret.
// Once the turns below it are known, it is the secret of the game above, a guess that lacks its
// clue, the secret of a new game, or a stray number. Otherwise the winning guess gives the secret.
import type { Checked } from "../../game/checked.js";
import { fitsTurn, isWin } from "../../game/clue.js";
import { quote, shorten } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { validateSecret } from "../../game/validate.js";
import { type Fault, GameChecker, type RecordListener } from "../check-game.js";
import { type Entry, type EntryListener, restOfLine } from "./entries.js";
import { hasLetter, KEYWORDS } from "./keywords.js";

interface DraftGame {
  secret?: Entry;
  isSecretLast?: boolean;
  /** Its rules line could not be read, so nothing can be checked. */
  readonly hasBadRules?: boolean;
  readonly turns: Entry[];
  readonly faults: Fault[];
  checker?: GameChecker;
}

/** A longer game is checked in batches, so that its faults do not pile up in memory. */
const BATCH_SIZE = 1000;
/** A candidate is tested on only so many earlier turns, which keeps a long game linear. */
const LOOK_BACK = 30;

export class GameAssembler implements EntryListener {
  #game: DraftGame = { turns: [], faults: [] };
  #candidate?: Entry;
  #turnsBelow: Entry[] = [];
  #lastSecret?: Entry;
  #unusedRulesLine?: number;

  constructor(private readonly listener: RecordListener) {}

  onEntry(entry: Entry): void {
    const isTurn = entry.clue !== null || entry.role === "guess";
    if (!isTurn || isWinning(this.#turnsBelow.at(-1))) this.#resolveCandidate();
    if (!isTurn) this.#candidate = entry;
    else if (this.#turnsBelow.push(entry) >= BATCH_SIZE) {
      this.#resolveCandidate();
      const game = this.#game;
      if (!game.secret || game.hasBadRules) return;
      game.checker ??= new GameChecker(game.secret, this.listener);
      game.checker.check(game.turns.splice(0, game.turns.length - 1), game.faults.splice(0));
    }
  }

  onRules(rules: Checked<Rules>, line: number): void {
    this.flush();
    this.#game = { turns: [], faults: [], hasBadRules: !rules.ok };
    if (rules.ok) this.#unusedRulesLine = line;
    else this.listener.onFault({ line, message: `These rules were not read. ${rules.reason}` });
  }

  onWinMessage(text: string, line: number): void {
    this.#resolveCandidate();
    const message = `This says ${quote(text)}, but the winning guess is not written down.`;
    if (this.#game.turns.length > 0 && !isWon(this.#game))
      this.#game.faults.push({ line, message });
  }

  onWarning(message: string, line: number): void {
    this.listener.onWarning?.({ line, message });
  }

  flush(): void {
    this.#resolveCandidate();
    this.#finishGame();
    const line = this.#unusedRulesLine;
    if (line) this.listener.onFault({ line, message: "These rules have no secret below them." });
    this.#unusedRulesLine = undefined;
  }

  #resolveCandidate(): void {
    const [candidate, below, game] = [this.#candidate, this.#turnsBelow, this.#game];
    this.#candidate = undefined;
    this.#turnsBelow = [];
    if (candidate === undefined) {
      // After a win, "You guessed 451!" is no new turn.
      if (!below[0]?.clue && below[0]?.number === game.turns.at(-1)?.number && isWon(game))
        below.shift();
    } else if (isSecretOfGameAbove(candidate, below, game)) {
      setTrailingSecret(game, candidate);
    } else if (isGuessWithoutClue(candidate, below, game)) {
      below.unshift(candidate);
    } else if (startsGame(candidate, below, game, this.#lastSecret)) {
      game.faults.push(...findAmbiguity(candidate, below, game));
      if (below.length > 0) this.#dropHeadingAbove(candidate);
      this.#finishGame();
      this.#game.secret = candidate;
    }
    if (below.length > 0 && isClosed(this.#game, below[0])) this.#finishGame();
    this.#game.turns.push(...below);
  }

  /** A lone number at the top of a file, such as a room number, is not laid out like a game. */
  #dropHeadingAbove(secret: Entry): void {
    const { secret: top, turns } = this.#game;
    if (top?.label !== "" || turns.length > 0 || this.#lastSecret || this.#unusedRulesLine) return;
    if (secret.gap === "blank" && secret.label === "") return;
    this.onWarning(`I took ${shorten(top.number)} for a heading.`, top.line);
    this.#game.secret = undefined;
  }

  #finishGame(): void {
    const { secret, turns, faults, hasBadRules, checker } = this.#game;
    const isSurelySecret =
      secret &&
      (KEYWORDS.surelySecret.test(secret.label) || secret.label === this.#lastSecret?.label);
    if (turns.length === 0 && !isSurelySecret) return;
    this.#game = { turns: [], faults: [] };
    this.#unusedRulesLine = undefined;
    this.#lastSecret = secret;
    const winner = isWinning(turns.at(-1)) ? turns.at(-1) : undefined;
    const isOverruled = secret?.role === "other" && winner && winner.number !== secret.number;
    if (isOverruled) faults.push(twoSecrets(secret, winner));
    const chosen = isOverruled ? winner : (secret ?? winner);
    if (hasBadRules) this.listener.onGame(null);
    else (checker ?? new GameChecker(chosen, this.listener)).finish(turns, faults);
  }
}

/** Is the candidate the secret of the turns above it, written last or written again? */
function isSecretOfGameAbove(candidate: Entry, below: readonly Entry[], game: DraftGame): boolean {
  const { secret, turns } = game;
  const { number, label, role, gap, line } = candidate;
  const last = turns.at(-1);
  if (!last && !secret) return false;
  // One that is labelled like this game's secret is more likely the next game's.
  const hasSameLabel = label === secret?.label && !game.isSecretLast;
  const isUnlabelled = role === "unlabelled";
  const isRightBelow = isUnlabelled && gap === "none" && line !== last?.line;
  if (number === secret?.number) {
    // Two games in a row may have the same secret.
    const isApart = gap === "blank" && line !== below[0]?.line;
    if (!isWon(game))
      return !(isApart && (hasSameLabel || isUnlabelled)) && !(isRightBelow && below.length === 0);
    return below.length > 0 ? !hasSameLabel && !isUnlabelled : !(isApart && isUnlabelled);
  }
  if (role === "secret" && label.endsWith(" was")) return !hasSameLabel;
  if (secret || !last || (label === last.label && label !== "")) return false;
  if (number === last.number) return true;
  if (gap === "blank" || (isRightBelow && below[0]?.gap === "none")) return false;
  if (role === "secret" || (isRightBelow && below.length === 0)) return true;
  return !isWinning(last) && endsItsLine(candidate) && fitsAll(candidate, turns.slice(-LOOK_BACK));
}

function isGuessWithoutClue(candidate: Entry, below: readonly Entry[], game: DraftGame): boolean {
  const { secret, turns } = game;
  const isUnderWay = (secret !== undefined || turns.length > 0) && !isWon(game);
  if (candidate.line === below[0]?.line) return false;
  if (candidate.label !== "" && candidate.label === (below[0] ?? turns.at(-1))?.label)
    return isUnderWay || (below.length > 0 && !fitsAll(candidate, below));
  if (!candidate.mayBeGuess || !isUnderWay) return false;
  const turn = turns.at(-1) ?? below[0];
  const hasUnreadableClue = turn?.lastLine > turn?.line && hasLetter(candidate.after);
  if (!secret || hasUnreadableClue || below.length === 0) return true;
  // Nothing separates it from the game above, so the clues below must decide.
  const margin = scoreSecret(candidate, below) - scoreSecret(secret, below);
  return margin < (secret.role === "unlabelled" ? 0 : 1);
}

/** A labelled secret interrupts a game only if the clues agree, and any other number never. */
function startsGame(
  candidate: Entry,
  below: readonly Entry[],
  game: DraftGame,
  lastSecret?: Entry,
): boolean {
  const { secret, turns } = game;
  if (candidate.role === "unlabelled") return true;
  if (candidate.label === (secret ?? lastSecret)?.label && endsItsLine(candidate)) return true;
  const fitsBetter = scoreSecret(candidate, below) > (secret ? scoreSecret(secret, below) : 0);
  const hasStarted = turns.length > 0 || (secret && secret.role !== "other");
  const isUnderWay = hasStarted && !isClosed(game, candidate) && !isWon(game);
  if (candidate.role === "secret")
    return !isUnderWay || candidate.gap === "blank" || turns.length === 0 || fitsBetter;
  if (isUnderWay || !endsItsLine(candidate)) return false;
  return candidate.hasColon || (!secret?.hasColon && fitsBetter && fitsAll(candidate, below));
}

function setTrailingSecret(game: DraftGame, candidate: Entry): void {
  const { secret } = game;
  if (secret && secret.number !== candidate.number) game.faults.push(twoSecrets(candidate, secret));
  else if (!secret || game.isSecretLast) {
    // A lone number before "The number was..." was the last guess after all.
    if (secret?.role === "unlabelled" && candidate.role !== "unlabelled" && !isWon(game))
      game.turns.push(secret);
    Object.assign(game, { secret: candidate, isSecretLast: true });
  }
}

/** Other ways to read a candidate that starts a game while the last one is unfinished. */
function findAmbiguity(candidate: Entry, [next]: readonly Entry[], game: DraftGame): Fault[] {
  const last = game.turns.at(-1);
  if (!next || !last || isWon(game)) return [];
  // If row after row has the same guess, the columns may be the other way round.
  if (candidate.line === next.line && next.number === last.number)
    return [twoSecrets(next, game.secret ?? candidate)];
  const message = `${candidate.number} may be the secret of the guesses above it, or of those below it.`;
  return !game.secret && fitsAll(candidate, game.turns) ? [{ line: candidate.line, message }] : [];
}

function twoSecrets({ number, line }: Entry, other: Entry): Fault {
  const message = `The secret may be ${shorten(number)}, or ${shorten(other.number)} from line ${other.line}. Write one secret above each game.`;
  return { line, message };
}

/** True if `next` cannot belong to the game. Right below a win it does belong, as a fault. */
function isClosed(game: DraftGame, next: Entry): boolean {
  const { secret, turns } = game;
  if (game.isSecretLast) return isWon(game) || secret?.line !== turns.at(-1)?.line;
  return isWon(game) && (secret === undefined || next.gap !== "none");
}

function isWon({ secret, turns }: DraftGame): boolean {
  const last = turns.at(-1);
  if (secret && last?.number === secret.number) return true;
  return (!secret || secret.role === "other") && isWinning(last);
}

function isWinning(turn?: Entry): boolean {
  return !!turn?.clue?.value && turn.number !== "" && isWin(turn.rules, turn.clue.value);
}

/** One point for each clue that fits the secret, and as many again if it is the last guess. */
function scoreSecret(secret: Entry, turns: readonly Entry[]): number {
  const fitting = turns.filter(
    ({ rules, number: guess, clue }) =>
      !clue?.value || fitsTurn(rules, secret.number, { guess, clue: clue.value }),
  );
  return fitting.length + (turns.at(-1)?.number === secret.number ? turns.length : 0);
}

function fitsAll(secret: Entry, turns: readonly Entry[]): boolean {
  const isLegal = validateSecret(secret.rules, secret.number).ok;
  return isLegal && scoreSecret(secret, turns) >= turns.length;
}

function endsItsLine(entry: Entry): boolean {
  return !/[\p{L}\d]/u.test(restOfLine(entry));
}
