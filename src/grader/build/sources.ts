// Finds the program among the files of a submission.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { decodeText, list } from "../sandbox/folders.js";

export type Language = "python" | "java" | "c" | "cpp" | "csharp" | "javascript" | "typescript";

export interface Source {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
  /** The text without comments, and with its strings emptied. */
  readonly code: string;
}

const EXTENSIONS: readonly (readonly [RegExp, Language])[] = [
  [/\.py$/i, "python"],
  [/\.java$/i, "java"],
  [/\.c$/, "c"],
  [/\.(cpp|CPP|cc|cxx|c\+\+|C)$/, "cpp"],
  [/\.cs$/i, "csharp"],
  [/\.[cm]?js$/i, "javascript"],
  [/(?<!\.d)\.[cm]?ts$/i, "typescript"],
];
const LONGEST_SOURCE = 1_000_000;
const PYTHON_COMMENTS_AND_STRINGS =
  /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const READS_INPUT =
  /input|stdin|System\.(in|console)|scanf|gets|getc|getline|\bcin\b|readline|prompt|Read(Line|Key)|readSync/;

/** As UTF-8 with plain newlines, however it was saved. */
export function readText(path: string): string {
  return decodeText(readFileSync(path)).replace(/\r\n?/g, "\n");
}

export function readSources(folder: string): Source[] {
  return [...(list(folder) ?? [])].flatMap(([path, stats]) => {
    const language = EXTENSIONS.find(([ending]) => ending.test(path))?.[1];
    const isOwn = !/(^|\/)(node_modules|CMakeFiles|obj|Properties)\//.test(path);
    if (!language || !isOwn || !stats.isFile() || stats.size > LONGEST_SOURCE) return [];
    const text = readText(join(folder, path));
    const code = text.replace(
      language === "python" ? PYTHON_COMMENTS_AND_STRINGS : COMMENTS_AND_STRINGS,
      " ",
    );
    return [{ path, language, text, code }];
  });
}

/** In C and C++, functions may be written in a header, or in a source file that is included. */
export function withHeaders(folder: string, files: readonly Source[]): Source[] {
  const all = [...files];
  const paths = isC(files[0]) ? [...(list(folder)?.keys() ?? [])] : [];
  for (const { text, language } of all) {
    for (const [, name] of text.matchAll(/#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)"/g)) {
      const path = paths.find((one) => posix.basename(one).toLowerCase() === name.toLowerCase());
      if (path && !all.some((file) => file.path === path))
        all.push({ path, language, text: readText(join(folder, path)), code: "" });
    }
  }
  return all;
}

export const stem = (source: Source): string => posix.parse(source.path).name;

const isC = ({ language }: Source): boolean => language === "c" || language === "cpp";
const isScript = ({ language }: Source): boolean =>
  ["python", "javascript", "typescript"].includes(language);
/** In C#, statements outside any class serve as the main function. */
const hasMain = ({ code, language }: Source): boolean =>
  /\b(_?[tw]?main|Main)\s*\([^()]*\)[\w\s,.]*(\{|=>)/.test(code) ||
  (language === "csharp" &&
    /^(?!using|namespace|global|public|internal|enum|record|class)\w.*;\s*$/m.test(code));
const wordsOf = (text: string): string[] => text.match(/[\w$-]+/g) ?? [];

/** Which other files does a file need? */
function usedBy(user: Source, all: readonly Source[]): Source[] {
  const others = all.filter((other) => other !== user);
  if (isC(user)) {
    const isIncluded = (file: Source): boolean =>
      all.some(({ text }) =>
        text.toLowerCase().includes(`include "${posix.basename(file.path).toLowerCase()}"`),
      );
    return others.filter((other) => isC(other) && !hasMain(other) && !isIncluded(other));
  }
  const alike = others.filter((other) => other.language === user.language);
  if (isScript(user)) {
    const imports = user.text.match(/^[ \t]*(import|from|\} from)\b.*|require\(.*/gm) ?? [];
    const names = new Set(wordsOf(imports.join(" ")));
    return alike.filter((other) => names.has(stem(other)));
  }
  if (user.language === "csharp") return alike.filter((other) => !hasMain(other));
  const types = ({ code }: Source): string[] =>
    code.match(/(?<=\b(?:class|interface|enum|record)\s{1,9})[\w$]+/g) ?? [];
  const names = new Set(user.code.match(/[\w$]+/g));
  for (const own of types(user)) names.delete(own);
  return alike.filter((other) => types(other).some((name) => names.has(name)));
}

/** A program is its main file, and then each file that it needs. */
function programFrom(main: Source, all: readonly Source[]): Source[] {
  const files = new Set([main]);
  if (isC(main)) return [main, ...usedBy(main, all)];
  for (const file of files) for (const used of usedBy(file, all)) files.add(used);
  return [...files];
}

/** The likeliest programs. More than one means that there is no telling. */
export function findPrograms(all: readonly Source[]): Source[][] {
  // A lone file with no main function still goes to the compiler, which says what is wrong.
  const mains = all.filter((source) => all.length === 1 || isScript(source) || hasMain(source));
  const distinct = mains.filter((main) => mains.find(({ text }) => text === main.text) === main);
  let programs = distinct.map((main) => programFrom(main, all));
  const signs: ((files: Source[]) => boolean)[] = [
    ([main]) => !/(^|[/_.-])[Tt]ests?([/_.A-Z-])|Tests?\./.test(main.path),
    (files) => files.some(({ code }) => READS_INPUT.test(code)),
    (files) => files.some(({ text }) => /fermi|bagel/i.test(text)),
    ([main]) => !programs.some((other) => other.indexOf(main) > 0),
    // JavaScript beside TypeScript was compiled from it.
    ([main]) => main.language === "typescript",
    ([main]) => /^(_*main_*|index)$/i.test(stem(main)),
  ];
  for (const sign of signs) if (programs.some(sign)) programs = programs.filter(sign);
  return programs;
}
