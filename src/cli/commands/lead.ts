// You think of the number, and the computer guesses.

import { accept, type Checked, refuse } from "../../game/checked.js";
import { describeScoring, describeSecret } from "../../game/describe.js";
import type { Rules } from "../../game/rules.js";
import {
  findSlips,
  giveClue,
  type Leading,
  nextLeadMove,
  startLeading,
  undoClue,
  validateClue,
} from "../../sitting/leading.js";
import { allSecrets } from "../../solver/candidates.js";
import { EXIT } from "../exit.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { askUntilValid, askYesNo, asWord } from "../terminal/ask.js";
import { clueMeanings, wrap } from "../terminal/format.js";
import { Leaving, LineReader } from "../terminal/line-reader.js";
import { say } from "../terminal/output.js";

export async function lead(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  allSecrets(rules); // Rules that are too large are refused before anyone thinks of a number.
  const input = new LineReader();
  let exit: number = EXIT.done;
  try {
    say(...help(rules));
    do {
      say("");
      await leadOneGame(input, rules);
    } while ((await askYesNo(input, "Play again?", "yes")) === "yes");
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    if (error.how === "interrupt") exit = EXIT.interrupted;
  } finally {
    input.close();
  }
  say("Bye!");
  return exit;
}

async function leadOneGame(input: LineReader, rules: Rules): Promise<void> {
  let leading = startLeading(rules);
  while (true) {
    const move = nextLeadMove(leading);
    if (move.kind === "guess") {
      say(`My guess ${leading.turns.length + 1}: ${move.guess}`);
      if (move.caveat !== null) say(wrap(move.caveat));
      leading = await askOrUndo(input, leading, "Clue> ", (answer) => {
        const clue = validateClue(rules, move.guess, answer);
        return clue.ok ? accept(giveClue(leading, move.guess, clue.value)) : clue;
      });
      continue;
    }
    say(move.message);
    if (move.kind === "end") return;
    const prompt = "Type undo, or tell me your number> ";
    const outcome = await askOrUndo(input, leading, prompt, (answer) => findSlips(leading, answer));
    if (Array.isArray(outcome)) return say(...outcome);
    leading = outcome;
  }
}

/** After "undo", gives the game without its last clue. */
function askOrUndo<T>(
  input: LineReader,
  leading: Leading,
  prompt: string,
  validate: (answer: string) => Checked<T>,
): Promise<T | Leading> {
  return askUntilValid<T | Leading>(input, prompt, (answer) => {
    if (asWord(answer) === "help") return refuse(help(leading.rules).join("\n"));
    return asWord(answer) === "undo" ? undoClue(leading) : validate(answer);
  });
}

function help(rules: Rules): string[] {
  return [
    `Think of ${describeSecret(rules)}.`,
    "I will guess, and you give me the clues. Initials such as PPF will do.",
    ...clueMeanings(),
    ...(rules.distinctGuesses ? [] : [describeScoring(rules)]),
    "You can also type undo, help or quit.",
  ];
}
