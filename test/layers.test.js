// Imports point down this list, never up, and never in a circle. Imports of types count too.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Folders in one row do not use each other. The type check keeps Node and the DOM out of the rest. */
const LAYERS = [
  ["cli", "web"],
  ["index"],
  ["library", "grader", "classroom", "worker"],
  ["session"],
  ["coach"],
  ["logic"],
  ["solver"],
  ["record", "files"],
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

test.each([
  ["web", "grader"],
  ["cli", "classroom"],
])("%s does not import %s", (front, part) => {
  const isWrong = (file, other) => folderOf(file) === front && folderOf(other) === part;
  expect(pairsWhere(isWrong)).toEqual([]);
});

// The root tsconfig.json has no Node or DOM types, so a file that it includes cannot use them.
test("only the front ends and the grader's I/O code may use Node or the DOM", () => {
  const { compilerOptions, include, exclude } = JSON.parse(readFileSync("tsconfig.json", "utf8"));
  const mayDoIo =
    /^src\/(cli|web|grader\/(examine\.ts|build|marks|output|sandbox|source|submissions))$/;
  expect([compilerOptions.types, include]).toEqual([[], ["src"]]);
  expect(compilerOptions.lib.filter((name) => !name.startsWith("es"))).toEqual([]);
  expect(exclude.filter((path) => !mayDoIo.test(path))).toEqual([]);
});

/** The file, and all that it imports, directly or not. */
function reachableFrom(start) {
  const met = new Set([start]);
  for (const file of met) for (const next of imports.get(file) ?? []) met.add(next);
  return met;
}

test("no imports form a cycle", () => {
  expect(pairsWhere((file, other) => reachableFrom(other).has(file))).toEqual([]);
});

// A seed keeps its puzzles, so they must not depend on how explanations are ranked, ordered or worded.
test("making puzzles uses no code that explains them", () => {
  const used = [...reachableFrom("coach/puzzles/make-puzzles")];
  const fromOutside = used.filter(
    (file) => !/^(game|solver|coach\/puzzles\/generator)\//.test(file),
  );
  expect(fromOutside.sort()).toEqual([
    "coach/puzzles/make-puzzles",
    "coach/puzzles/options",
    "coach/secret-set",
    "logic/constraints",
    "logic/facts",
    "logic/inference",
    "logic/proof",
  ]);
});

test("only the puzzle maker imports the seeded generator", () => {
  const isGenerator = (file) => file.includes("/generator/");
  const isWrong = (file, other) =>
    isGenerator(other) && !isGenerator(file) && file !== "coach/puzzles/make-puzzles";
  expect(pairsWhere(isWrong)).toEqual([]);
});

test("the one-file game needs nothing but Node", () => {
  expect(namedIn("examples/first-game.ts").filter((name) => !name.startsWith("node:"))).toEqual([]);
});
