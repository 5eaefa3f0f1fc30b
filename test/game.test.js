import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dailySeed } from "../src/game/random.js";
import { parseRules, printRules } from "../src/game/rule-flags.js";
import { secretForTicket } from "../src/game/secret.js";
import {
  countSecrets,
  gameStatus,
  makeRules,
  parseClue,
  pickSecret,
  playGuess,
  printClue,
  Refusal,
  scoreGuess,
  seededRandom,
  startGame,
  validateGuess,
  validateSecret,
} from "../src/index.js";
import { anyRules } from "./support/arbitrary.js";
import { naiveClue, naiveGuesses, naiveSecrets } from "./support/naive.js";

const classic = makeRules();

describe("scoring", () => {
  test("numbers of the wrong length are refused", () => {
    expect(() => scoreGuess(classic, "451", "45")).toThrow("strings of 3 digits");
  });

  test.each([
    ["", 648 * 900],
    ["--scoring matched", 648 * 900],
    ["--digits 4 --range 1-4 --repeats", 256 * 256],
    ["mastermind --range 1-4", 256 * 256],
  ])("every pair under '%s' agrees with the naive scorer", (flags, pairs) => {
    const rules = parseRules(flags);
    const guesses = naiveGuesses(rules);
    const agreed = naiveSecrets(rules).flatMap((secret) =>
      guesses.filter(
        (guess) => printClue(scoreGuess(rules, secret, guess)) === naiveClue(rules, secret, guess),
      ),
    );
    expect(agreed.length).toBe(pairs);
  });

  test.each([
    ["", "145", "541", "Pico Pico Fermi"],
    ["", "451", "541", "Pico Pico Fermi"],
    ["", "514", "541", "Pico Pico Fermi"],
    ["", "451", "444", "Pico Pico Fermi"],
    ["--scoring matched", "451", "444", "Fermi"],
  ])("under '%s', secret %s and guess %s give %s", (flags, secret, guess, clue) => {
    expect(printClue(scoreGuess(parseRules(flags), secret, guess))).toBe(clue);
  });
});

describe("reading a clue", () => {
  test.each([
    ["Fermi, pico,PICO", "Pico Pico Fermi"],
    ["PicoFermiPico", "Pico Pico Fermi"],
    ["PPF", "Pico Pico Fermi"],
    ["b", "Bagel"],
    ["Bagels", "Bagel"],
    ["Bagel Bagel Bagel", "Bagel"],
    ["Bagel Pico Bagel", "Pico"],
  ])("%s is %s", (text, clue) => {
    expect(printClue(parseClue(classic, text).value)).toBe(clue);
  });

  test.each(["", "Piko", "PPPP", "Pico Bagel", "2 Pico"])("'%s' is refused", (text) => {
    expect(parseClue(classic, text).ok).toBe(false);
  });
});

describe("secrets", () => {
  test("each legal secret has exactly one ticket, so all are equally likely", () => {
    const check = (rules) => {
      const drawn = Array.from({ length: countSecrets(rules) }, (_, ticket) =>
        secretForTicket(rules, ticket),
      );
      expect(drawn.sort()).toEqual(naiveSecrets(rules));
    };
    check(classic);
    fc.assert(fc.property(anyRules(4, 6), check));
  });

  test("the lowest and the highest draw are both legal, even with ten digits", () => {
    const rules = makeRules({ digits: 10, repeats: true, leadingZero: true });
    expect([0, 1 - 2 ** -53].map((draw) => pickSecret(rules, () => draw))).toEqual([
      "0000000000",
      "9999999999",
    ]);
  });

  test("the first secrets of many seeds are spread evenly", () => {
    const counts = new Map(naiveSecrets(classic).map((secret) => [secret, 0]));
    for (let seed = 0; seed < 6480; seed++) {
      const secret = pickSecret(classic, seededRandom(String(seed)));
      counts.set(secret, counts.get(secret) + 1);
    }
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - 10) ** 2 / 10, 0);
    expect(chiSquare).toBeLessThan(765); // Chance passes this once in 1,000 times.
  });

  // These are a promise to everyone who has shared a seed. Never change them.
  test.each([
    ["", "2026-12-25", ["172", "897", "751"]],
    ["", "café 🥯", ["569", "741", "145"]],
    ["mastermind", "room 4", ["4444", "1221", "5115"]],
    ["--digits 10", "room 4", ["6059824173", "8143960257", "9273401685"]],
  ])("under '%s', the seed %s keeps its secrets", (flags, seed, secrets) => {
    const random = seededRandom(seed);
    expect(secrets.map(() => pickSecret(parseRules(flags), random))).toEqual(secrets);
  });

  test("the daily seed is the local date", () => {
    expect(dailySeed(new Date(2027, 0, 5, 23, 59))).toBe("2027-01-05");
  });

  test.each([
    ["999", "repeats the digit 9"],
    ["25", "only 2 digits"],
    ["045", "starts with 0"],
  ])("the secret %s is refused", (text, reason) => {
    expect(validateSecret(classic, text).reason).toContain(reason);
  });
});

describe("guesses", () => {
  test.each([
    ["", "did not type"],
    ["25", "25 has only 2 digits. Enter a number from 100 to 999."],
    ["1234", "too many"],
    ["045", "starts with 0"],
    ["-123", "minus sign"],
    ["12.5", "not a whole number"],
    ["1e2", 'has "e" in it'],
    ["0x1F", 'has "x" in it'],
    ["123abc", 'has "a" in it'],
    ["abc", "is not a number"],
    ["²³¹", "plain digits"],
    ["\x1b[2J", '"?[2J"'],
  ])("%j is refused with its own reason", (text, reason) => {
    expect(validateGuess(classic, text).reason).toContain(reason);
  });

  test.each([" 451 ", "4 5 1", "\t4\u00a051", "４５１", "４\u3000５１"])("%j is 451", (text) => {
    expect(validateGuess(classic, text)).toEqual({ ok: true, value: "451" });
  });

  test("exactly the naive list of guesses is accepted", () => {
    fc.assert(
      fc.property(anyRules(3), (rules) => {
        const typed = Array.from({ length: 10 ** rules.digits }, (_, number) =>
          String(number).padStart(rules.digits, "0"),
        );
        const expected = rules.hard ? naiveSecrets(rules) : naiveGuesses(rules);
        expect(typed.filter((text) => validateGuess(rules, text).ok)).toEqual(expected);
      }),
    );
  });

  test("a guess gives a new game and leaves the old one alone", () => {
    const before = startGame(classic, "451");
    const after = playGuess(before, "451");
    expect([before.turns.length, gameStatus(before), gameStatus(after)]).toEqual([
      0,
      "playing",
      "won",
    ]);
    expect(() => after.turns.pop()).toThrow(TypeError);
    expect(() => playGuess(after, "123")).toThrow(Refusal);
  });
});

describe("rules", () => {
  test("printed rules read back the same", () => {
    fc.assert(
      fc.property(anyRules(), (rules) => {
        expect(parseRules(printRules(rules))).toEqual(rules);
      }),
    );
  });

  test.each([
    ["classic", 648],
    ["bulls-and-cows", 5040],
    ["mastermind", 1296],
  ])("%s has %i secrets", (preset, count) => {
    expect(countSecrets(makeRules({ preset }))).toBe(count);
  });

  test.each([
    { digit: 4 },
    { digits: "4" },
    { hard: "no" },
    { preset: "toString" },
    { maxGuesses: 0 },
  ])("%j is refused", (options) => {
    expect(() => makeRules(options)).toThrow(Refusal);
  });
});
