// C and C++, also as written in Visual Studio and Code::Blocks.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { list } from "../../sandbox/folders.js";
import { readText } from "../sources.js";
import { type BuildInput, missing, missingIn, type Toolchain } from "../toolchain.js";
import { PRELUDE, STAND_IN_HEADERS } from "./windows-headers.js";

interface Dialect {
  readonly name: string;
  readonly compilers: readonly string[];
  readonly flags: readonly string[];
  /** The usual one first, then older ones, and last a newer one. */
  readonly standards: readonly string[];
}

const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/gm;
/** On Windows these throw away the rest of the typed line. Elsewhere they do nothing. */
const DISCARDS_INPUT = /\b(?:std::)?(?:(?:fflush|rewind)\s*\(\s*stdin|cin\s*\.\s*sync\s*\()\s*\)/g;
const UNKNOWN_NAME =
  /[‘'`](\w+)[’'](?: was not declared| undeclared| does not name| has not been declared)|(?:undefined reference to|undeclared identifier|unknown type name) [‘'`](\w+)/g;

export const c: Toolchain = (input) =>
  planBuild(input, {
    name: "C",
    compilers: ["gcc", "cc", "clang"],
    flags: ["-fcommon"],
    standards: ["gnu17", "gnu89", "gnu2x"],
  });

export const cpp: Toolchain = (input) =>
  planBuild(input, {
    name: "C++",
    compilers: ["g++", "c++", "clang++"],
    flags: ["-fpermissive"],
    standards: ["gnu++2a", "gnu++17", "gnu++11", "gnu++2b"],
  });

function planBuild(
  input: BuildInput,
  { name, compilers, flags, standards }: Dialect,
): ReturnType<Toolchain> {
  const { files, built, toolbox } = input;
  const tool = toolbox.find(...compilers);
  if (!tool) return missing(`a ${name} compiler (${compilers[0]})`);
  const usesWindows = adaptSources(input);
  const standIns = join(built, "include");
  mkdirSync(standIns);
  for (const [header, text] of Object.entries({ ...STAND_IN_HEADERS, "prelude.h": PRELUDE }))
    writeFileSync(join(standIns, header), text);

  const program = join(built, "program.exe");
  const start = posix.dirname(files[0].path);
  const folders = [".", "include", `${start}/../include`].map((folder) => `-I./${folder}`);
  const compile = (standard: string, withPrelude: boolean): string[] => [
    tool.path,
    ...[`-std=${standard}`, ...flags, "-w", "-pthread", ...folders, "-idirafter", standIns],
    ...(withPrelude ? ["-include", join(standIns, "prelude.h")] : []),
    ...files.map((file) => `./${file.path}`),
    ...["-o", program, "-lm"],
  ];
  // The prelude may clash with a program's own names, so it is left out where it can be.
  const [plain, ...withPrelude] = [
    compile(standards[0], false),
    ...standards.map((standard) => compile(standard, true)),
  ];
  const needsPrelude = files.some(({ code }) => code.match(DISCARDS_INPUT));
  return {
    tools: [tool],
    attempts: needsPrelude
      ? [...withPrelude, plain]
      : [plain, ...withPrelude, compile(standards[1], false)],
    run: [program],
    shown: `${compilers[0]} ${files.map((file) => file.path).join(" ")} && ./a.out`,
    start,
    environmentProblem(output): string | null {
      const unknown = [...output.matchAll(UNKNOWN_NAME)].map((match) => match[1] ?? match[2]);
      const microsoft = unknown.find(
        (one) => /^_|_s$/.test(one) || (usesWindows && /^[A-Z]/.test(one)),
      );
      if (microsoft)
        return `It uses ${microsoft}, which only Windows has. Build it there, and name the program with --command.`;
      if (
        /include <(format|print|ranges|span|numbers|expected)>|is not a member of .std|has no member named .(contains|starts_with)/.test(
          output,
        )
      )
        return missing(`a newer ${name} compiler, such as GCC 14`);
      return missingIn(output, /(?:No such file|not found).*\n.*#\s*include\s*(<.+?>)/, "header");
    },
  };
}

/** Windows ignores capitals in file names, and allows "void main". True if a Windows header is used. */
function adaptSources({ copy, files }: BuildInput): boolean {
  const paths = [...(list(copy)?.keys() ?? [])];
  const others = paths.filter(
    (path) => /\.(h|hpp|c|cpp)$/i.test(path) && !files.some((file) => file.path === path),
  );
  let usesWindows = false;
  for (const { path, text } of [
    ...files,
    ...others.map((path) => ({ path, text: readText(join(copy, path)) })),
  ]) {
    const adapted = text
      .replace(/\bvoid(\s+_?[tw]?main\s*\()/, "int$1")
      .replace(DISCARDS_INPUT, "fpurge(stdin)")
      .replace(INCLUDE, (line, directive: string, quote: string, header: string) => {
        const wanted = header.replace(/\\+/g, "/").toLowerCase();
        usesWindows ||= wanted === "windows.h" || wanted === "conio.h";
        if (existsSync(join(copy, dirname(path), header))) return line;
        const own = paths.find(
          (one) => posix.basename(one).toLowerCase() === posix.basename(wanted),
        );
        if (own && (quote === '"' || wanted.includes(".")))
          return `${directive}"${posix.relative(posix.dirname(path), own)}"`;
        return quote === "<" || wanted in STAND_IN_HEADERS ? `${directive}<${wanted}>` : line;
      });
    writeFileSync(join(copy, path), adapted);
  }
  return usesWindows;
}
