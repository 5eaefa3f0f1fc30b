import { expect, test } from "vitest";
import { parseEntry, printEntry } from "../../../src/web/storage/entries.js";

const stored = (version, notes) =>
  JSON.stringify({
    version,
    record: "451\n120: Pico\n",
    progress: { link: "seed=a", round: 2, gaveUp: true, notes },
  });

test("version 1 carries over with its notes, and is written back as version 2", () => {
  expect(printEntry(parseEntry(stored(1, { 0: "out", 1: 3, 5: "in" })))).toBe(
    stored(2, [
      { digit: "0", status: "absent" },
      { digit: "1", status: "at", place: 3 },
      { digit: "5", status: "present" },
    ]),
  );
});

test("version 2 reads back as it was written", () => {
  const text = stored(2, [{ digit: "1", status: "not-at", place: 1 }]);
  expect(printEntry(parseEntry(text))).toBe(text);
});

test.each([
  [1, { 1: "maybe" }],
  [1, { 1: 4 }],
  [2, { 1: "out" }],
  [2, [null]],
  [2, [{ digit: "x", status: "absent" }]],
  [2, [{ digit: "1", status: "at" }]],
  [2, [{ digit: "1", status: "absent", place: 1 }]],
  [3, []],
])("version %i with the notes %j cannot be read", (version, notes) => {
  expect(parseEntry(stored(version, notes))).toBeNull();
});
