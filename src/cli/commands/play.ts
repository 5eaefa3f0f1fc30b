// The plain game in a terminal. The session runs the play; this file asks, saves and prints.
import { accept, type Checked } from "../../game/checked.js";
import { clueFormatOf } from "../../game/clue-formats.js";
import { describeGuess, describeHouseRules, describeSecret } from "../../game/describe.js";
import type { Game } from "../../game/game.js";
import { listOf } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { validateHiddenSecret, validateSecret } from "../../game/validate.js";
import {
  giveUp,
  isOver,
  makeGuess,
  nextRound,
  type Played,
  type Session,
  startSession,
} from "../../session/playing.js";
import { describeEnding } from "../../session/remarks.js";
import { randomSecrets, type Secrets, seededSecrets } from "../../session/secrets.js";
import { EXIT, Leaving } from "../exit.js";
import {
  type Arguments,
  allowOneOf,
  orUsageError,
  rulesOf,
  seedOf,
  textFlag,
} from "../flag-values.js";
import { Saver } from "../saving/saver.js";
import { askUntilValid, askYesNo, asWord } from "../terminal/ask.js";
import { numbered, showMeanings, showTurn } from "../terminal/format.js";
import { LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";

interface PlayOptions {
  readonly rules: Rules;
  readonly secrets: Secrets;
  readonly file?: string;
  /** The first game's number, or true to ask the leader for it. */
  readonly secret?: string | true;
}

interface Dialogue {
  readonly input: LineReader;
  readonly saver: Saver;
  /** The secret of the game in progress, to show if the player leaves. */
  openSecret: string | null;
}

/** What can be typed instead of a guess. */
const WORDS = {
  help: "show these rules",
  history: "list your guesses so far",
  hint: "get a little help, and more if you ask again",
  new: "give up and start the next game",
  quit: "stop playing",
};

/** A word, or a guess that was played. Every question deals with "quit" by itself. */
type Move = Exclude<keyof typeof WORDS, "quit"> | Played;

export async function play(given: Arguments): Promise<number> {
  const options = readOptions(given);
  const input = new LineReader({ mustHide: options.secret === true });
  const saver = new Saver(input, help(options.rules).join("\n"));
  const dialogue: Dialogue = { input, saver, openSecret: null };
  let exit: number = EXIT.done;
  try {
    say(
      ...introduction(options.rules),
      `You can also type ${listOf(Object.keys(WORDS), "or")}.`,
      "",
    );
    await saver.chooseFile(options.file);
    await playGames(dialogue, options);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    if (error.how === "interrupt") exit = EXIT.interrupted;
    else if (error.how === "end of input" && saver.hasFileError) exit = EXIT.failed;
  } finally {
    saver.close();
    input.close();
  }
  if (dialogue.openSecret !== null) say(`The number was ${dialogue.openSecret}.`);
  const isAllSaved = saver.report();
  if (!isAllSaved && exit === EXIT.done) exit = EXIT.failed;
  say("Bye!");
  return exit;
}

function readOptions(given: Arguments): PlayOptions {
  allowOneOf(given, "seed", "daily", "secret");
  const rules = rulesOf(given);
  const flag = given.flags.secret;
  const secret =
    typeof flag === "string" ? orUsageError(validateSecret(rules, flag)) : flag || undefined;
  const seed = seedOf(given);
  const secrets =
    seed === undefined ? randomSecrets(rules, Math.random) : seededSecrets(rules, seed);
  return { rules, secrets, secret, file: textFlag(given, "file") };
}

async function playGames(
  dialogue: Dialogue,
  { rules, secrets, secret }: PlayOptions,
): Promise<void> {
  const first = secret === true ? await askLeader(dialogue.input, rules) : secret;
  let session = await playOneGame(dialogue, startSession(rules, first ?? secrets(0)));
  // Someone who typed "new" has already asked for another game.
  while (session.gaveUp || (await wantsAnother(dialogue.input, session.game))) {
    say("", "I have a new number.");
    session = await playOneGame(dialogue, nextRound(session, secrets));
  }
}

async function playOneGame(dialogue: Dialogue, start: Session): Promise<Session> {
  let session = start;
  await dialogue.saver.save(session.game);
  dialogue.openSecret = session.game.secret;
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
        session = await (await import("./on-demand.js")).sayHint(session);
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
  dialogue.openSecret = null;
  say(describeEnding(session.game));
  return session;
}

function askForMove(input: LineReader, session: Session): Promise<Move> {
  return askUntilValid<Move>(input, `Guess ${session.game.turns.length + 1}> `, (answer) => {
    const word = asWord(answer);
    return Object.hasOwn(WORDS, word) ? accept(word as Move) : makeGuess(session, answer);
  });
}

function askLeader(input: LineReader, rules: Rules): Promise<string> {
  const validate = (answer: string): Checked<string> => validateHiddenSecret(rules, answer);
  return askUntilValid(input, "Leader, type the secret (it stays hidden): ", validate, {
    isHidden: true,
  });
}

async function wantsAnother(input: LineReader, game: Game): Promise<boolean> {
  const answer = await askYesNo(input, "Play again?", "yes", ["review"]);
  if (answer !== "review") return answer === "yes";
  await (await import("./on-demand.js")).sayReview(game);
  return wantsAnother(input, game);
}

function showLastTurn({ session: { game }, remarks }: Played): void {
  const last = game.turns.at(-1);
  if (last) say(showTurn(game.rules, last), ...remarks);
}

function introduction(rules: Rules): string[] {
  return [
    `I am thinking of ${describeSecret(rules)}.`,
    `Guess it! After each guess I give you ${clueFormatOf(rules).order}:`,
    ...showMeanings(rules),
    ...describeHouseRules(rules),
  ];
}

function help(rules: Rules): string[] {
  return [
    ...introduction(rules),
    `Enter ${describeGuess(rules)}, or one of these words:`,
    ...Object.entries(WORDS).map(([word, meaning]) => `  ${word.padEnd(9)}${meaning}`),
    "After a game, type review to see how good each guess was.",
  ];
}

function history({ rules, turns }: Game): string[] {
  if (turns.length === 0) return ["You have not made a guess yet."];
  return numbered(turns.map((turn) => showTurn(rules, turn)));
}
