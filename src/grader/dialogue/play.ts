// Plays one game. Whether it was won follows from the clues and from what the program does next,
// never from the words of its messages.
import { isOnlyClueWords } from "./clues.js";
import type { Conversation } from "./conversation.js";
import { fitsClues, numbersThatFit, oddityOf } from "./guesser.js";
import type { PlayedGame, PlayedTurn } from "./observations.js";
import { shapeOf } from "./prompts.js";
import { goToGuess, type Plan } from "./routes.js";

interface PlayOptions {
  readonly maxGuesses?: number;
  /** Inputs that this game has had already. The program may count them against a limit. */
  readonly spent?: number;
  /** Waits this long after the first guess. */
  readonly pauseMs?: number;
  /** Spends a guess on a Bagel, if the game has had none. */
  readonly wantsBagel?: boolean;
}

/** A turn, with the evidence on whether it won. */
interface Move extends PlayedTurn {
  /** Why it was played: as the only likely secret, as one of several, or as a test that cannot win. */
  readonly purpose: "only" | "likely" | "test";
  /** The shape of the first line that is neither a clue nor routine. */
  readonly message: string | undefined;
  /** The other numbers in the response, one of which may be the secret of a lost game. */
  readonly numbers: readonly string[];
}

const USUAL_MAX_GUESSES = 40;
/** Many programs allow 10 guesses, so later ones are not spent on tests. */
const LAST_TEST = 6;

/** Null if the route led to no game. */
export async function playGame(
  conversation: Conversation,
  route: Plan,
  { maxGuesses = USUAL_MAX_GUESSES, spent = 0, pauseMs = 0, wantsBagel = false }: PlayOptions = {},
): Promise<PlayedGame | null> {
  const { known } = conversation;
  const { guesser, rules } = known;
  if (!(await goToGuess(conversation, route))) return null;
  const opening = conversation.response.join("\n");
  const costs = guesser.startCosts();
  const tried = new Set<string>();
  const moves: Move[] = [];
  const finish = (outcome: PlayedGame["outcome"]): PlayedGame =>
    summarize(conversation, moves, outcome, opening);

  /** Once enough is known of the secret, a guess can be spent on a clue that has not been seen. */
  function testOf(likeliest: readonly string[]): string | undefined {
    if (likeliest.length === 0 || spent + moves.length >= LAST_TEST || rules.hard) return undefined;
    if (!wantsBagel)
      return likeliest.length === 1 ? guesser.untestedGuess(likeliest[0], tried) : undefined;
    if (hasBagel(moves)) return undefined;
    const possible = new Set(likeliest.join(""));
    return guesser.legalGuess(
      (one) => !tried.has(one) && ![...one].some((digit) => possible.has(digit)),
    );
  }

  while (moves.length < maxGuesses && known.hasTime) {
    const { key } = conversation.prompt;
    const isNewPrompt = moves.length > 0 && !conversation.isAtGuessPrompt;
    const likeliest = guesser.likeliest(costs, tried);
    const test = isNewPrompt
      ? guesser.legalGuess((one) => !tried.has(one) && !fitsClues(one, moves))
      : testOf(likeliest);
    const guess = test ?? guesser.pick(likeliest);
    if (guess === undefined) break;
    const move = await makeMove(
      conversation,
      guess,
      test ? "test" : likeliest.length === 1 ? "only" : "likely",
    );

    if (isNewPrompt && (move.clue === null || !conversation.isWaiting)) {
      conversation.isDerailed = true;
      return finish(noteEnding(conversation, moves, spent, key));
    }
    if (move.clue !== null) {
      known.guessPrompts.add(key);
      conversation.learnClueWording();
    }
    if (moves.length > 0) noteGoingOn(conversation, moves);
    moves.push(move);
    tried.add(guess);
    if (moves.length === 1 && pauseMs > 0) await known.clock.sleep(pauseMs);

    if (hasEnded(conversation, move))
      return finish(noteEnding(conversation, moves, spent, conversation.prompt.key));
    if (isWinBeforeNextGame(conversation, moves)) return finish("won");
    const oddity = oddityOf(rules, guess);
    if (move.clue === null && !move.isBlank && oddity !== null) guesser.refused.add(oddity);
    // Some programs print nothing for a Bagel, or words of their own.
    else guesser.addClue(costs, guess, move.clue ?? { picos: 0, fermis: 0 });
    if (isBetweenGuesses(conversation) && !(await goToGuess(conversation, known.nextGuess))) break;
  }
  return finish("unfinished");
}

async function makeMove(
  conversation: Conversation,
  guess: string,
  purpose: Move["purpose"],
): Promise<Move> {
  const { rules, routineLines } = conversation.known;
  const turn = await conversation.guess(guess);
  const lines = conversation.newLines();
  const message = lines
    .filter((line) => !isOnlyClueWords(rules, line))
    .map(shapeOf)
    .find((shape) => !routineLines.has(shape));
  const numbers = (lines.join(" ").match(/\d+/g) ?? []).filter(
    (number) => number.length === rules.digits && number !== guess,
  );
  return { ...turn, purpose, message, numbers };
}

