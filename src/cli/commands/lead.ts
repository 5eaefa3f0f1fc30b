// You think of the number, and the computer guesses.

import { accept, type Checked, refuse } from "../../game/checked.js";
import { sameClue, writeClue } from "../../game/clue.js";
import { clueFormatOf } from "../../game/clue-formats.js";
import { describeSecret } from "../../game/describe.js";
import { readClue } from "../../game/notation/parse-clue.js";
import { describeScoring } from "../../game/rule-table.js";
import type { Rules } from "../../game/types.js";
import {
  findWrongClues,
  giveClue,
  type Leading,
  revealSecret,
  startLeading,
  undoClue,
} from "../../session/leading.js";
import { EXIT, UserExit } from "../exit.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { askUntilValid, askYesNo, normalizeAnswer } from "../terminal/ask.js";
import { formatClueLegend } from "../terminal/format.js";
import { LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";
import { runJob } from "../worker/client.js";

export async function lead(args: Arguments): Promise<number> {
  const rules = rulesOf(args);
  await runJob("checkSize", rules); // Fail before the player has thought of a number.
  const input = new LineReader();
  let status: number = EXIT.done;
  try {
    say(...help(rules));
    do {
      say("");
      await leadOneGame(input, rules);
    } while ((await askYesNo(input, "Play again?", "yes")) === "yes");
  } catch (error) {
    if (!(error instanceof UserExit)) throw error;
    if (error.reason === "interrupt") status = EXIT.interrupted;
  } finally {
    input.close();
  }
  say("Bye!");
  return status;
}

async function leadOneGame(input: LineReader, rules: Rules): Promise<void> {
  let leading = startLeading(rules);
  while (true) {
    const { move, possible } = await runJob("leadTurn", leading);
    if (move.kind === "guess") {
      say(`My guess ${leading.turns.length + 1}: ${move.guess}`);
      if (move.caveat !== null) say(move.caveat);
      leading = await askOrUndo(input, leading, "Clue> ", (answer) => {
        const parsed = readClue(rules, answer);
        if (!parsed.ok) return parsed;
        const { clue, isInGameWords } = parsed.value;
        const words = writeClue(rules, clue);
        if (!possible.some((other) => sameClue(other, clue)))
          return refuse(`No number can give ${words} for ${move.guess}. Please look again.`);
        if (!isInGameWords) say(`I read that as ${words}.`);
        return accept(giveClue(leading, move.guess, clue));
      });
      continue;
    }
    say(move.message);
    if (move.kind === "end") return;
    const prompt = "Type undo, or tell me your number> ";
    leading = await askOrUndo(input, leading, prompt, (answer) => revealSecret(leading, answer));
    const wrongClues = findWrongClues(leading);
    if (wrongClues.length > 0) {
      say(...wrongClues.map(({ text }) => text));
      return;
    }
  }
}

/** After "undo", returns the game without its last clue. */
function askOrUndo(
  input: LineReader,
  leading: Leading,
  prompt: string,
  validate: (answer: string) => Checked<Leading>,
): Promise<Leading> {
  return askUntilValid(input, prompt, (answer) => {
    if (normalizeAnswer(answer) === "help") return refuse(help(leading.rules).join("\n"));
    return normalizeAnswer(answer) === "undo" ? undoClue(leading) : validate(answer);
  });
}

function help(rules: Rules): string[] {
  return [
    `Think of ${describeSecret(rules)}.`,
    `I will guess, and you give me ${clueFormatOf(rules).order}.${rules.words ? "" : " Initials such as PPF will do."}`,
    ...formatClueLegend(rules),
    ...(rules.distinctGuesses ? [] : [describeScoring(rules)]),
    "You can also type undo, help or quit.",
  ];
}
