// The plain game: you guess, and every line is saved.
import { accept, type Checked } from "../../game/checked.js";
import { describeGuess, describeHouseRules, describeSecret } from "../../game/describe.js";
import { type Game, gameStatus, playGuess, startGame } from "../../game/game.js";
import type { Random } from "../../game/random.js";
import type { Rules } from "../../game/rules.js";
import { pickSecret } from "../../game/secret.js";
import { listOf } from "../../game/text.js";
import { validateGuess, validateHiddenSecret, validateSecret } from "../../game/validate.js";
import { describeEnding, explainRepeatedDigit, remindOfRepeat } from "../../sitting/remarks.js";
import {
  type Arguments,
  allowOneOf,
  orUsageError,
  randomOf,
  rulesOf,
  textFlag,
} from "../arguments.js";
import { Saver } from "../saving/saver.js";
import { askUntilValid, askYesNo, asWord } from "../terminal/ask.js";
import { clueMeanings, EXIT, numbered, say, showTurn } from "../terminal/output.js";
import { Leaving, Terminal } from "../terminal/terminal.js";

interface PlayOptions {
  readonly rules: Rules;
  readonly random: Random;
  readonly file?: string;
  /** The first game's number, or true to ask the leader for it. */
  readonly secret?: string | true;
}

interface Sitting {
  readonly terminal: Terminal;
  readonly saver: Saver;
  /** The secret of the game in progress, to show if the player leaves. */
  openSecret: string | null;
  hasExplainedRepeats: boolean;
}

const COMMANDS: Readonly<Record<string, string>> = {
  help: "show these rules",
  history: "list your guesses so far",
  hint: "get a little help, and more if you ask again",
  new: "give up and start the next game",
  quit: "stop playing",
};

export async function play(given: Arguments): Promise<number> {
  const options = readOptions(given);
  const terminal = await Terminal.open({ mustHide: options.secret === true });
  const saver = new Saver(terminal, help(options.rules).join("\n"));
  const sitting: Sitting = { terminal, saver, openSecret: null, hasExplainedRepeats: false };
  let exit: number = EXIT.done;
  try {
    say(
      ...introduction(options.rules),
      `You can also type ${listOf(Object.keys(COMMANDS), "or")}.`,
      "",
    );
    await saver.chooseFile(options.file);
    await playGames(sitting, options);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    if (error.how === "interrupt") exit = EXIT.interrupted;
    else if (error.how === "end of input" && saver.isInTrouble) exit = EXIT.failed;
  } finally {
    saver.close();
    terminal.close();
  }
  if (sitting.openSecret !== null) say(`The number was ${sitting.openSecret}.`);
  if (saver.usedNames.size > 0) say(`Your games are saved in ${listOf([...saver.usedNames])}.`);
  say("Bye!");
  return exit;
}

function readOptions(given: Arguments): PlayOptions {
  allowOneOf(given, "seed", "daily", "secret");
  const rules = rulesOf(given);
  const flag = given.flags.secret;
  const secret =
    typeof flag === "string" ? orUsageError(validateSecret(rules, flag)) : flag || undefined;
  return { rules, secret, file: textFlag(given, "file"), random: randomOf(given) };
}

async function playGames(sitting: Sitting, { rules, random, secret }: PlayOptions): Promise<void> {
  const first = secret === true ? await askLeader(sitting.terminal, rules) : secret;
  let game = await playOneGame(sitting, startGame(rules, first ?? pickSecret(rules, random)));
  // A game that comes back unfinished was given up with "new", which asks no question.
  while (gameStatus(game) === "playing" || (await wantsAnother(sitting.terminal, game))) {
    say("", "I have a new number.");
    game = await playOneGame(sitting, startGame(rules, pickSecret(rules, random)));
  }
}

async function playOneGame(sitting: Sitting, start: Game): Promise<Game> {
  let game = start;
  let hints = 0;
  await sitting.saver.save(game);
  sitting.openSecret = game.secret;
  while (gameStatus(game) === "playing") {
    const move = await askForMove(sitting.terminal, game);
    if (move === "new") break;
    switch (move) {
      case "help":
        say(...help(game.rules));
        break;
      case "history":
        say(...history(game));
        break;
      case "hint":
        say((await import("../tools.js")).hintLine(game, hints++));
        break;
      default:
        hints = 0;
        game = playGuess(game, move);
        // Saving comes first, so a clue that was seen is never missing from the file.
        await sitting.saver.save(game);
        showLastTurn(sitting, game);
    }
  }
  sitting.openSecret = null;
  say(describeEnding(game));
  return game;
}

/** Gives a command, or a legal guess. */
function askForMove(terminal: Terminal, game: Game): Promise<string> {
  return askUntilValid(terminal, `Guess ${game.turns.length + 1}> `, (answer) =>
    Object.hasOwn(COMMANDS, asWord(answer))
      ? accept(asWord(answer))
      : validateGuess(game.rules, answer, game.turns),
  );
}

function askLeader(terminal: Terminal, rules: Rules): Promise<string> {
  const validate = (answer: string): Checked<string> => validateHiddenSecret(rules, answer);
  return askUntilValid(terminal, "Leader, type the secret (it stays hidden): ", validate, {
    isHidden: true,
  });
}

async function wantsAnother(terminal: Terminal, game: Game): Promise<boolean> {
  const answer = await askYesNo(terminal, "Play again?", "yes", ["review"]);
  if (answer !== "review") return answer === "yes";
  say(...(await import("../tools.js")).reviewLines(game));
  return wantsAnother(terminal, game);
}

function showLastTurn(sitting: Sitting, game: Game): void {
  say(showTurn(game.turns[game.turns.length - 1]));
  const explanation = sitting.hasExplainedRepeats ? null : explainRepeatedDigit(game);
  if (explanation !== null) {
    say(explanation);
    sitting.hasExplainedRepeats = true;
  }
  const reminder = remindOfRepeat(game);
  if (reminder !== null) say(reminder);
}

function introduction(rules: Rules): string[] {
  return [
    `I am thinking of ${describeSecret(rules)}.`,
    "Guess it! After each guess I give you clues, in no special order:",
    ...clueMeanings(),
    ...describeHouseRules(rules),
  ];
}

function help(rules: Rules): string[] {
  return [
    ...introduction(rules),
    `Enter ${describeGuess(rules)}, or one of these words:`,
    ...Object.entries(COMMANDS).map(([word, meaning]) => `  ${word.padEnd(9)}${meaning}`),
    "After a game, type review to see how good each guess was.",
  ];
}

function history({ turns }: Game): string[] {
  if (turns.length === 0) return ["You have not made a guess yet."];
  return numbered(turns.map(showTurn));
}
