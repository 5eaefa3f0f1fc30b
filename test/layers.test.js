// Imports point down this list, never up, and never in a circle. Imports of types count too.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Folders in one row do not use each other. The type check keeps Node and the DOM out of the rest. */
const LAYERS = [
  ["cli", "web"],
  ["index"],
  ["library"],
  ["grader"],
  ["classroom"],
  ["session"],
  ["coach"],
  ["logic"],
  ["solver"],
  ["record"],
  ["game"],
];

const withoutEnding = (path) => path.replace(/\.(js|tsx?)$/, "");
const namedIn = (file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport ?\(?)"([^"]+)"/g)].map(
    ([, name]) => name,
  );
const imports = new Map(
  readdirSync("src", { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => [
      withoutEnding(name),
      namedIn(`src/${name}`)
        .filter((other) => other.startsWith("."))
        .map((other) => withoutEnding(posix.join(posix.dirname(name), other))),
    ]),
);
const pairsWhere = (isWrong) =>
  [...imports].flatMap(([file, used]) =>
    used.filter((other) => isWrong(file, other)).map((other) => `${file} -> ${other}`),
  );
const folderOf = (file) => file.split("/")[0];
const rowOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

test("every folder has a row", () => {
  expect(new Set([...imports.keys()].map(folderOf))).toEqual(new Set(LAYERS.flat()));
});

test("imports point down the list, and only users of the library go through its index", () => {
  const isWrong = (file, other) =>
    other === "index" || (folderOf(file) !== folderOf(other) && rowOf(other) <= rowOf(file));
  expect(pairsWhere(isWrong)).toEqual([]);
});

test("no imports go round in a circle", () => {
  const reaches = (start, goal) => {
    const met = new Set([start]);
    for (const file of met) for (const next of imports.get(file) ?? []) met.add(next);
    return met.has(goal);
  };
  expect(pairsWhere((file, other) => reaches(other, file))).toEqual([]);
});

test("only the making of puzzles uses the frozen folder", () => {
  const isFrozen = (file) => file.includes("/generator/");
  const isWrong = (file, other) =>
    isFrozen(other) && !isFrozen(file) && file !== "coach/puzzles/make";
  expect(pairsWhere(isWrong)).toEqual([]);
});

test("the one-file game needs nothing but Node", () => {
  expect(namedIn("examples/first-game.ts").filter((name) => !name.startsWith("node:"))).toEqual([]);
});
