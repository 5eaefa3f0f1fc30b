import fc from "fast-check";
import { expect, test } from "vitest";
import { secretAtIndex } from "../../src/game/secret.js";
import { countSecrets, makeRules, pickSecret } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";
import { naiveSecrets } from "../support/naive.js";

const classic = makeRules();

test("each legal secret has exactly one ticket, so all are equally likely", () => {
  const check = (rules) => {
    const drawn = Array.from({ length: countSecrets(rules) }, (_, ticket) =>
      secretAtIndex(rules, ticket),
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

test.each([
  ["classic", 648],
  ["bulls-and-cows", 5040],
  ["mastermind", 1296],
])("%s has %i secrets", (preset, count) => {
  expect(countSecrets(makeRules({ preset }))).toBe(count);
});
