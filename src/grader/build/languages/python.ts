import { basename, dirname } from "node:path";
import { ask } from "../../sandbox/tools.js";
import { type Features, missing, missingIn, newerVersion, type Toolchain } from "../toolchain.js";

// Compiles without running. An import inside a function or a "try" may never be needed.
const CHECK_SYNTAX_AND_IMPORTS = `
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

/** By minor version. They are matched against the error message, which quotes the line. */
const FEATURES: Features = [
  [8, /:=/],
  [10, /^\s*match\s.*:\s*$/m],
  [11, /except\s*\*/],
  // An f-string that reuses its own quotes, or has a backslash, inside the braces.
  [12, /\bf(["'])(?:(?!\1).)*\{(?:(?!\1)[^}])*(?:\1|\\).*\}|^\s*type \w+.*=|(?:def|class) \w+\[/m],
  [12, /\bf(["']).*\{[^}"']*$/m],
  [14, /\bt["']|multiple exception types must be parenthesized/],
];

export const python: Toolchain = ({ files, toolbox }) => {
  const tool = toolbox.find("python3", "python", "py");
  if (!tool) return missing("Python 3 (python3)");
  const code = files.map((file) => file.code).join("\n");
  const python2 = "It is written in Python 2, and only Python 3 is supported.";
  if (/\braw_input\s*\(/.test(code) && !/(?<!raw_)\binput\b/.test(code)) return python2;
  const count = (pattern: RegExp): number => code.match(pattern)?.length ?? 0;
  const [main] = files;

  function environmentProblem(output: string): string | null {
    // One print without brackets among many is a slip in Python 3.
    const printsTheOldWay = count(/\bprint\b/g) >= 2 * count(/\bprint ?\(/g);
    if (output.includes("Missing parentheses in call to 'print'") && printsTheOldWay)
      return python2;
    const installed = Number(
      ask(tool?.path ?? "", "-I", "-c", "import sys; print(sys.version_info[1])"),
    );
    const needed = output.includes("SyntaxError")
      ? newerVersion(FEATURES, output, installed)
      : undefined;
    return needed
      ? missing(`Python 3.${needed} or later`)
      : missingIn(output, /^No module named (\S+)/m, "Python module");
  }

  return {
    tools: [tool],
    attempts: [
      [tool.path, "-I", "-c", CHECK_SYNTAX_AND_IMPORTS, ...files.map((file) => file.path)],
    ],
    run: [tool.path, `./${basename(main.path)}`],
    shown: `python3 ${main.path}`,
    start: dirname(main.path),
    environmentProblem,
  };
};
