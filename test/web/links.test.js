import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/index.js";
import { challengeLink, parseLink, seedLink } from "../../src/web/links.js";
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
