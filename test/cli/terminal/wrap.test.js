import { expect, test } from "vitest";
import { columnsOf, wrap } from "../../../src/cli/terminal/wrap.js";

test.each([
  ["\x1b[33mPico\x1b[39m", 4],
  ["正解", 4],
  ["e\u0301", 1],
  ["🥯", 2],
])("%j takes %i columns", (text, columns) => {
  expect(columnsOf(text)).toBe(columns);
});

test.each([
  ["one two three four five", "one two three four\nfive"],
  ["  1. one two three four", "  1. one two three\n     four"],
  ["  ab  one two three four", "  ab  one two three\n      four"],
  ["正解 正解 正解 正解 正解", "正解 正解 正解 正解\n正解"],
  ["in /a/path/that/is/far/too/long", "in\n/a/path/that/is/far/too/long"],
  ["Which file is it? [a] ", "Which file is it?\n[a] "],
])("%j breaks between words at 20 columns", (text, wrapped) => {
  expect(wrap(text, 20)).toBe(wrapped);
});
