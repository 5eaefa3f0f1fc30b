// Each folder in data/ holds what one release did. Never edit it to make a test pass.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";

export const RELEASES = readdirSync(new URL("data", import.meta.url)).filter((release) =>
  existsSync(new URL(`${release}/library.js`, import.meta.url)),
);

/** Programs that follow this release's docs must keep working. Of the others, only stored data must. */
export const DOCUMENTED_RELEASE = "7790b47";

export function pinned(release, name) {
  return JSON.parse(readFileSync(new URL(`data/${release}/${name}.json`, import.meta.url), "utf8"));
}

/** One test for each pinned result. An object may gain fields, and nothing else may differ. */
export function testAgainstPinned(release, name, cases) {
  test.concurrent.for(Object.entries(pinned(release, name)))(
    "%s",
    async ([title, result], { expect }) => {
      expect({ result: await cases[title]() }).toMatchObject({ result });
    },
  );
}
