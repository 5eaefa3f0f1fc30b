// How a program in each language is built and started.
import { mkdirSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join, posix } from "node:path";
import { list } from "../sandbox/folders.js";
import { findTool, type Tool } from "../sandbox/tools.js";
import { type Language, type Source, stem } from "./sources.js";

export interface BuildPlan {
  readonly tools: readonly Tool[];
  readonly build: readonly string[];
  readonly run: readonly string[];
  /** The command as a person would type it. */
  readonly shown: string;
  /** The working folder, within the submission. */
  readonly start: string;
  /** Why a failed build is not the student's fault, if it is not. */
  environmentProblem(output: string): string | null;
}

interface BuildInput {
  /** The main file comes first. */
  readonly files: readonly Source[];
  readonly copy: string;
  /** A folder for what the compiler makes. */
  readonly built: string;
}

/** A recipe, or the reason why the program cannot be run here. */
type Toolchain = (work: BuildInput) => BuildPlan | string;

const missing = (what: string): string => `It needs ${what}, which is not installed here.`;

function missingIn(output: string, pattern: RegExp, kind: string): string | null {
  const name = pattern.exec(output)?.[1];
  return name === undefined ? null : missing(`the ${kind} ${name}`);
}

// Compiles without running. An import inside a function or a "try" may never be needed.
const CHECK_PYTHON = `
import ast, importlib.util, os, sys
sys.tracebacklimit = 0
own = {os.path.splitext(name)[0] for _, folders, files in os.walk(os.environ["HOME"]) for name in folders + files}
for path in sys.argv[1:]:
    text = open(path, "rb").read()
    compile(text, path, "exec")
    for node in ast.parse(text).body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.level == 0:
            names = [node.module]
        for name in (name.split(".")[0] for name in names):
            if name not in own and importlib.util.find_spec(name) is None:
                sys.exit("No module named " + name)
`;

