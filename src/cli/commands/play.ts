// The plain game in a terminal. The session holds the state; this file asks, saves and prints.
import { accept, type Checked, Refusal } from "../../game/checked.js";
import { clueFormatOf } from "../../game/clue-formats.js";
import { describeGuess, describeHouseRules, describeSecret } from "../../game/describe.js";
import type { Game } from "../../game/game.js";
import { listOf } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { validateHiddenSecret, validateSecret } from "../../game/validate.js";
import {
  addHint,
  describeEnding,
  type GuessResult,
  giveUp,
  isOver,
  makeGuess,
  nextRound,
  type Session,
  startSession,
} from "../../session/playing.js";
import { randomSecrets, type SecretSource, seededSecrets } from "../../session/secrets.js";
import { EXIT, UserExit } from "../exit.js";
import {
  type Arguments,
  allowOneOf,
  orUsageError,
  rulesOf,
  seedOf,
  textFlag,
} from "../flag-values.js";
import { Saver } from "../saving/saver.js";
import { askUntilValid, askYesNo, normalizeAnswer } from "../terminal/ask.js";
import { formatClueLegend, formatTurn, numbered } from "../terminal/format.js";
import { LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";

interface PlayOptions {
  readonly rules: Rules;
  readonly secrets: SecretSource;
  readonly file?: string;
  /** The first game's number, or true to ask the leader for it. */
  readonly secret?: string | true;
}

interface Dialogue {
  readonly input: LineReader;
  readonly saver: Saver;
  /** The secret of the game in progress, to show if the player leaves. */
  currentSecret: string | null;
}

/** What can be typed instead of a guess. */
const KEYWORDS = {
  help: "show these rules",
  history: "list your guesses so far",
  hint: "get a little help, and more if you ask again",
  new: "give up and start the next game",
  quit: "stop playing",
};

/** A keyword, or a guess that was played. askUntilValid handles "quit". */
type Move = Exclude<keyof typeof KEYWORDS, "quit"> | GuessResult;

export async function play(args: Arguments): Promise<number> {
  const options = readOptions(args);
  const input = new LineReader({ hasHiddenInput: options.secret === true });
  const saver = new Saver(input, help(options.rules).join("\n"));
  const dialogue: Dialogue = { input, saver, currentSecret: null };
  let status: number = EXIT.done;
  try {
    say(
      ...introduction(options.rules),
      `You can also type ${listOf(Object.keys(KEYWORDS), "or")}.`,
      "",
    );
    await saver.chooseFile(options.file);
    await playGames(dialogue, options);
  } catch (error) {
    if (!(error instanceof UserExit)) throw error;
    if (error.reason === "interrupt") status = EXIT.interrupted;
    else if (error.reason === "end of input" && saver.hasFileError) status = EXIT.failed;
  } finally {
    saver.close();
    input.close();
  }
  if (dialogue.currentSecret !== null) say(`The number was ${dialogue.currentSecret}.`);
  const isAllSaved = saver.report();
  if (!isAllSaved && status === EXIT.done) status = EXIT.failed;
  say("Bye!");
  return status;
}

function readOptions(args: Arguments): PlayOptions {
  allowOneOf(args, "seed", "daily", "secret");
  const rules = rulesOf(args);
  const flag = args.flags.secret;
  const secret =
    typeof flag === "string" ? orUsageError(validateSecret(rules, flag)) : flag || undefined;
  const seed = seedOf(args);
  const secrets =
    seed === undefined ? randomSecrets(rules, Math.random) : seededSecrets(rules, seed);
  return { rules, secrets, secret, file: textFlag(args, "file") };
}

async function playGames(
  dialogue: Dialogue,
  { rules, secrets, secret }: PlayOptions,
): Promise<void> {
  const first = secret === true ? await askForSecret(dialogue.input, rules) : secret;
  let session = await playOneGame(dialogue, startSession(rules, first ?? secrets(0)));
  // Someone who typed "new" has already asked for another game.
  while (session.gaveUp || (await askToPlayAgain(dialogue.input, session.game))) {
    say("", "I have a new number.");
    session = await playOneGame(dialogue, nextRound(session, secrets));
  }
}

async function playOneGame(dialogue: Dialogue, start: Session): Promise<Session> {
  let session = start;
  await dialogue.saver.save(session.game);
  dialogue.currentSecret = session.game.secret;
  while (!isOver(session)) {
    const move = await askForMove(dialogue.input, session);
    switch (move) {
      case "help":
        say(...help(session.game.rules));
        break;
      case "history":
        say(...history(session.game));
        break;
      case "hint":
        session = await showHint(session);
        break;
      case "new":
        session = giveUp(session);
        break;
      default:
        session = move.session;
        // Saving comes first, so a clue that was seen is never missing from the file.
        await dialogue.saver.save(session.game);
        showLastTurn(move);
    }
  }
  dialogue.currentSecret = null;
  say(describeEnding(session.game));
  return session;
}

function askForMove(input: LineReader, session: Session): Promise<Move> {
  return askUntilValid<Move>(input, `Guess ${session.game.turns.length + 1}> `, (answer) => {
    const word = normalizeAnswer(answer);
    return Object.hasOwn(KEYWORDS, word) ? accept(word as Move) : makeGuess(session, answer);
  });
}

function askForSecret(input: LineReader, rules: Rules): Promise<string> {
  const validate = (answer: string): Checked<string> => validateHiddenSecret(rules, answer);
  return askUntilValid(input, "Leader, type the secret (it stays hidden): ", validate, {
    isHidden: true,
  });
}

async function askToPlayAgain(input: LineReader, game: Game): Promise<boolean> {
  const answer = await askYesNo(input, "Play again?", "yes", ["review"]);
  if (answer !== "review") return answer === "yes";
  await showReview(game);
  return askToPlayAgain(input, game);
}

async function showHint(session: Session): Promise<Session> {
  const { runJob } = await import("./on-demand.js");
  const hint = await runJob("nextHint", session).catch(showRefusal);
  if (hint === null) return session;
  say(hint.hasMore ? `${hint.text} (Type hint for more.)` : hint.text);
  return addHint(session, hint);
}

async function showReview(game: Game): Promise<void> {
  const { runJob, formatReview } = await import("./on-demand.js");
  const review = await runJob("reviewGame", game).catch(showRefusal);
  if (review !== null) say(...formatReview(game.rules, review));
}

/** If the rules are too large for the coach, it says so and the game goes on. */
function showRefusal(error: unknown): null {
  if (!(error instanceof Refusal)) throw error;
  say(error.message);
  return null;
}

function showLastTurn({ session: { game }, remarks }: GuessResult): void {
  const last = game.turns.at(-1);
  if (last) say(formatTurn(game.rules, last), ...remarks);
}

function introduction(rules: Rules): string[] {
  return [
    `I am thinking of ${describeSecret(rules)}.`,
    `Guess it! After each guess I give you ${clueFormatOf(rules).order}:`,
    ...formatClueLegend(rules),
    ...describeHouseRules(rules),
  ];
}

function help(rules: Rules): string[] {
  return [
    ...introduction(rules),
    `Enter ${describeGuess(rules)}, or one of these words:`,
    ...Object.entries(KEYWORDS).map(([word, meaning]) => `  ${word.padEnd(9)}${meaning}`),
    "After a game, type review to see how good each guess was.",
  ];
}

function history({ rules, turns }: Game): string[] {
  if (turns.length === 0) return ["You have not made a guess yet."];
  return numbered(turns.map((turn) => formatTurn(rules, turn)));
}
