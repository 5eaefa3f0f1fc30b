import { expect, test } from "vitest";
import { findPrograms } from "../../../src/grader/build/sources.js";

test.each([
  [["bagels_backup.py", "bagels.py"], ["bagels.py"]],
  [["game - Copy.py", "game.py"], ["game.py"]],
  [["old/main.py", "golden.py"], ["golden.py"]],
  [["GameOld.py", "Game.py"], ["Game.py"]],
  [["game.py", "game_FINAL.py"], ["game_FINAL.py"]],
  [
    ["game1.py", "game2.py"],
    ["game1.py", "game2.py"],
  ],
])("of %j, the likeliest programs are %j", (paths, expected) => {
  const sources = paths.map((path) => ({
    path,
    language: "python",
    text: `input("Bagel ${path}")`,
    code: "input( )",
  }));
  expect(findPrograms(sources).map(([main]) => main.path)).toEqual(expected);
});
