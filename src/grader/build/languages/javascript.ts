// JavaScript and TypeScript, both run by Node.
import { mkdirSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { transform } from "sucrase";
import { ignoreErrors, list } from "../../sandbox/folders.js";
import type { Source } from "../sources.js";
import { type BuildInput, CompileError, missing, type Toolchain } from "../toolchain.js";

const PACKAGE_IMPORT =
  /^(?![ \t]*(?:\/\/|\*|import type)).*?(?:\brequire\(|(?:\bimport\b.*|\}) from )["']([\w@][^"']*)["']/gm;
const OWN_IMPORT = /(\b(?:from|import|require)\s*\(?["']\.\.?\/[^"']*?)(?:\.[cm]?[jt]s)?(["'])/g;
const MODULE_SYNTAX = /\bimport\.meta\b|^(?:\S.*)?\bawait\b/m;
/** Lets a module use require() too, as it may under the usual TypeScript runners. */
const MODULE_PRELUDE =
  'globalThis.require = (await import("node:module")).createRequire(import.meta.url); globalThis.__dirname = process.cwd(); ';

/** Beginners' usual way to ask. The real one is seldom handed in, and takes only one key at a time. */
const PROMPT_SYNC = `const { readSync, writeSync } = require("node:fs");
module.exports = () => (question = "", fallback = "") => {
  if (typeof question === "string") writeSync(1, question);
  const buffer = Buffer.alloc(4096);
  const line = buffer.toString("utf8", 0, readSync(0, buffer)).replace(/[\\r\\n]+$/, "");
  return line === "" && typeof fallback === "string" ? fallback : line;
};`;

export const javascript: Toolchain = (input) => planWithNode(input, input.files[0].path, "node");

/** Types are removed and not checked, as by tsx and by Node itself. */
export const typescript: Toolchain = (input) => {
  const { files, copy } = input;
  const isModule = files.some(
    ({ code }) => MODULE_SYNTAX.test(code) || /^[ \t]*import\b/m.test(code),
  );
  const extension = isModule ? ".mjs" : ".cjs";
  const compiledPath = ({ path }: Source): string => path.replace(/\.\w+$/, extension);
  for (const file of files) {
    const code = removeTypes(file, isModule)
      .replace(/^#!.*/, "")
      .replace(OWN_IMPORT, `$1${extension}$2`);
    writeFileSync(join(copy, compiledPath(file)), (isModule ? MODULE_PRELUDE : "") + code);
  }
  return planWithNode(input, compiledPath(files[0]), "tsx");
};

function removeTypes({ path, text }: Source, isModule: boolean): string {
  try {
    return transform(text, {
      transforms: isModule ? ["typescript"] : ["typescript", "imports"],
      disableESTransforms: true,
    }).code;
  } catch (error) {
    throw new CompileError(`${path}: ${(error as Error).message}`);
  }
}

function planWithNode(
  { files, copy, toolbox }: BuildInput,
  entry: string,
  shownTool: string,
): ReturnType<Toolchain> {
  const tool = toolbox.find("node");
  if (!tool) return missing("Node");
  if (files.some(({ text }) => text.includes("prompt-sync")))
    ignoreErrors(() => {
      const folder = join(copy, dirname(entry), "node_modules/prompt-sync");
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "index.js"), PROMPT_SYNC);
    });
  const paths = [...(list(copy)?.keys() ?? [])];
  const isHandedIn = (name: string): boolean =>
    paths.some((path) => path.endsWith(`node_modules/${name.split("/")[0]}`));
  const absent = files
    .flatMap(({ text }) => [...text.matchAll(PACKAGE_IMPORT)].map(([, name]) => name))
    .find((name) => !isBuiltin(name) && !isHandedIn(name));
  if (absent)
    return `It needs the package ${absent}. Unpack it, run "npm install ${absent}" in its folder, and examine that folder.`;
  const code = files.map((file) => file.code).join("\n");
  if (
    /\b(document\.|Deno\.|Bun\.|alert\(|prompt\()/.test(code) &&
    !/\b(require|import|process)\b/.test(code)
  )
    return "It is written for a web page, Deno or Bun, and not for Node. Say how to start it with --command.";
  return {
    tools: [tool],
    attempts: [[tool.path, "--check", `./${entry}`]],
    // The memory reducer's timer would look like a pause in the game.
    run: [tool.path, "--no-memory-reducer", `./${basename(entry)}`],
    shown: `${shownTool} ${files[0].path}`,
    start: dirname(entry),
    environmentProblem: (output) =>
      /^\s*(await )?using \w+ =/m.test(output) ? missing("Node 24 or later") : null,
  };
}
