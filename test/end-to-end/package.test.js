// The package as users get it: packed, installed somewhere else, and run from there.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { EXAMPLE, refusal, sandbox } from "../support/program.js";

const tool = (name) => resolve("node_modules/.bin", name);

function installed() {
  const box = sandbox();
  // Packing a copy without scripts keeps the build from running under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of [...manifest.files, "LICENSE"].filter(existsSync))
    cpSync(name, box.path(`copy/${name}`), { recursive: true });
  box.write("copy/package.json", JSON.stringify(manifest));
  box.write("package.json", '{ "type": "module" }');
  const tarball = box.run("npm", ["pack", "./copy", "--silent"]).stdout.trim();
  const flags = ["--offline", "--no-audit", "--omit=optional"];
  expect(box.run("npm", ["install", ...flags, `./${tarball}`]).status).toBe(0);
  return { box, tarball };
}

test("the tarball plays under both names, and passes publint and attw", () => {
  const { box, tarball } = installed();
  for (const name of ["pfb", "pico-fermi-bagel"]) {
    box.run(
      box.path(`node_modules/.bin/${name}`),
      ["--secret", "451", "--file", name],
      "120\n879\n615\n541\n451\n",
    );
    expect(box.read(name)).toBe(EXAMPLE);
  }
  expect(box.run(tool("publint"), ["run", tarball, "--strict"])).toMatchObject({ status: 0 });
  expect(
    box.run(tool("attw"), [tarball, "--profile", "esm-only", "--no-definitely-typed"]),
  ).toMatchObject({ status: 0 });
});

test("without the optional package, the page is there and examine says what to install", () => {
  const { box } = installed();
  const pfb = (...args) => box.run(box.path("node_modules/.bin/pfb"), args, "", { NODE_PATH: "" });
  expect(box.read("node_modules/pico-fermi-bagel/dist/pico-fermi-bagel.html")).toContain("<script");
  expect(pfb("web", "--site", "site").status).toBe(0);
  expect(readdirSync(box.path("site"))).toEqual(readdirSync("dist/site"));
  box.write("game.js", "");
  expect(pfb("examine", "game.js")).toEqual(refusal(1, "@lydell/node-pty"));
});

test("each example in the docs prints what it says, in Node and from a browser bundle", () => {
  const { box } = installed();
  const pages = [
    "README.md",
    ...readdirSync("docs")
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const examples = pages.flatMap((page) => [
    ...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs),
  ]);
  expect(examples.length).toBeGreaterThan(0);
  for (const [, code] of examples) {
    const printed = [...code.matchAll(/\/\/ → (.*)/g)].map((match) => `${match[1]}\n`).join("");
    box.write("example.js", code);
    buildSync({
      entryPoints: [box.path("example.js")],
      bundle: true,
      platform: "browser",
      outfile: box.path("bundle.js"),
    });
    for (const file of ["example.js", "bundle.js"]) {
      expect(box.run(process.execPath, [file], "", { FORCE_COLOR: "0" })).toEqual({
        status: 0,
        stdout: printed,
        stderr: "",
      });
    }
  }
});

test.each([
  ["dist/BUNDLED-LICENSES.txt", ["commander", "pure-rand", "fast-string-width"], "preact"],
  ["dist/pico-fermi-bagel.html", ["preact", "lean-qr", "pure-rand"], "commander"],
])("%s has the licences of %j, and not of %s", (file, bundled, other) => {
  const text = readFileSync(file, "utf8");
  const licenceOf = (name) => {
    const folder = `node_modules/${name}`;
    const licence = readdirSync(folder).find((entry) => /^license/i.test(entry));
    return readFileSync(`${folder}/${licence}`, "utf8").trim();
  };
  for (const name of bundled) expect(text).toContain(`${name}\n\n${licenceOf(name)}`);
  expect(text).not.toContain(licenceOf(other));
});
