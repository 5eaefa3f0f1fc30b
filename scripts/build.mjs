// Builds dist/: the library with its types, the page, the site, and the terminal program.
import "./check-node.cjs";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { sourceHash, writeGrammars } from "./grader.mjs";
import { bundledLicences } from "./licences.mjs";
import { makePage } from "./page.mjs";
import { makeSite, SITE_MARK } from "./site.mjs";

const read = (path) => readFileSync(path, "utf8");
const bundle = (options) =>
  buildSync({ bundle: true, format: "esm", target: "es2022", metafile: true, ...options });

rmSync("dist", { recursive: true, force: true });

const library = bundle({ entryPoints: ["src/index.ts"], outfile: "dist/index.js" });
const emitTypes = "--noEmit false --declaration --emitDeclarationOnly --outDir dist/types";
execSync(`node node_modules/typescript/bin/tsc ${emitTypes}`, { stdio: ["ignore", 2, 2] });

writeFileSync("dist/pico-fermi-bagel.html", makePage());
mkdirSync("dist/site");
for (const [name, contents] of Object.entries(makeSite()))
  writeFileSync(`dist/site/${name}`, contents);

writeGrammars("dist/grammars");

const forNode = { platform: "node", outdir: "dist/cli", outExtension: { ".js": ".mjs" } };
const worker = bundle({ ...forNode, entryPoints: { worker: "src/cli/worker/main.ts" } });
const program = bundle({
  ...forNode,
  entryPoints: ["src/cli/main.ts"],
  splitting: true, // Code behind an import() goes into a file of its own, read only when needed.
  external: ["@lydell/node-pty"], // It is optional, and contains native code.
  // Commander is CommonJS, and calls require() for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
  define: {
    VERSION: JSON.stringify(JSON.parse(read("package.json")).version),
    SOURCE_HASH: JSON.stringify(sourceHash()),
    SITE_MARK: JSON.stringify(SITE_MARK),
  },
});
writeFileSync("dist/BUNDLED-LICENSES.txt", bundledLicences(library, worker, program));

// An old Node cannot parse the bundle, so the version check is in a separate entry file.
// This file comes last: its timestamp tells ready.mjs that a build has finished.
const entry = `#!/usr/bin/env node\n${read("scripts/check-node.cjs")}import("./cli/main.mjs");\n`;
writeFileSync("dist/pfb.cjs", entry, { mode: 0o755 });
