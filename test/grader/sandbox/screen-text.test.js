import { expect, test } from "vitest";
import { plainText, withoutEcho } from "../../../src/grader/sandbox/screen-text.js";

test.each([
  ["\x1b[1;31mPico\x1b[0m\r\n", "Pico\n"],
  ["\x1b]0;title\x07a\x1b]8;;link\x1b\\b\x1b(B\x9b\x00", "ab"],
  ["Wait\rPicx\bo\r\r\n", "Pico\n"],
  ["a\x1b[H\x1b[2Jb\x1b[3", "a\nb"],
])("%j reads as %j", (sent, text) => {
  expect(plainText(sent)).toBe(text);
});

test.each([
  ["123\r\n123: Pico\r\n", "123: Pico\n"],
  ["\x1b[2K\x1b[0G> 12\x1b[2K\x1b[0G> 123\x1b[6G\r\nPico", "Pico"],
  ["Fer123\r\nmi", "Fermi"],
  ["\r\nYou said 123\r\n", "\nYou said 123\n"],
])("after typing 123, %j reads as %j", (sent, text) => {
  expect(withoutEcho(sent, "123")).toBe(text);
});
