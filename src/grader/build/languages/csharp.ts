// C#, with the .NET SDK if it is installed, and otherwise with Mono.
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ignoreErrors } from "../../sandbox/folders.js";
import type { Tool } from "../../sandbox/tools.js";
import { type BuildInput, type BuildPlan, missing, type Toolchain } from "../toolchain.js";

/** A project made since .NET 6 has these without saying so. */
const IMPLICIT_USINGS = [
  "",
  ".Collections.Generic",
  ".IO",
  ".Linq",
  ".Threading",
  ".Threading.Tasks",
];
const DOTNET_SETTINGS = {
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_GCHeapHardLimit: "10000000", // 256 MB, in hexadecimal.
  DOTNET_EnableDiagnostics: "0",
  DOTNET_EnableWriteXorExecute: "0", // It maps a file that is far over our limit on size.
};
const WINDOWS_OR_PACKAGE = /CS02(34|46).*['`](Forms|Windows|Newtonsoft|Spectre)'/;

export const csharp: Toolchain = (input) => {
  const { toolbox } = input;
  const [dotnet, compiler, mono] = ["dotnet", "mcs", "mono"].map((name) => toolbox.find(name));
  const plan = dotnet && ignoreErrors(() => withDotnet(input, dotnet));
  if (plan) return plan;
  return compiler && mono
    ? withMono(input, compiler, mono)
    : missing("the .NET SDK (dotnet) or Mono (mcs)");
};

/** Calls the compiler directly, because "dotnet build" is slow and wants the network. */
function withDotnet({ files, built }: BuildInput, dotnet: Tool): BuildPlan {
  const root = dirname(dotnet.path);
  const newestIn = (folder: string): string =>
    readdirSync(join(root, folder))
      .sort(new Intl.Collator("en", { numeric: true }).compare)
      .at(-1) ?? "";
  const pack = "packs/Microsoft.NETCore.App.Ref";
  const [major] = newestIn(pack).split(".");
  const libraries = join(root, pack, newestIn(pack), "ref", `net${major}.0`);
  const references = readdirSync(libraries).filter((name) => name.endsWith(".dll"));
  const [program, usings, settings] = [
    "program.dll",
    "usings.cs",
    "program.runtimeconfig.json",
  ].map((name) => join(built, name));
  writeFileSync(usings, IMPLICIT_USINGS.map((name) => `global using System${name};\n`).join(""));
  writeFileSync(
    settings,
    JSON.stringify({
      runtimeOptions: { framework: { name: "Microsoft.NETCore.App", version: `${major}.0.0` } },
    }),
  );
  const compile = [
    dotnet.path,
    join(root, "sdk", newestIn("sdk"), "Roslyn/bincore/csc.dll"),
    ...["-nologo", "-warn:0", `-out:${program}`, `-lib:${libraries}`, `-r:${references}`],
    ...files.map(({ path }) => `./${path}`),
  ];
  return {
    tools: [{ path: dotnet.path, needs: [root], env: DOTNET_SETTINGS }],
    attempts: [[...compile, usings], compile],
    run: [dotnet.path, program],
    shown: "dotnet run",
    start: ".",
    environmentProblem(output): string | null {
      if (/CS(8652|8936|9058|9202|9260)/.test(output)) return missing("a newer .NET SDK");
      return WINDOWS_OR_PACKAGE.test(output) ? missing("Windows or a package") : null;
    },
  };
}

function withMono({ files, built }: BuildInput, compiler: Tool, mono: Tool): BuildPlan {
  const program = join(built, "program.exe");
  const paths = files.map(({ path }) => path);
  // Mono has no implicit usings. They go on the first line, so that errors keep their line numbers.
  const withUsings = files.map(({ text }, index) => {
    const path = join(built, `${index}.cs`);
    writeFileSync(path, IMPLICIT_USINGS.map((name) => `using System${name}; `).join("") + text);
    return path;
  });
  const compile = [compiler.path, "-warn:0", "-langversion:latest", `-out:${program}`];
  return {
    tools: [compiler, mono],
    attempts: [
      [...compile, ...paths.map((path) => `./${path}`)],
      [...compile, ...withUsings],
    ],
    run: [mono.path, program],
    shown: `mcs ${paths.join(" ")} && mono program.exe`,
    start: ".",
    // Mono knows only C# 7, so only a misspelt variable is sure to be the student's fault.
    environmentProblem: (output) =>
      /CS0103: The name `[a-z]/.test(output)
        ? null
        : "Mono could not compile it, and it may be written in a newer C#. Install the .NET SDK (dotnet), and run this again.",
  };
}
