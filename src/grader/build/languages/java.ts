import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask } from "../../sandbox/tools.js";
import { type Source, stem } from "../sources.js";
import { type Features, missing, missingIn, newerVersion, type Toolchain } from "../toolchain.js";

const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"];
const INSTANCE_MAIN = /^(?![\s\S]*\bstatic\s[\w\s]{0,30}\bmain\s*\(\s*\w)[\s\S]*\bvoid\s+main\s*\(/;

const FEATURES: Features = [
  [11, /\bvar \w|\.(isBlank|strip|repeat|readString|writeString)\(|\b(List|Set|Map|Path)\.of\(/],
  [14, /\b(case\b[^:;\n]*|default\s*)->|\bcase [^:;\n]*,|\byield\b/],
  [15, /"""|\.formatted\(/],
  [16, /\brecord\s+\w+\s*[(<]|instanceof \w+ \w+|\)\s*\.toList\(\)/],
  [17, /\.next(Int|Long|Double)\([^(),]+,|RandomGenerator|\bsealed\b/],
  [
    21,
    /\.((get|add|remove)(First|Last)|reversed)\(|Math\.clamp|\bcase (null\b|[A-Z]\w* \w+)|Duration\.of\w+\(.*\)\)/,
  ],
  [22, /[\s(]_\s*[),=:]/],
  [25, /\bIO\.(print|readln)|import module /],
  [25, INSTANCE_MAIN],
];

/** The public top-level class, and the top-level class that has the main method. */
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

export const java: Toolchain = ({ files, built, toolbox }) => {
  const [compiler, runtime] = [toolbox.find("javac"), toolbox.find("java")];
  if (!compiler || !runtime) return missing("a Java development kit (javac)");
  const [main] = files;
  const installed = (): number =>
    Number(/(?:1\.)?(\d+)/.exec(ask(compiler.path, "-version"))?.[1] ?? 8);
  // An older Java compiles such a main method, and then cannot start it.
  if (INSTANCE_MAIN.test(main.code) && installed() < 25) return missing("Java 25 or later");
  if (files.some(({ code }) => /\bJOptionPane\b|\bJFrame\b/.test(code)))
    return "It opens windows, and I can only play in a terminal.";

  // Java insists that a file is named after its public class, but downloads get renamed.
  const renamed = files.map((file, index) => {
    const name = outerClasses(file).publicName ?? stem(file);
    const path = join(built, `source-${index}`, `${name}.java`);
    mkdirSync(dirname(path));
    writeFileSync(path, file.text);
    return path;
  });
  const packageName = /\bpackage\s+([\w.]+)\s*;/.exec(main.code)?.[1];
  const name = [packageName, outerClasses(main).mainName ?? stem(main)].filter(Boolean).join(".");
  const flags = [
    ...QUICK_START.map((flag) => `-J${flag}`),
    "-proc:none",
    "-nowarn",
    "-encoding",
    "UTF-8",
  ];
  return {
    tools: [compiler, runtime],
    attempts: [[compiler.path, ...flags, "-d", built, ...renamed]],
    run: [runtime.path, ...QUICK_START, "-Xshare:auto", "-cp", built, name],
    shown: `java ${name}`,
    start: ".",
    environmentProblem(output): string | null {
      // The compiler quotes the lines that it refuses.
      const needed = newerVersion(FEATURES, output, installed());
      if (needed) return missing(`Java ${needed} or later`);
      if (/preview feature|not supported in -source/.test(output)) return missing("a newer Java");
      return missingIn(
        output,
        /package (?!java\.)([\w.]+) does not exist\s+import /,
        "Java package",
      );
    },
  };
};
