// Plays one game to its end, and notes all that the program said.
import type { Turn } from "../../game/types.js";
import { repeatedDigit } from "../../game/validate.js";
import type { Conversation } from "./conversation.js";
import { fitsFairly } from "./guesser.js";
import { type Response, readResponse, type ShownClue, shapeOf } from "./responses.js";

export interface PlayedTurn {
  readonly guess: string;
  /** Null for a legal guess that got none that could be read. */
  readonly clue: ShownClue | null;
  readonly isBlank: boolean;
  readonly lines: readonly string[];
}

export interface PlayedGame {
  readonly turns: PlayedTurn[];
  /** "left" is for a game that was still going on. "broke" is a crash, a flood or a hang. */
  ending: "won" | "lost" | "over" | "left" | "broke";
  /** Known from the winning guess, or because the program told it. */
  secret?: string;
  /** The dialogue of its last turn. */
  lines: readonly string[];
}

/** For a question that took no guess. */
const LAST_RESORTS = ["y", "1", "", "yes", "start"];
const GUESSES_BEFORE_DOUBT = 3;
/** Many programs allow 10 guesses, so later ones are not spent on probes. */
const LAST_PROBE = 7;

export function heardIn(turns: readonly PlayedTurn[]): Turn[] {
  return turns.flatMap(({ guess, clue }) => (clue ? [{ guess, clue }] : []));
}

export async function playGame(
  conversation: Conversation,
  mostGuesses: number,
  mayProbe: boolean = false,
): Promise<PlayedGame> {
  const { profile } = conversation;
  const { guesser } = profile;
  const game: PlayedGame = { turns: [], ending: "left", lines: conversation.exchange };
  guesser.startGame();
  for (let count = 1; count <= mostGuesses && game.ending === "left"; count++) {
    await conversation.goOn();
    const guess = guesser.next(mayProbe && count <= LAST_PROBE);
    if (!conversation.mayGuess || guess === undefined) break;
    const asked = conversation.question;
    const isDoubted = asked.kind === "unknown" && heardIn(game.turns).length === 0;
    const times = conversation.timesAsked();
    if (isDoubted && times >= GUESSES_BEFORE_DOUBT) {
      profile.unrecognizedPrompts.add(asked.text);
      await conversation.say(LAST_RESORTS[(times - GUESSES_BEFORE_DOUBT) % LAST_RESORTS.length]);
      conversation.noteIntroduction();
      continue;
    }
    const reply = await makeGuess(conversation, guess, game.turns);
    if (reply.clue) {
      profile.guessPrompts.add(shapeOf(asked.text));
      conversation.noteClue();
    } else if (isDoubted && conversation.question.text !== asked.text && !reply.announcesWin) {
      if (profile.guessPrompts.size === 0) profile.unrecognizedPrompts.add(asked.text);
      conversation.noteIntroduction();
      continue;
    }
    noteTurn(conversation, game, guess, reply);
  }
  if (game.ending === "left" && !conversation.isRunning)
    game.ending = conversation.output.state === "ended" ? "over" : "broke";
  // Three Fermis that fit all the clues show the secret, even to a program that misses the win.
  game.secret ??= game.turns.find(
    ({ guess, clue }, index) =>
      clue?.fermis === guess.length &&
      fitsFairly(guess, heardIn(game.turns.slice(0, index))) &&
      index > 2,
  )?.guess;
  if (game.secret) guesser.learn(game.secret, heardIn(game.turns));
  return game;
}

export async function makeGuess(
  conversation: Conversation,
  guess: string,
  earlier: readonly PlayedTurn[],
): Promise<Response> {
  const { options, usual, endsAfterWin } = conversation.profile;
  const read = (text: string): Response =>
    readResponse(
      options.rules,
      text,
      usual,
      earlier.map((turn) => turn.guess),
    );
  // Without a way to see that a program waits, its usual prompt is the quickest sign.
  const prompt = shapeOf(conversation.output.text.split("\n").at(-1) ?? "");
  const isLegal =
    guess.length === options.rules.digits &&
    conversation.question.kind === "guess" &&
    prompt.length > 3;
  await conversation.say(
    guess,
    (text) =>
      (isLegal && text.includes("\n") && shapeOf(text).endsWith(prompt) && / $/.test(text)) ||
      (endsAfterWin && read(text).announcesWin),
  );
  return read(conversation.output.text);
}

function noteTurn(
  conversation: Conversation,
  game: PlayedGame,
  guess: string,
  reply: Response,
): void {
  const { guesser } = conversation.profile;
  const { clue, announcesWin: cheers, announcesLoss: mourns, revealed } = reply;
  const { state } = conversation.output;
  const isBroken = state !== "waiting" && state !== "ended";
  const goesOn =
    conversation.mayGuess || (state === "waiting" && conversation.question.kind === "go on");
  const isAllAlike = clue === null || Math.max(clue.picos, clue.fermis) === guess.length;
  const fitsSoFar = game.turns.length > 1 && fitsFairly(guess, heardIn(game.turns));
  const isAnother =
    revealed !== undefined && Number(revealed) !== Number(guess) && (mourns || !goesOn);
  const isWin =
    !isAnother &&
    ((cheers && (isAllAlike || !goesOn)) ||
      (revealed === guess && !mourns && (!goesOn || clue?.fermis === guess.length)) ||
      (!goesOn && clue?.fermis === guess.length) ||
      (clue?.fermis === guess.length && fitsSoFar && conversation.question.kind === "go on") ||
      (clue === null &&
        fitsSoFar &&
        !mourns &&
        !isBroken &&
        conversation.question.kind !== "guess" &&
        !goesOn));
  const oddness = repeatedDigit(guess) ? "repeat" : guess[0] === "0" ? "zero" : null;
  const isRefused = clue === null && !isWin && oddness !== null && goesOn;
  if (isRefused && !reply.isBlank) guesser.refused.add(oddness);
  // Some programs say nothing, or words of their own, for a Bagel.
  guesser.hear(guess, clue ?? (isRefused ? null : { picos: 0, fermis: 0 }));
  if (!isRefused)
    game.turns.push({ guess, clue, isBlank: reply.isBlank, lines: conversation.exchange });
  game.lines = conversation.exchange;
  if (isWin) Object.assign(game, { ending: "won", secret: guess });
  else if (isBroken) game.ending = "broke";
  else if (mourns && (revealed || !goesOn))
    Object.assign(game, { ending: "lost", secret: revealed });
  else if (!goesOn && (state === "ended" || conversation.question.kind === "again"))
    Object.assign(game, { ending: "over", secret: revealed });
}
