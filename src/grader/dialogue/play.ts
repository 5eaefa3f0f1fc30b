// Plays one game to its end, and notes all that the program said.
import { repeatedDigit } from "../../game/validate.js";
import { fitsFairly, type Heard } from "./guesser.js";
import { type Reply, readReply, type ShownClue, shapeOf } from "./replies.js";
import type { Visit } from "./visit.js";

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

export function heardIn(turns: readonly PlayedTurn[]): Heard[] {
  return turns.flatMap(({ guess, clue }) => (clue ? [{ guess, clue }] : []));
}

export async function playGame(
  visit: Visit,
  mostGuesses: number,
  mayProbe: boolean = false,
): Promise<PlayedGame> {
  const { subject } = visit;
  const { guesser } = subject;
  const game: PlayedGame = { turns: [], ending: "left", lines: visit.exchange };
  guesser.startGame();
  for (let count = 1; count <= mostGuesses && game.ending === "left"; count++) {
    await visit.goOn();
    const guess = guesser.next(mayProbe && count <= LAST_PROBE);
    if (!visit.mayGuess || guess === undefined) break;
    const asked = visit.question;
    const isDoubted = asked.kind === "unknown" && heardIn(game.turns).length === 0;
    const times = visit.timesAsked();
    if (isDoubted && times >= GUESSES_BEFORE_DOUBT) {
      subject.strange.add(asked.text);
      await visit.say(LAST_RESORTS[(times - GUESSES_BEFORE_DOUBT) % LAST_RESORTS.length]);
      visit.noteIntroduction();
      continue;
    }
    const reply = await makeGuess(visit, guess, game.turns);
    if (reply.clue) {
      subject.guessPrompts.add(shapeOf(asked.text));
      visit.noteClue();
    } else if (isDoubted && visit.question.text !== asked.text && !reply.cheers) {
      if (subject.guessPrompts.size === 0) subject.strange.add(asked.text);
      visit.noteIntroduction();
      continue;
    }
    noteTurn(visit, game, guess, reply);
  }
  if (game.ending === "left" && !visit.isRunning)
    game.ending = visit.output.state === "ended" ? "over" : "broke";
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
  visit: Visit,
  guess: string,
  earlier: readonly PlayedTurn[],
): Promise<Reply> {
  const { options, usual, endsAfterWin } = visit.subject;
  const read = (text: string): Reply =>
    readReply(
      options.rules,
      text,
      usual,
      earlier.map((turn) => turn.guess),
    );
  // Without a way to see that a program waits, its usual prompt is the quickest sign.
  const prompt = shapeOf(visit.output.text.split("\n").at(-1) ?? "");
  const isLegal =
    guess.length === options.rules.digits && visit.question.kind === "guess" && prompt.length > 3;
  await visit.say(
    guess,
    (text) =>
      (isLegal && text.includes("\n") && shapeOf(text).endsWith(prompt) && / $/.test(text)) ||
      (endsAfterWin && read(text).cheers),
  );
  return read(visit.output.text);
}

function noteTurn(visit: Visit, game: PlayedGame, guess: string, reply: Reply): void {
  const { guesser } = visit.subject;
  const { clue, cheers, mourns, revealed } = reply;
  const { state } = visit.output;
  const isBroken = state !== "waiting" && state !== "ended";
  const goesOn = visit.mayGuess || (state === "waiting" && visit.question.kind === "go on");
  const isAllAlike = clue === null || Math.max(clue.picos, clue.fermis) === guess.length;
  const fitsSoFar = game.turns.length > 1 && fitsFairly(guess, heardIn(game.turns));
  const isAnother =
    revealed !== undefined && Number(revealed) !== Number(guess) && (mourns || !goesOn);
  const isWin =
    !isAnother &&
    ((cheers && (isAllAlike || !goesOn)) ||
      (revealed === guess && !mourns && (!goesOn || clue?.fermis === guess.length)) ||
      (!goesOn && clue?.fermis === guess.length) ||
      (clue?.fermis === guess.length && fitsSoFar && visit.question.kind === "go on") ||
      (clue === null &&
        fitsSoFar &&
        !mourns &&
        !isBroken &&
        visit.question.kind !== "guess" &&
        !goesOn));
  const oddness = repeatedDigit(guess) ? "repeat" : guess[0] === "0" ? "zero" : null;
  const isRefused = clue === null && !isWin && oddness !== null && goesOn;
  if (isRefused && !reply.isBlank) guesser.refused.add(oddness);
  // Some programs say nothing, or words of their own, for a Bagel.
  guesser.hear(guess, clue ?? (isRefused ? null : { picos: 0, fermis: 0 }));
  if (!isRefused) game.turns.push({ guess, clue, isBlank: reply.isBlank, lines: visit.exchange });
  game.lines = visit.exchange;
  if (isWin) Object.assign(game, { ending: "won", secret: guess });
  else if (isBroken) game.ending = "broke";
  else if (mourns && (revealed || !goesOn))
    Object.assign(game, { ending: "lost", secret: revealed });
  else if (!goesOn && (state === "ended" || visit.question.kind === "again"))
    Object.assign(game, { ending: "over", secret: revealed });
}
