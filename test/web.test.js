// The parts of the page that need no browser.
import { chmodSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { printRecord, readRecord, seededRandom } from "../src/index.js";
import { mergeGames } from "../src/record/merge.js";
import { challengeLink, parseLink, seedLink } from "../src/web/links.js";
import { anyGame } from "./support/arbitrary.js";
import { EXAMPLE, sandbox } from "./support/program.js";

test("links read back as they were made", () => {
  fc.assert(
    fc.property(
      anyGame(),
      fc.string({ unit: "grapheme", minLength: 1 }),
      ({ rules, secret }, seed) => {
        expect(parseLink(seedLink(rules, seed))).toEqual({ kind: "seed", rules, seed });
        expect(parseLink(challengeLink(rules, secret, seededRandom(seed)))).toEqual({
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

test("a game that was saved halfway and again at its end is one game, in either order", () => {
  const [whole, halves] = [EXAMPLE, "451\n120: Pico\n451\n120: Pico\n"].map(
    (text) => readRecord(text).games,
  );
  expect(printRecord(mergeGames(whole, halves).added)).toBe("451\n120: Pico\n");
  expect(mergeGames(halves, whole)).toEqual({ added: whole, outgrown: new Set([halves[0]]) });
  expect(mergeGames(halves, [...halves, ...whole])).toEqual({ added: whole, outgrown: new Set() });
});

test("pfb web --out writes the page, within 150 kB, but not over a record", () => {
  const box = sandbox();
  expect(box.pfb("web --out game.html").status).toBe(0);
  expect(box.read("game.html")).toBe(readFileSync("dist/pico-fermi-bagel.html", "utf8"));
  expect(box.read("game.html", "latin1").length).toBeLessThanOrEqual(150_000);
  box.write("games.txt", EXAMPLE);
  expect([box.pfb("web --out games.txt").status, box.read("games.txt")]).toEqual([1, EXAMPLE]);
  expect(box.pfb("web --out missing/game.html").stderr).toContain("its folder does not exist");
});

test("pfb web hands the page to a browser, or prints its path", () => {
  const box = sandbox();
  box.write("browser", '#!/bin/sh\necho "$1" > opened\n');
  chmodSync(box.path("browser"), 0o755);
  expect(box.pfb("web", "", { BROWSER: box.path("browser") }).stdout).toBe(
    `Opening the page:\n${box.read("opened")}`,
  );
  expect(box.pfb("web", "", { BROWSER: box.path("none") })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/could not start a browser.*\n.*bagel\.html\n/),
  });
});
