import type { Game } from "../../game/game.js";
import { plural, printable } from "../../game/text.js";
import type { Fault } from "../../record/check-game.js";
import { EXIT } from "../exit.js";
import { listFiles } from "../file-names.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { formatFault, readRecordFile } from "../read-record.js";
import { toJson } from "../terminal/format.js";
import { say, write } from "../terminal/output.js";

/** Faults are printed as they are found, in JSON too, so that memory stays flat. */
export async function check(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  const asJson = given.flags.json === true;
  const writeJson = (piece: string): unknown => asJson && write(piece);
  let exit: number = EXIT.done;
  writeJson('{"files":[');
  for (const [index, file] of listFiles(given.operands).files.entries()) {
    let games = 0;
    let faults = 0;
    let hasGuess = false;
    const onGame = (game: Game | null): void => {
      games += 1;
      hasGuess ||= game?.turns.length !== 0;
    };
    const onFault = (fault: Fault): void => {
      if (asJson) writeJson((faults > 0 ? "," : "") + toJson(fault));
      else say(formatFault(file, fault));
      faults += 1;
      exit = EXIT.failed;
      process.exitCode = exit; // This stands even if a closed pipe ends the program early.
    };
    writeJson(`${index > 0 ? "," : ""}{"file":${toJson(file)},"faults":[`);
    await readRecordFile(file, rules, { onGame, onFault });
    writeJson(`],"games":${games}}`);
    if (!asJson && games > 0) {
      const clean = hasGuess ? "all correct" : "but no guess to check";
      const verdict = faults === 0 ? clean : plural(faults, "fault");
      say(`${printable(file)}: ${plural(games, "game")}, ${verdict}.`);
    }
  }
  writeJson("]}\n");
  return exit;
}
