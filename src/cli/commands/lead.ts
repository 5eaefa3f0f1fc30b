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

type YesNo = "yes" | "no";

const UNCHECKED_WIN = "I will trust your clues. You win!";

export async function lead(args: Arguments): Promise<number> {
  const rules = rulesOf(args);
  await runJob("checkSize", rules); // Fail before the player has thought of a number.
  const input = new LineReader();
  let status: number = EXIT.done;
  try {
    say(...help(rules));
    let again: YesNo;
    do {
      say("");
      again = (await leadOneGame(input, rules)) ?? (await askYesNo(input, "Play again?", "yes"));
    } while (again === "yes");
  } catch (error) {
    if (!(error instanceof UserExit)) throw error;
    if (error.reason === "interrupt") status = EXIT.interrupted;
  } finally {
    input.close();
  }
  say("Bye!");
  return status;
}

/** Returns the answer to "Play again?" if the player has already given it, or else null. */
async function leadOneGame(input: LineReader, rules: Rules): Promise<YesNo | null> {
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
    if (move.kind === "end") return null;
    const prompt = "Type undo, or tell me your number> ";
    const outcome = await askOrUndo<Leading | YesNo>(input, leading, prompt, (answer) => {
      // A script may skip the number, and answer "Play again?" straight away.
      const word = normalizeAnswer(answer);
      if (move.kind === "check" && ["", "y", "yes", "n", "no"].includes(word))
        return accept(word.startsWith("n") ? "no" : "yes");
      return revealSecret(leading, answer);
    }).catch((error: unknown) => {
      if (move.kind === "check" && error instanceof UserExit && error.reason !== "interrupt")
        say(UNCHECKED_WIN);
      throw error;
    });
    if (typeof outcome === "string") {
      say(UNCHECKED_WIN);
      return outcome;
    }
    leading = outcome;
    const wrongClues = findWrongClues(leading);
    if (wrongClues.length > 0) {
      say(...wrongClues.map(({ text }) => text));
      return null;
    }
  }
}

/** After "undo", returns the game without its last clue. */
function askOrUndo<T>(
  input: LineReader,
  leading: Leading,
  prompt: string,
  validate: (answer: string) => Checked<T>,
): Promise<T | Leading> {
  return askUntilValid<T | Leading>(input, prompt, (answer) => {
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