const python: Toolchain = ({ files }) => {
  const tool = findTool("python3", "python", "py");
  if (!tool) return missing("Python 3 (python3)");
  const code = files.map((file) => file.code).join("\n");
  const python2 = "It is written in Python 2, and only Python 3 is supported.";
  const asksTheOldWay = /\braw_input\s*\(/.test(code) && !/(?<!raw_)\binput\b/.test(code);
  if (asksTheOldWay) return python2;
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  // One print without brackets among many is a slip in Python 3.
  const printsTheOldWay = count(/\bprint\b/g) >= 2 * count(/\bprint ?\(/g);
  const [main] = files;
  return {
    tools: [tool],
    build: [tool.path, "-I", "-c", CHECK_PYTHON, ...files.map((file) => file.path)],
    run: [tool.path, `./${basename(main.path)}`],
    shown: `python3 ${main.path}`,
    start: dirname(main.path),
    environmentProblem: (output) =>
      output.includes("Missing parentheses in call to 'print'") && printsTheOldWay
        ? python2
        : missingIn(output, /^No module named (\S+)/m, "Python module"),
  };
};

const javascript: Toolchain = ({ files, copy }) => {
  const tool = findTool("node");
  if (!tool) return missing("Node");
  const text = files.map((file) => file.text).join("\n");
  const paths = [...(list(copy)?.keys() ?? [])];
  const imports =
    /^(?![ \t]*(?:\/\/|\*)).*?(?:\brequire\(|(?:\bimport\b.*|\}) from )["']([\w@][^"']*)["']/gm;
  const absent = [...text.matchAll(imports)]
    .map((match) => match[1])
    .find(
      (name) =>
        !isBuiltin(name) &&
        !paths.some((path) => path.endsWith(`node_modules/${name.split("/")[0]}`)),
    );
  if (absent) return missing(`the package ${absent}`);
  const code = files.map((file) => file.code).join("\n");
  if (/\b(document\.|alert\(|prompt\()/.test(code) && !/\b(require|import|process)\b/.test(code))
    return "It is written for a web page, and not for a terminal.";
  const [main] = files;
  return {
    tools: [tool],
    build: [tool.path, "--check", `./${main.path}`],
    // The memory reducer's timer would look like a pause in the game.
    run: [tool.path, "--no-memory-reducer", `./${basename(main.path)}`],
    shown: `node ${main.path}`,
    start: dirname(main.path),
    environmentProblem: () => null,
  };
};

const QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"];

/** The classes that are not inside another, and the one among them with the main method. */
function outerClasses({ code }: Source): { publicName?: string; mainName?: string } {
  const parts =
    /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+){0,2})?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;
  let depth = 0;
  let current: string | undefined;
  let publicName: string | undefined;
  let mainName: string | undefined;
  for (const [part, isPublic, name] of code.matchAll(parts)) {
    if (part === "{") depth++;
    else if (part === "}") depth--;
    else if (name === undefined) mainName ??= current;
    else if (depth === 0) {
      current = name;
      if (isPublic) publicName ??= name;
    }
  }
  return { publicName, mainName };
}

const java: Toolchain = ({ files, built }) => {
  const [compiler, tool] = [findTool("javac"), findTool("java")];
  if (!compiler || !tool) return missing("a Java development kit (javac)");
  // Java insists that a file is named after its public class, but downloads get renamed.
  const renamed = files.map((file, index) => {
    const path = join(
      built,
      `source-${index}`,
      `${outerClasses(file).publicName ?? stem(file)}.java`,
    );
    mkdirSync(dirname(path));
    writeFileSync(path, file.text);
    return path;
  });
  const [main] = files;
  const home = /\bpackage\s+([\w.]+)\s*;/.exec(main.code)?.[1];
  const name = [home, outerClasses(main).mainName ?? stem(main)].filter(Boolean).join(".");
  const flags = [
    ...QUICK_JAVA.map((flag) => `-J${flag}`),
    "-proc:none",
    "-nowarn",
    "-encoding",
    "UTF-8",
  ];
  return {
    tools: [compiler, tool],
    build: [compiler.path, ...flags, "-d", built, ...renamed],
    run: [tool.path, ...QUICK_JAVA, "-Xshare:auto", "-cp", built, name],
    shown: `java ${name}`,
    start: ".",
    environmentProblem: (output) =>
      /preview feature|not supported in -source/.test(output) ||
      /^(?![\s\S]*\bstatic\s[\w\s]{0,30}\bmain\b)[\s\S]*\bvoid\s+main\b/.test(main.code)
        ? missing("a newer Java")
        : missingIn(output, /package (?!java\.)([\w.]+) does not exist\s+import /, "Java package"),
  };
};

function compiled(what: string, names: string[], flags: string[]): Toolchain {
  return ({ files, built }) => {
    const tool = findTool(...names);
    if (!tool) return missing(`${what} (${names[0]})`);
    const program = join(built, "program.exe");
    const paths = files.map((file) => `./${file.path}`);
    const start = posix.dirname(files[0].path);
    const headers = [".", "include", `${start}/../include`].map((folder) => `-I./${folder}`);
    return {
      tools: [tool],
      build: [tool.path, ...flags, "-w", "-pthread", ...headers, ...paths, "-o", program, "-lm"],
      run: [program],
      shown: `${names[0]} ${files.map((file) => file.path).join(" ")} && ./a.out`,
      start,
      environmentProblem: (output) =>
        missingIn(output, /(?:No such file|not found).*\n.*#\s*include\s*(<.+?>)/, "header") ??
        missingIn(
          output,
          /\b(scanf_s|gets_s|fopen_s|strcpy_s)\b.*(?:not declared|$)/m,
          "Microsoft function",
        ),
    };
  };
}

export const TOOLCHAINS: Readonly<Record<Language, Toolchain>> = {
  python,
  javascript,
  java,
  c: compiled("a C compiler", ["gcc", "cc", "clang"], ["-std=gnu17", "-fcommon"]),
  cpp: compiled("a C++ compiler", ["g++", "c++", "clang++"], ["-std=gnu++2a"]),
};
