import fc from "fast-check";
import { expect, test } from "vitest";
import { challengeLink, parseLink, printLink, seedLink } from "../../src/classroom/links.js";
import { makeRules, seededRandom } from "../../src/index.js";
import { anyGame } from "../support/arbitrary.js";

test("links read back as they were made", () => {
  fc.assert(
    fc.property(
      anyGame(),
      fc.string({ unit: "grapheme", minLength: 1 }),
      ({ rules, secret }, seed) => {
        expect(parseLink(seedLink(rules, seed))).toEqual({ kind: "seed", rules, seed });
        expect(parseLink(challengeLink(rules, secret, seededRandom(seed)))).toMatchObject({
          kind: "challenge",
          rules,
          secret,
        });
      },
    ),
  );
});

// Links that people have sent must keep their numbers.
test("a challenge link keeps its number", () => {
  expect(parseLink("challenge=uppcybqccz").secret).toBe("451");
});

test("a link that is cut anywhere in its rules is refused", () => {
  const rules = makeRules({ digits: 4, hard: true, maxGuesses: 12, words: "Fermi,Pico,Nada" });
  for (const link of [seedLink(rules, "monday"), challengeLink(rules, "4512", seededRandom("a"))]) {
    for (let end = link.indexOf("&") + 1; end < link.length; end++)
      expect(() => parseLink(link.slice(0, end)), link.slice(0, end)).toThrow(/cut short/);
  }
});

test("games are stored under the spelling without a check", () => {
  const old = "seed=monday&rules=--digits%204";
  for (const link of [old, seedLink(makeRules({ digits: 4 }), "monday")])
    expect(printLink(parseLink(link))).toBe(old);
});
