// The files in data/ hold what release 1.0.0 did. Never edit them to make a test pass.
import { readFileSync } from "node:fs";
import { test } from "vitest";

export function pinned(name) {
  return JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url), "utf8"));
}

/** One test for each pinned result. An object may gain fields, and nothing else may differ. */
export function holdAgainst(name, cases) {
  test.concurrent.for(Object.entries(pinned(name)))("%s", async ([title, result], { expect }) => {
    expect({ result: await cases[title]() }).toMatchObject({ result });
  });
}
