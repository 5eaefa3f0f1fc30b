// You think of the number, and the computer guesses.

import { accept, type Checked, refuse } from "../../game/checked.js";
import type { Turn } from "../../game/clue.js";
import { describeScoring, describeSecret } from "../../game/describe.js";
import type { Rules } from "../../game/rules.js";
import { findSlips, nextLeadMove, validateClue } from "../../sitting/leading.js";
import { allSecrets } from "../../solver/candidates.js";
import { type Arguments, rulesOf } from "../arguments.js";
import { askUntilValid, askYesNo, asWord } from "../terminal/ask.js";
import { clueMeanings, EXIT, say, wrap } from "../terminal/output.js";
import { Leaving, Terminal } from "../terminal/terminal.js";

export async function lead(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  allSecrets(rules); // Rules that are too large are refused before anyone thinks of a number.
  const terminal = await Terminal.open();
  let exit: number = EXIT.done;
  try {
    say(...help(rules));
    do {
      say("");
      await leadOneGame(terminal, rules);
    } while ((await askYesNo(terminal, "Play again?", "yes")) === "yes");
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    if (error.how === "interrupt") exit = EXIT.interrupted;
  } finally {
    terminal.close();
  }
  say("Bye!");
  return exit;
}

async function leadOneGame(terminal: Terminal, rules: Rules): Promise<void> {
  const turns: Turn[] = [];
  const ask = <T>(prompt: string, validate: (answer: string) => Checked<T>): Promise<T | "undo"> =>
    askUntilValid<T | "undo">(terminal, prompt, (answer) => {
      if (asWord(answer) === "help") return refuse(help(rules).join("\n"));
      if (asWord(answer) !== "undo") return validate(answer);
      return turns.length > 0 ? accept("undo") : refuse("There is no clue to take back yet.");
    });

  while (true) {
    const move = nextLeadMove({ rules, turns });
    if (move.kind === "guess") {
      say(
        `My guess ${turns.length + 1}: ${move.guess}`,
        ...(move.caveat === null ? [] : [wrap(move.caveat)]),
      );
      const clue = await ask("Clue> ", (answer) => validateClue(rules, move.guess, answer));
      if (clue === "undo") turns.pop();
      else turns.push({ guess: move.guess, clue });
      continue;
    }
    say(move.message);
    if (move.kind === "end") return;
    const secret = await ask("Type undo, or tell me your number> ", (answer) =>
      findSlips({ rules, turns }, answer),
    );
    if (secret !== "undo") return say(...secret);
    turns.pop();
  }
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
