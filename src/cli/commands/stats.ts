import { plural, printable } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { labelStats, Scoreboard, type Stats } from "../../record/stats.js";
import { EXIT } from "../exit.js";
import { DEFAULT_FILE, listFiles } from "../file-names.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { formatFault, readRecordFile } from "../read-record.js";
import { histogram, sayJson } from "../terminal/format.js";
import { say, warn } from "../terminal/output.js";

const MOST_WARNINGS = 10;

export async function stats(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  const board = new Scoreboard();
  let exit: number = EXIT.done;
  for (const file of listFiles(given.operands.length > 0 ? given.operands : [DEFAULT_FILE])) {
    if (!(await countFile(file, rules, board))) exit = EXIT.failed;
  }
  const groups = [...board.byRules].map(([name, tally]) => ({ rules: name, ...tally.stats() }));
  if (given.flags.json) sayJson({ ...board.overall.stats(), byRules: groups });
  else if (groups.length > 0)
    say(groups.map((group) => showStats(group.rules, group)).join("\n\n"));
  else if (exit === EXIT.done) say("No games have been played yet.");
  return exit;
}

/** False if the file gave no games at all. */
async function countFile(file: string, rules: Rules, board: Scoreboard): Promise<boolean> {
  let games = 0;
  let spoiled = 0;
  let faults = 0;
  await readRecordFile(file, rules, {
    onGame(game): void {
      games += 1;
      if (game) board.add(game);
      else spoiled += 1;
    },
    onFault(fault): void {
      faults += 1;
      if (faults <= MOST_WARNINGS) warn(formatFault(file, fault));
    },
  });
  if (spoiled > 0 || faults > MOST_WARNINGS) {
    const passed = `passed over ${plural(faults, "fault")} and left out ${plural(spoiled, "game")}`;
    warn(`Warning: ${passed} in ${printable(file)}. "pfb check" lists every fault.`);
  }
  return games > 0;
}

function showStats(rulesName: string, figures: Stats): string {
  const lines = labelStats(figures).map(([label, figure]) => `  ${label.padEnd(21)}${figure}`);
  if (figures.won > 0) lines.push("Wins by number of guesses:", ...histogram(figures.distribution));
  return [`Rules: ${rulesName}`, ...lines].join("\n");
}
