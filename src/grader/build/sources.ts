// Finds the program among the files of a submission.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { decodeText, list } from "../sandbox/folders.js";

const HASH_COMMENTS_AND_STRINGS =
  /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const SLASH_COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** A script has no main function, and names the files that it uses in its imports. */
const LANGUAGES = {
  python: { extension: /\.py$/i, isScript: true, notCode: HASH_COMMENTS_AND_STRINGS },
  java: { extension: /\.java$/i, isScript: false, notCode: SLASH_COMMENTS_AND_STRINGS },
  c: { extension: /\.c$/, isScript: false, notCode: SLASH_COMMENTS_AND_STRINGS },
  cpp: {
    extension: /\.(cpp|CPP|cc|cxx|c\+\+|C)$/,
    isScript: false,
    notCode: SLASH_COMMENTS_AND_STRINGS,
  },
  csharp: { extension: /\.cs$/i, isScript: false, notCode: SLASH_COMMENTS_AND_STRINGS },
  javascript: { extension: /\.[cm]?js$/i, isScript: true, notCode: SLASH_COMMENTS_AND_STRINGS },
  typescript: {
    extension: /(?<!\.d)\.[cm]?ts$/i,
    isScript: true,
    notCode: SLASH_COMMENTS_AND_STRINGS,
  },
};

export type Language = keyof typeof LANGUAGES;

export interface Source {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
  /** The text without comments, and with its strings emptied. */
  readonly code: string;
}

const LONGEST_SOURCE = 1_000_000;
const READS_INPUT =
  /input|stdin|System\.(in|console)|scanf|gets|getc|getline|\bcin\b|readline|prompt|Read(Line|Key)|readSync/;

/** As UTF-8 with plain newlines, however it was saved. */
export function readText(path: string): string {
  return decodeText(readFileSync(path)).replace(/\r\n?/g, "\n");
}

export function readSources(folder: string): Source[] {
  return [...(list(folder) ?? [])].flatMap(([path, stats]) => {
    const language = (Object.keys(LANGUAGES) as Language[]).find((name) =>
      LANGUAGES[name].extension.test(path),
    );
    const isOwn = !/(^|\/)(node_modules|CMakeFiles|obj|Properties)\//.test(path);
    if (!language || !isOwn || !stats.isFile() || stats.size > LONGEST_SOURCE) return [];
    const text = readText(join(folder, path));
    const code = text.replace(LANGUAGES[language].notCode, " ");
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
const isScript = ({ language }: Source): boolean => LANGUAGES[language].isScript;
/** In C#, statements outside any class serve as the main function. */
const hasMain = ({ code, language }: Source): boolean =>
  /\b(_?[tw]?main|Main)\s*\([^()]*\)[\w\s,.]*(\{|=>)/.test(code) ||
  (language === "csharp" &&
    /^(?!using|namespace|global|public|internal|enum|record|class)\w.*;\s*$/m.test(code));
const wordsOf = (text: string): string[] => text.match(/[\w$-]+/g) ?? [];

/** "old" is a word of "old/game.py" and of "GameOld.java", but not of "golden.py". */
function hasWordInPath({ path }: Source, words: readonly string[]): boolean {
  const own = path.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  return own.some((word) => words.includes(word.toLowerCase()));
}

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
  const isNoTest = ([main]: Source[]): boolean =>
    !/(^|[/_.-])[Tt]ests?([/_.A-Z-])|Tests?\./.test(main.path);
  const readsInput = (files: Source[]): boolean => files.some(({ code }) => READS_INPUT.test(code));
  const namesClues = (files: Source[]): boolean =>
    files.some(({ text }) => /fermi|bagel/i.test(text));
  const isNoPartOfAnother = ([main]: Source[]): boolean =>
    !programs.some((other) => other.indexOf(main) > 0);
  // JavaScript beside TypeScript was compiled from it.
  const isTypeScript = ([main]: Source[]): boolean => main.language === "typescript";
  const isNoBackup = ([main]: Source[]): boolean =>
    !hasWordInPath(main, ["backup", "bak", "copy", "draft", "old"]);
  const isFinal = ([main]: Source[]): boolean => hasWordInPath(main, ["final"]);
  const isNamedMain = ([main]: Source[]): boolean => /^(_*main_*|index)$/i.test(stem(main));
  for (const sign of [
    isNoTest,
    readsInput,
    namesClues,
    isNoPartOfAnother,
    isTypeScript,
    isNoBackup,
    isFinal,
    isNamedMain,
  ])
    if (programs.some(sign)) programs = programs.filter(sign);
  return programs;
}
