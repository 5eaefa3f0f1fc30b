// A line that holds a guess and a clue, or looks like a broken one, is either used or reported.
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules, pickSecret, readRecord, seededRandom } from "../../src/index.js";
import { CLUES, REMARKS, SECRETS, TURNS } from "../support/layouts.js";
import { naiveClue } from "../support/naive.js";

const rules = makeRules();
const nameIn = (table) => fc.noBias(fc.constantFrom(...Object.keys(table)));
const anyLayout = fc
  .record({
    clue: nameIn(CLUES),
    turn: nameIn(TURNS),
    secret: nameIn(SECRETS),
    remarks: nameIn(REMARKS),
  })
  .filter(({ clue, turn }) => clue !== "initials" || turn !== "a sentence"); // A lone letter is no clue there.
const anyGames = fc.noBias(fc.nat()).map((seed) => {
  const random = seededRandom(seed);
  const numbers = [...new Set(Array.from({ length: 40 }, () => pickSecret(rules, random)))];
  return numbers.splice(0, 1 + Math.floor(random() * 3)).map((secret) => {
    const guesses = numbers.splice(0, 1 + Math.floor(random() * 4));
    if (random() < 0.7) guesses.push(secret);
    return { secret, turns: guesses.map((guess) => [guess, naiveClue(rules, secret, guess)]) };
  });
});

/** `corrupt` may change the guess and the clue of each turn. A turn's lines start with `mark`. */
function write(layout, games, corrupt = (turn) => turn) {
  const [above, below] = REMARKS[layout.remarks];
  const texts = games.map(({ secret, turns }, index) => {
    const lines = turns.map((turn, at) => {
      const {
        guess,
        clue,
        mark = "",
      } = corrupt({ guess: turn[0], clue: CLUES[layout.clue](turn[1]) }, turn);
      return TURNS[layout.turn](guess, clue, at + 1).replace(/^/gm, mark);
    });
    return [...above, ...SECRETS[layout.secret](secret, lines, index + 1), ...below].join("\n");
  });
  return texts.join("\n\n");
}

test("a right record is read whole, in any layout", () => {
  fc.assert(
    fc.property(anyLayout, anyGames, (layout, games) => {
      const text = write(layout, games);
      const read = readRecord(text);
      expect(read.faults, text).toEqual([]);
      expect(
        read.games.map(({ secret, turns }) => [secret, turns.map(({ guess }) => guess)]),
        text,
      ).toEqual(games.map(({ secret, turns }) => [secret, turns.map(([guess]) => guess)]));
    }),
    { numRuns: 1500, endOnFailure: true },
  );
});

const MISTAKES = {
  "a wrong clue": ({ guess }, write, right) => ({
    guess,
    clue: write(right === "Pico" ? "Fermi" : "Pico"),
  }),
  "no clue": ({ guess }) => ({ guess, clue: "" }),
  "a misspelt clue": ({ guess }) => ({ guess, clue: "Piko" }),
  "a letter for a digit": ({ guess, clue }) => ({ guess: `${guess.slice(0, 2)}O`, clue }),
  "a digit too few": ({ guess, clue }) => ({ guess: guess.slice(1), clue }),
  "a digit too many": ({ guess, clue }) => ({ guess: `${guess}7`, clue }),
};
/** A space with no width, which the reader passes over. */
const MARK = "\u200b";

test("one planted mistake is named at its own line, in any layout", () => {
  fc.assert(
    fc.property(anyLayout, anyGames, nameIn(MISTAKES), fc.nat(), (layout, games, mistake, pick) => {
      const turns = games.flatMap((game) => game.turns);
      const corrupted = turns[pick % turns.length];
      const text = write(layout, games, (written, turn) =>
        turn === corrupted
          ? { ...MISTAKES[mistake](written, CLUES[layout.clue], turn[1]), mark: MARK }
          : written,
      );
      const lines = text.split("\n");
      // A number that stands alone is how a secret is written, so it does not look broken.
      fc.pre(
        !lines.some(
          (line) => /^\W*\d{3}\W*$/.test(line) && line[0] === MARK && mistake === "no clue",
        ),
      );
      const named = readRecord(text).faults.flatMap(({ line, message }) => [
        line,
        ...(/(?<=line )\d+/.exec(message) ?? []),
      ]);
      expect(
        named.some((line) => lines[line - 1].startsWith(MARK)),
        text,
      ).toBe(true);
    }),
    { numRuns: 3000, endOnFailure: true },
  );
});
