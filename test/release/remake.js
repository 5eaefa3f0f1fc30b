// Remakes data/ by running a built checkout of release 1.0.0 (commit 71ef20c):
//   node test/release/remake.js CHECKOUT && npm run format
// Do this only to add a case. Data made from today's code would pin nothing.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../../scripts/browser.mjs";
import { commands } from "./command-cases.js";
import * as tables from "./library-cases.js";
import { links, storage } from "./remake-page.js";

const built = (name) => resolve(process.argv[2], "dist", name);
if (process.argv.length !== 3 || !existsSync(built("index.js"))) {
  console.error("Name a built checkout of the release: node test/release/remake.js CHECKOUT");
  process.exit(2);
}

function save(name, data) {
  const lines = Object.entries(data).map((pair) => pair.map((x) => JSON.stringify(x)).join(": "));
  writeFileSync(new URL(`data/${name}.json`, import.meta.url), `{\n${lines.join(",\n")}\n}\n`);
}

async function resultsOf(cases) {
  const results = {};
  for (const [title, run] of Object.entries(cases)) results[title] = await run();
  return results;
}

const library = await import(pathToFileURL(built("index.js")));
const declared = readFileSync(built("types/index.d.ts"), "utf8").match(
  /(?<=[{,] (type )?)[A-Z]\w+/g,
);
save("exports", { values: Object.keys(library), types: declared });
for (const [name, table] of Object.entries(tables)) save(name, await resultsOf(table(library)));
save("commands", await resultsOf(commands(built("pfb.cjs"))));

const browser = await launchBrowser();
try {
  const address = pathToFileURL(built("pico-fermi-bagel.html")).href;
  save("links", await links(browser, address));
  save("storage", await storage(browser, address));
} finally {
  await browser.close();
}
