import { expect, test } from "vitest";
import { CLASSIC } from "../../src/game/rules.js";
import { splitUntranslatable } from "../../src/web/components/text/translation.js";

const marked = (words, text) =>
  splitUntranslatable({ ...CLASSIC, words }, text)
    .map((piece, index) => (index % 2 ? `[${piece}]` : piece))
    .join("");

test.each([
  [undefined, 'The clue "[123: Pico Pico]" has two [Picos], so [4, 5] and [6] are out.'],
  [undefined, "After [123], 1,000 numbers fit, 4 guesses cost 0.25, and the 3rd Picot is no word."],
  ["No,Yes,Nil", "Nothing fits [120: No Yes], not even Pico."],
  ["🐄,🐂,Nix", "[120] got [🐄 🐂]."],
  ["bulls-cows", "[120] got [1 bull 0 cows], so the [bull] is for the [2]."],
  ["digit-place", "[120] got [2 digits 1 place], so one misplaced digit is among its digits."],
])("under the words %s, digits and clue words are set apart", (words, wanted) => {
  expect(marked(words, wanted.replace(/[[\]]/g, ""))).toBe(wanted);
});

test("each right-to-left word gets a mark after it", () => {
  expect(marked("קרוב,בול,כלום", "120 got קרוב בול, so")).toBe(
    "[120] got [קרוב\u200e בול\u200e], so",
  );
});
