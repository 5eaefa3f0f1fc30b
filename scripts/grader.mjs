// The parts of the build that only "pfb examine" needs.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const GRAMMARS = {
  python: "python",
  java: "java",
  c: "c",
  cpp: "cpp",
  csharp: "c_sharp",
  javascript: "javascript",
  typescript: "typescript",
};

/** Only tree-sitter's WebAssembly is shipped, compressed to under a tenth of its size. */
export function writeGrammars(folder) {
  mkdirSync(folder);
  const pack = (name, path) =>
    writeFileSync(`${folder}/${name}.wasm.gz`, gzipSync(readFileSync(`node_modules/${path}.wasm`)));
  pack("runtime", "web-tree-sitter/web-tree-sitter");
  for (const [language, name] of Object.entries(GRAMMARS))
    pack(language, `@repomix/tree-sitter-wasms/out/tree-sitter-${name}`);
  const projects = Object.values(GRAMMARS).map(
    (name) => `https://github.com/tree-sitter/tree-sitter-${name.replace("_", "-")}`,
  );
  writeFileSync(
    `${folder}/LICENSES.txt`,
    `The grammars are under the MIT licence. Its text is in each project:\n${projects.join("\n")}\n`,
  );
}

/** Cached results are kept apart by this, because the version number may not change with the code. */
export function sourceHash() {
  const sources = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
  const hash = createHash("sha256");
  for (const path of ["package-lock.json", ...sources.sort().map((name) => `src/${name}`)])
    hash.update(readFileSync(path));
  return hash.digest("hex");
}
