// You think of the number, and the computer guesses.

import { accept, type Checked, refuse } from "../../game/checked.js";
import { writeClue } from "../../game/clue.js";
import { clueFormatOf } from "../../game/clue-formats.js";
import { describeSecret } from "../../game/describe.js";
import { describeScoring } from "../../game/rule-table.js";
import type { Rules } from "../../game/types.js";
import {
  findSlips,
  giveClue,
  type Leading,
  startLeading,
  tellNumber,
  undoClue,
} from "../../session/leading.js";
import { EXIT, Leaving } from "../exit.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { askUntilValid, askYesNo, asWord } from "../terminal/ask.js";
import { showMeanings } from "../terminal/format.js";
import { LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";
import { runJob } from "../worker/think.js";

type YesNo = "yes" | "no";

const UNCHECKED_WIN = "I will trust your clues. You win!";

export async function lead(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  await runJob("prepare", rules); // Rules that are too large are refused before anyone thinks of a number.
  const input = new LineReader();
  let exit: number = EXIT.done;
  try {
    say(...help(rules));
    let again: YesNo;
    do {
      say("");
      again = (await leadOneGame(input, rules)) ?? (await askYesNo(input, "Play again?", "yes"));
    } while (again === "yes");
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    if (error.how === "interrupt") exit = EXIT.interrupted;
  } finally {
    input.close();
  }
  say("Bye!");
  return exit;
}

/** Gives the answer to "Play again?", if that came early. */
async function leadOneGame(input: LineReader, rules: Rules): Promise<YesNo | null> {
  let leading = startLeading(rules);
  while (true) {
    const move = await runJob("nextLeadMove", leading);
    if (move.kind === "guess") {
      say(`My guess ${leading.turns.length + 1}: ${move.guess}`);
      if (move.caveat !== null) say(move.caveat);
      leading = await askOrUndo(input, leading, "Clue> ", async (answer) => {
        const read = await runJob("validateClue", rules, move.guess, answer);
        if (!read.ok) return read;
        if (!read.value.isInGameWords) say(`I read that as ${writeClue(rules, read.value.clue)}.`);
        return accept(giveClue(leading, move.guess, read.value.clue));
      });
      continue;
    }
    say(move.message);
    if (move.kind === "end") return null;
    const prompt = "Type undo, or tell me your number> ";
    const outcome = await askOrUndo<Leading | YesNo>(input, leading, prompt, (answer) => {
      // A script that tells no number goes straight on to whether it plays again.
      const word = asWord(answer);
      if (move.kind === "check" && ["", "y", "yes", "n", "no"].includes(word))
        return accept(word.startsWith("n") ? "no" : "yes");
      return tellNumber(leading, answer);
    }).catch((error: unknown) => {
      if (move.kind === "check" && error instanceof Leaving && error.how !== "interrupt")
        say(UNCHECKED_WIN);
      throw error;
    });
    if (typeof outcome === "string") {
      say(UNCHECKED_WIN);
      return outcome;
    }
    leading = outcome;
    const slips = findSlips(leading);
    if (slips.length > 0) {
      say(...slips.map(({ text }) => text));
      return null;
    }
  }
}

/** After "undo", gives the game without its last clue. */
function askOrUndo<T>(
  input: LineReader,
  leading: Leading,
  prompt: string,
  validate: (answer: string) => Checked<T> | Promise<Checked<T>>,
): Promise<T | Leading> {
  return askUntilValid<T | Leading>(input, prompt, (answer) => {
    if (asWord(answer) === "help") return refuse(help(leading.rules).join("\n"));
    return asWord(answer) === "undo" ? undoClue(leading) : validate(answer);
  });
}

function help(rules: Rules): string[] {
  return [
    `Think of ${describeSecret(rules)}.`,
    `I will guess, and you give me ${clueFormatOf(rules).order}.${rules.words ? "" : " Initials such as PPF will do."}`,
    ...showMeanings(rules),
    ...(rules.distinctGuesses ? [] : [describeScoring(rules)]),
    "You can also type undo, help or quit.",
  ];
}
