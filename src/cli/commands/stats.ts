import type { Game } from "../../game/game.js";
import { nameRules } from "../../game/rule-flags.js";
import { withoutWords } from "../../game/rules.js";
import { plural, printable } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { labelStats, Stats } from "../../record/stats.js";
import { EXIT } from "../exit.js";
import { DEFAULT_FILE, listFiles } from "../file-names.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { formatFault, readRecordFile } from "../read-record.js";
import { histogram, sayJson } from "../terminal/format.js";
import { say, warn } from "../terminal/output.js";

const MAX_WARNINGS = 10;

export async function stats(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  const overall = new Stats();
  const byName = new Map<string, Stats>();
  const names = new WeakMap<Rules, string>();
  const add = (game: Game): void => {
    if (game.turns.length === 0) return;
    const name = names.get(game.rules) ?? nameRules(withoutWords(game.rules));
    names.set(game.rules, name);
    if (!byName.has(name)) byName.set(name, new Stats());
    byName.get(name)?.add(game);
    overall.add(game);
  };
  let exit: number = EXIT.done;
  for (const file of listFiles(given.operands.length > 0 ? given.operands : [DEFAULT_FILE]).files) {
    if (!(await readGames(file, rules, add))) exit = EXIT.failed;
  }
  const byRules = [...byName].map(([name, group]) => ({ rules: name, ...group }));
  if (given.flags.json) sayJson({ ...overall, byRules });
  else if (byName.size > 0) say([...byName].map(formatStats).join("\n\n"));
  else if (exit === EXIT.done) say("There are no games to count.");
  return exit;
}

/** False if the file gave no games at all. */
async function readGames(file: string, rules: Rules, add: (game: Game) => void): Promise<boolean> {
  let games = 0;
  let faultyGames = 0;
  let faults = 0;
  await readRecordFile(file, rules, {
    onGame(game): void {
      games += 1;
      if (game) add(game);
      else faultyGames += 1;
    },
    onFault(fault): void {
      faults += 1;
      if (faults <= MAX_WARNINGS) warn(formatFault(file, fault));
    },
  });
  if (faultyGames > 0 || faults > MAX_WARNINGS) {
    const summary = `passed over ${plural(faults, "fault")} and left out ${plural(faultyGames, "game")}`;
    warn(`Warning: ${summary} in ${printable(file)}. "pfb check" lists every fault.`);
  }
  return games > 0;
}

function formatStats([rulesName, figures]: [string, Stats]): string {
  const lines = labelStats(figures).map(([label, figure]) => `  ${label.padEnd(21)}${figure}`);
  if (figures.won > 0) lines.push("Wins by number of guesses:", ...histogram(figures.distribution));
  return [`Rules: ${rulesName}`, ...lines].join("\n");
}
