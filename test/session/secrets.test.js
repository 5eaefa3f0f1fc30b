import { expect, test } from "vitest";
import { makeRules } from "../../src/game/rules.js";
import { nextRound, startSession } from "../../src/session/playing.js";
import { randomSecrets } from "../../src/session/secrets.js";

test("the next secret is never the last one, and the others are equally likely", () => {
  const rules = makeRules({ digits: 1, highest: 3 });
  const dealt = [0, 0.4, 0.8].flatMap((first) =>
    [0, 0.5].map((second) => {
      const draws = [first, second];
      const secrets = randomSecrets(rules, () => draws.shift());
      return nextRound(startSession(rules, "2"), secrets).game.secret;
    }),
  );
  expect(dealt.sort().join("")).toBe("111333");
});

test("rules with only one secret deal it again", () => {
  expect(randomSecrets(makeRules({ digits: 1, highest: 1 }), Math.random)(1, "1")).toBe("1");
});
