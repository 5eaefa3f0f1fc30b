// Builds dist/: the library with its types, the page, and the terminal program.
import "./check-node.cjs";
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { minifySync } from "rolldown/utils";

const read = (path) => readFileSync(path, "utf8");
const licenceFile = (folder) =>
  join(
    folder,
    readdirSync(folder).find((name) => /^license/i.test(name)),
  );
const licences = (...names) =>
  names.map((name) => `${name}\n\n${read(licenceFile(`node_modules/${name}`))}`).join("\n\n");
const bundle = (entry, options) =>
  buildSync({ entryPoints: [entry], bundle: true, target: "es2022", ...options });

rmSync("dist", { recursive: true, force: true });

bundle("src/index.ts", { format: "esm", outfile: "dist/index.js" });
const emitTypes = "--noEmit false --declaration --emitDeclarationOnly --outDir dist/types";
execSync(`node node_modules/typescript/bin/tsc ${emitTypes}`, { stdio: ["ignore", 2, 2] });
writeFileSync("dist/BUNDLED-LICENSES.txt", licences("commander", "get-east-asian-width"));

// The oldest browsers that the page runs in. docs/page.md and src/web/page.html name them too.
const target = ["safari15", "chrome90", "firefox90"];
const inline = (entry, options) =>
  bundle(entry, { minify: true, write: false, target, charset: "utf8", ...options }).outputFiles[0]
    .text;
const banner = { js: inline("src/web/older-browsers.ts") };
const tsconfigRaw = {
  compilerOptions: { jsx: "react", jsxFactory: "h", jsxFragmentFactory: "Fragment" },
};
const joined = inline("src/web/main.tsx", { banner, tsconfigRaw, inject: ["scripts/jsx.mjs"] });
// A second minifier finds some kilobytes that the first one leaves. Those browsers all read ES2021.
const { code: script, errors } = minifySync("page.js", joined, { compress: { target: "es2021" } });
if (errors.length > 0) throw new Error(errors[0].message);
// All are under the MIT licence, so its text is given once, below every copyright line.
const copyrights = ["lean-qr", "preact"].map(
  (name) => `${/^Copyright.*/m.exec(read(licenceFile(`node_modules/${name}`)))[0]} (${name})`,
);
const licence = read("LICENSE").replace(/^Copyright.*/m, (own) => [own, ...copyrights].join("\n"));
// The policy lets only this script run, and forbids every network request.
const hash = createHash("sha256").update(script).digest("base64");
const policy = `default-src 'none'; script-src 'sha256-${hash}'; worker-src blob:; style-src 'unsafe-inline'; img-src data:`;
const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<style>${inline("src/web/styles/index.css")}</style>
<!--\n${licence}-->`;
const page = read("src/web/page.html")
  .replace(/^ +/gm, "")
  .replace("<!-- head -->", () => head)
  .replace("<!-- script -->", () => `<script id="script">${script}</script>`);
writeFileSync("dist/pico-fermi-bagel.html", page);

bundle("src/cli/main.ts", {
  platform: "node",
  format: "cjs", // Commander is CommonJS, and its require() calls fail in a bundled module.
  minify: true,
  outfile: "dist/program.cjs",
  alias: { "node:child_process": "./scripts/spawn-on-demand.cjs" },
  define: {
    VERSION: JSON.stringify(JSON.parse(read("package.json")).version),
    "import.meta.dirname": "__dirname",
    "import.meta.filename": "__filename",
  },
});

// An old Node cannot even read the bundle, so the check of its version is in a file before it.
// This file comes last: its date tells ready.mjs that a build has finished.
const starter = `#!/usr/bin/env node\n${read("scripts/check-node.cjs")}require("./program.cjs").start();\n`;
writeFileSync("dist/pfb.cjs", starter, { mode: 0o755 });
