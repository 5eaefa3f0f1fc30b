// Builds dist/: the library with its types, and the terminal program.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const read = (path) => readFileSync(path, "utf8");
const licences = (...names) =>
  names.map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`).join("\n\n");
const bundle = (entry, options) =>
  buildSync({ entryPoints: [entry], bundle: true, target: "es2022", ...options });

rmSync("dist", { recursive: true, force: true });

bundle("src/index.ts", { format: "esm", outfile: "dist/index.js" });
const emitTypes = "--noEmit false --declaration --emitDeclarationOnly --outDir dist/types";
execSync(`node node_modules/typescript/bin/tsc ${emitTypes}`, { stdio: ["ignore", 2, 2] });
writeFileSync("dist/BUNDLED-LICENSES.txt", licences("pure-rand"));

// This file comes last: its date tells ready.mjs that a whole build has finished.
bundle("src/cli/main.ts", {
  platform: "node",
  format: "cjs", // Node starts CommonJS sooner than a module.
  minify: true,
  outfile: "dist/pfb.cjs",
  banner: { js: "#!/usr/bin/env node" },
  define: { VERSION: JSON.stringify(JSON.parse(read("package.json")).version) },
});