export function isBetweenGuesses({ known, prompt, isWaiting }: Conversation): boolean {
  return isWaiting && known.nextGuess.length > 1 && known.nextGuess[0].key === prompt.key;
}

export function hasBagel(turns: readonly PlayedTurn[]): boolean {
  return turns.some(({ clue }) => clue === null || clue.picos + clue.fermis === 0);
}

function isAllFermis({ guess, clue }: PlayedTurn): boolean {
  return clue?.fermis === guess.length;
}

/** False also at a prompt that is new, where only a test guess can tell. */
function hasEnded(conversation: Conversation, move: Move): boolean {
  const { known, prompt } = conversation;
  if (!conversation.isWaiting) return true;
  if (conversation.isAtGuessPrompt || isBetweenGuesses(conversation)) return false;
  const isSureWin =
    isAllFermis(move) || (move.clue === null && known.winLines.has(move.message ?? ""));
  return isSureWin || prompt.isMultipleChoice || known.endPrompts.has(prompt.key);
}

/** Some programs start the next game at once, so the prompt after a win is the guess prompt. */
function isWinBeforeNextGame(conversation: Conversation, moves: readonly Move[]): boolean {
  const { known } = conversation;
  const move = moves[moves.length - 1];
  if (known.hasStoppedAfterGame || move.message === undefined) return false;
  if (!conversation.isAtGuessPrompt && !isBetweenGuesses(conversation)) return false;
  if (move.clue !== null && !isAllFermis(move)) return false;
  const isDeduced =
    (move.purpose === "only" || isAllFermis(move)) &&
    oddityOf(known.rules, move.guess) === null &&
    fitsClues(move.guess, moves);
  if (isDeduced) known.winLines.add(move.message);
  return known.winLines.has(move.message);
}

/** The game has gone on after the last of these moves. */
function noteGoingOn({ known }: Conversation, moves: readonly Move[]): void {
  const { clue, message } = moves[moves.length - 1];
  known.longestGame = Math.max(
    known.longestGame,
    moves.filter((move) => move.clue !== null).length,
  );
  if (clue !== null && !isAllFermis(moves[moves.length - 1]) && message)
    known.routineLines.add(message);
}

/** A game that ends sooner than another has lasted cannot have run out of guesses, so it was won. */
function noteEnding(
  conversation: Conversation,
  moves: readonly Move[],
  spent: number,
  promptKey: string,
): "won" | "over" {
  const { known, isDerailed, state } = conversation;
  const move = moves[moves.length - 1];
  const earlier = moves.slice(0, -1);
  // A program may crash as it saves a win.
  const isOrderly =
    isDerailed ||
    state === "waiting" ||
    state === "ended" ||
    (state === "crashed" && move.purpose === "only");
  const hasWinLine = known.winLines.has(move.message ?? "");
  const namesAnother = move.numbers.some(
    (number) => fitsClues(number, moves) && !moves.some(({ guess }) => guess === number),
  );
  // An odd guess such as 000 may be the program's way to quit.
  const couldWin =
    isOrderly &&
    move.purpose !== "test" &&
    (hasWinLine || oddityOf(known.rules, move.guess) === null);
  const isCertain = isAllFermis(move) || (couldWin && spent + moves.length <= known.longestGame);
  const isLikely =
    couldWin &&
    move.clue === null &&
    !namesAnother &&
    (hasWinLine || fitsClues(move.guess, earlier));
  const isWin = isCertain || isLikely;

  if (move.message && (isCertain || (isLikely && move.purpose === "only")))
    known.winLines.add(move.message);
  if (isWin) known.hasStoppedAfterGame = true;
  if (isDerailed || state === "waiting")
    known.endPrompts.set(promptKey, {
      followsWin: isWin || known.endPrompts.get(promptKey)?.followsWin === true,
    });
  return isWin ? "won" : "over";
}

function summarize(
  { known }: Conversation,
  moves: readonly Move[],
  outcome: PlayedGame["outcome"],
  opening: string,
): PlayedGame {
  const last = moves.at(-1);
  const turns = moves
    .filter(
      (move) => move === last || move.clue !== null || oddityOf(known.rules, move.guess) === null,
    )
    .map(({ guess, clue, isBlank, lines }) => ({ guess, clue, isBlank, lines }));
  if (outcome === "won" && last) {
    known.guesser.learnFromWin(last.guess, turns);
    return { turns, outcome, secret: last.guess, opening };
  }
  const fitting = numbersThatFit(known.rules, turns);
  const named = fitting.filter((number) => outcome === "over" && last?.numbers.includes(number));
  const [secret = null] = [fitting, named].find((numbers) => numbers.length === 1) ?? [];
  return { turns, outcome, secret, opening };
}
