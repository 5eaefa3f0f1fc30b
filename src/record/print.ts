import { writeTurn } from "../game/clue.js";
import type { Game } from "../game/game.js";
import { printRules } from "../game/rule-flags.js";

export function printGame(game: Game): string {
  const flags = printRules(game.rules);
  const lines = [game.secret, ...game.turns.map((turn) => writeTurn(game.rules, turn))];
  return `${flags === "" ? "" : `# rules: ${flags}\n`}${lines.join("\n")}\n`;
}

/** Like printGame, but even a classic game says its rules, so that no line above can change them. */
export function printGameWithRules(game: Game): string {
  return (printRules(game.rules) === "" ? "# rules: classic\n" : "") + printGame(game);
}

/** The text of a record file: the games, with one empty line between them. */
export function printRecord(games: readonly Game[]): string {
  return games.map(printGame).join("\n");
}
