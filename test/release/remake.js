// Remakes data/RELEASE by running the cases in RELEASE/ against a built checkout of that commit:
//   node test/release/remake.js RELEASE CHECKOUT [TABLE...] && npm run format
// Do this only to add a case. Data made from today's code would pin nothing.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../../scripts/browser.mjs";

const [release, checkout, ...wanted] = process.argv.slice(2);
const here = (path) => new URL(path, import.meta.url);
const built = (name) => resolve(checkout, "dist", name);
if (!checkout || !existsSync(here(`${release}/library.js`)) || !existsSync(built("index.js"))) {
  console.error("Name a release and a built checkout of it: remake.js RELEASE CHECKOUT [TABLE...]");
  process.exit(2);
}

async function save(name, make) {
  if (wanted.length > 0 && !wanted.includes(name)) return;
  const pairs = Object.entries(await make());
  const lines = pairs.map((pair) => pair.map((x) => JSON.stringify(x)).join(": "));
  writeFileSync(here(`data/${release}/${name}.json`), `{\n${lines.join(",\n")}\n}\n`);
}

async function resultsOf(cases) {
  const results = {};
  for (const [title, run] of Object.entries(cases)) results[title] = await run();
  return results;
}

const library = await import(pathToFileURL(built("index.js")));
for (const [name, table] of Object.entries(await import(`./${release}/library.js`)))
  await save(name, () => resultsOf(table(library)));

if (existsSync(here(`${release}/commands.js`))) {
  const types = readFileSync(built("types/index.d.ts"), "utf8").match(
    /(?<=[{,] (type )?)[A-Z]\w+/g,
  );
  await save("exports", () => ({ values: Object.keys(library), types }));
  const { commands } = await import(`./${release}/commands.js`);
  await save("commands", () => resultsOf(commands(built("pfb.cjs"))));
}

const browser = await launchBrowser();
try {
  const address = pathToFileURL(built("pico-fermi-bagel.html")).href;
  for (const [name, visit] of Object.entries(await import(`./${release}/page.js`)))
    await save(name, () => visit(browser, address));
} finally {
  await browser.close();
}
