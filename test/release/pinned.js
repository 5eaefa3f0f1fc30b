// Each folder in data/ holds what one release did. Never edit it to make a test pass.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "vitest";

export const RELEASES = readdirSync(new URL("data", import.meta.url)).filter((release) =>
  existsSync(new URL(`${release}/library.js`, import.meta.url)),
);

export function pinned(release, name) {
  return JSON.parse(readFileSync(new URL(`data/${release}/${name}.json`, import.meta.url), "utf8"));
}

/** One test for each pinned result. An object may gain fields, and nothing else may differ. */
export function holdAgainst(release, name, cases) {
  test.concurrent.for(Object.entries(pinned(release, name)))(
    "%s",
    async ([title, result], { expect }) => {
      expect({ result: await cases[title]() }).toMatchObject({ result });
    },
  );
}
