// The tour sends learners to names in files, so it must move when they do.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const TOUR = readFileSync("docs/code-tour.md", "utf8");

test("it names only functions that are where it says", () => {
  const links = [...TOUR.matchAll(/\[`(\w+)`\]\(\.\.\/([^)]+)\)/g)];
  expect(links.length).toBeGreaterThan(10);
  for (const [, name, file] of links) {
    const declaration = new RegExp(`(function|async) ${name}[(<]`);
    expect(readFileSync(file, "utf8"), `${name} in ${file}`).toMatch(declaration);
  }
});

test("each part of the language is in the function that it names", () => {
  const example = readFileSync("examples/first-game.ts", "utf8").replace(/\/\/.*/g, "");
  const rows = [...TOUR.matchAll(/^\| (.*?) \| \[`(\w+)`\]/gm)];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, parts, name] of rows) {
    const [, body] = new RegExp(`function ${name}\\(.*?\\n(.*?)\\n}`, "s").exec(example);
    for (const [, part] of parts.matchAll(/`(.+?)`/g)) expect(body, name).toContain(part);
  }
});

test("it lists every folder of the source", () => {
  const listed = [...TOUR.split("## The folders")[1].matchAll(/`(\w+)\/`/g)].map(
    ([, name]) => name,
  );
  const folders = readdirSync("src").filter((name) => !name.includes("."));
  expect(listed.sort()).toEqual([...folders, "src"].sort());
});
