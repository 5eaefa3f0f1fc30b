import { expect, test } from "vitest";
import { printCode } from "../../src/classroom/codes.js";
import { gamesOfClass, joinDestination, newClassLink } from "../../src/classroom/joining.js";
import { UNKNOWN_CODE } from "../../src/classroom/typed-codes.js";
import { seededRandom } from "../../src/game/random.js";
import { makeRules } from "../../src/index.js";

test.each([
  ["owls-009120", "seed=owls", true],
  ["KMPQT-3051688", "puzzle=KMPQT&level=easy&count=6", false],
  ["KMPQT-3051688-3", "puzzle=KMPQT&level=easy&count=6&number=3", false],
  ["KMPQT-3092591", "homework=KMPQT&figures=3092591&level=easy&count=6", false],
  [" https://school.example/pfb/#code=owls-009120 ", "code=owls-009120", false],
])("%s takes a pupil to #%s", (text, address, isClassCode) => {
  expect(joinDestination(text).value).toEqual({ address, isClassCode });
});

test.each(["owls", "owls-00912", "redfox/30900", "KMPQT-CQBN", `${" ".repeat(200)}owls-009120`])(
  "%j starts no game",
  (text) => expect(joinDestination(text).reason).toBe(UNKNOWN_CODE),
);

test.each([" Red  FOX", "4B", "四年级", "x".repeat(40)])(
  "a class %j that is made again gets new secrets, and its code leads to them",
  (name) => {
    const [rules, random] = [makeRules({ digits: 4 }), seededRandom("class")];
    const links = [1, 2].map(() => newClassLink(name, rules, random));
    expect(links[0]).not.toBe(links[1]);
    for (const address of links)
      expect(joinDestination(printCode(gamesOfClass(address))).value).toEqual({
        address,
        isClassCode: true,
      });
  },
);
