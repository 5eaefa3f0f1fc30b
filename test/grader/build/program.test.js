import { describe, expect, test } from "vitest";
import { PROGRAM } from "../../support/program.js";
import { dialogue, prepared, say, submission } from "../../support/running.js";
import { hasLanguage } from "../../support/skipped.js";

const PYTHON = 'print("got", input("Guess: "))\n';
const NODE = `const keys = require("readline").createInterface(process.stdin, process.stdout);\n`;
const JAVA = `public static void main(String[] args) { System.out.print("Guess: ");
  System.out.println("got " + new java.util.Scanner(System.in).nextLine()); }`;
const C = `#include <stdio.h>\nint ask(void) { int n; printf("Guess: "); scanf("%d", &n); return n; }\n`;
const C_MAIN = 'int main() { printf("got %d\\n", ask()); }';
const ONE_GUESS = [
  { text: "Guess: ", state: "waiting" },
  { text: "got 123\n", state: "ended" },
];

describe("finding and building", () => {
  test.for([
    ["python", "CRLF, in a folder", { "a b/c/game.py": PYTHON.replace("\n", "\r\n") }],
    [
      "python",
      "beside a test",
      { "z.py": "import ask", "ask.py": PYTHON, "test_z.py": "import z" },
    ],
    [
      "javascript",
      "with prompt-sync, which was not handed in",
      { "a.js": 'console.log("got", require("prompt-sync")({ sigint: true })("Guess: "))' },
    ],
    [
      "typescript",
      "with prompt-sync",
      { "a.ts": 'import ask from "prompt-sync";\nconsole.log("got", ask()("Guess: "))' },
    ],
    ["python", "with a line editor", { "a.py": `import readline\n${PYTHON}` }],
    ["java", "in a renamed file", { "Game-1.java": `\ufeffpublic class Game { ${JAVA} }` }],
    [
      "java",
      "in a package, beside a broken file",
      {
        "src/a/b/Run.java": `package a.b; public class Run { class Inner {} Part part; ${JAVA} }`,
        "src/a/b/Parts.java": "package a.b; class Part {}",
        "src/a/b/Old.java": "class Old { oops }",
      },
    ],
    [
      "c",
      "in two files",
      {
        "ask.c": C,
        "z.c": '#include <stdio.h>\nint ask(void); int main() { printf("got %d\\n", ask()); }',
      },
    ],
    [
      "cpp",
      "that includes a source",
      { "ask.cpp": C, "z.cpp": '#include "ask.cpp"\nint main() { printf("got %d\\n", ask()); }' },
    ],
    ["cpp", "in UTF-16", { "a.cpp": Buffer.from(`\ufeff${C}${C_MAIN}`, "utf16le") }],
    [
      "cpp",
      "from Visual Studio",
      {
        "Game.h": "int ask();",
        "a.cpp": `#include "stdafx.h"\n#include <Windows.h>\n#include <SDKDDKVer.h>\n#include "game.h"
          int ask() { int n; printf_s("Guess: "); scanf_s("%d", &n); fflush(stdin); return n; }
          void _tmain(int argc, _TCHAR* argv[]) {
            char digits[9], word[9], line[20]; FILE* file; fopen_s(&file, "x", "w"); Sleep(9000);
            SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
            itoa(ask() * (int)pow(1, 2), digits, 10); strcpy_s(word, "got");
            sprintf_s(line, "%s %s", word, digits); puts(line); return; }`,
      },
    ],
    [
      "c",
      "from Code::Blocks, key by key",
      {
        "a.c": `#include <stdio.h>\n#include <conio.h>\nvoid main() { char keys[9] = "", copy[9]; int n = 0;
          printf("Guess: "); while ((keys[n] = getch()) != 13) n++; keys[n] = 0;
          strcpy_s(copy, 9, keys); printf_s("got %s\\n", copy); exit(0); }`,
      },
    ],
    [
      "cpp",
      "in an older standard",
      {
        "a.cpp": `#include <iostream>\nvoid ask(char text[]) { std::cout << "Guess: "; std::cin >> text; }
          int main() { char text[9]; ask(text); std::cout << "got " << text << "\\n"; }`,
      },
    ],
    [
      "csharp",
      "in two files, with no using",
      {
        "Program.cs":
          'class Program { static void Main() { Console.WriteLine("got " + Keys.Ask()); } }',
        "Keys.cs":
          'class Keys { public static string Ask() { Console.Write("Guess: "); return Console.ReadLine(); } }',
      },
    ],
    [
      "typescript",
      "in two files, with await",
      {
        "main.ts": 'import { ask, Word } from "./ask";\nconsole.log(Word.Got, await ask());',
        "ask.ts": `import * as readline from "node:readline/promises";\nexport enum Word { Got = "got" }
          export async function ask(): Promise<string> { const keys = readline.createInterface(process.stdin, process.stdout);
            try { return await keys.question("Guess: "); } finally { keys.close(); } }`,
      },
    ],
    [
      "javascript",
      "with readline",
      {
        "a.js": `${NODE}keys.question("Guess: ", (n) => { console.log("got", n); keys.close(); });`,
      },
    ],
  ])("%s, %s", async ([language, , files], { skip }) => {
    skip(!hasLanguage(language));
    expect(await dialogue(submission(files), ["123"])).toEqual(ONE_GUESS);
  });

  test.for(
    [
      ["python", { "a.py": "if 1\n  pass" }, "unbuilt", "SyntaxError"],
      ["python", { "a.py": 'print("a")\nprint("b")\nprint "c"' }, "unbuilt", "line 3"],
      ["python", { "a.py": 'print "Guess"' }, "unavailable", "Python 2"],
      ["python", { "a.py": "raw_input()" }, "unavailable", "Python 2"],
      ["python", { "a.py": "import no_such_module" }, "unavailable", "module no_such_module"],
      ["python", { "a.py": PYTHON, "b.py": `${PYTHON}#` }, "unavailable", "a.py, b.py"],
      ["java", { "A.java": `class A { ${JAVA} int }` }, "unbuilt", '"A.java:2'],
      [
        "java",
        { "A.java": `import no.such.B; class A { ${JAVA} }` },
        "unavailable",
        "package no.such",
      ],
      ["c", { "a.c": "int main() { oops }" }, "unbuilt", "a.c:1"],
      [
        "c",
        { "a.c": "#include <graphics.h>\nint main() {}" },
        "unavailable",
        "header <graphics.h>",
      ],
      [
        "cpp",
        { "a.cpp": "#include <windows.h>\nint main() { PlaySound(); }" },
        "unavailable",
        "PlaySound",
      ],
      ["cpp", { "a.cpp": '#include "pch.h"\nint main() { scanf_s("") }' }, "unbuilt", "expected"],
      ["csharp", { "a.cs": "class A { static void Main() { oops++; } }" }, "unbuilt", "oops"],
      ["typescript", { "a.ts": "let x: = 1" }, "unbuilt", "a.ts"],
      ["javascript", { "a.js": "let let" }, "unbuilt", "SyntaxError"],
      ["javascript", { "a.js": 'require("chalk")' }, "unavailable", "package chalk"],
      ["javascript", { "a.js": 'alert(prompt("Guess"))' }, "unavailable", "web page"],
      ["javascript", { "a.txt": "" }, "unavailable", "no program"],
      ["javascript", { "a.js": Buffer.alloc(51 * 2 ** 20) }, "unavailable", "too large"],
    ].map(([language, files, kind, words]) => ({ language, files, kind, words })),
  )("$language is $kind: $words", async ({ language, files, kind, words }, { skip }) => {
    skip(!hasLanguage(language));
    const program = await dialogue(submission(files), []);
    expect(program.kind).toBe(kind);
    expect(JSON.stringify(program)).toContain(words);
  });

  // With a toolchain that is new enough, these simply run.
  test.for([
    ["python", { "a.py": 'print(f"{", ".join(["a"])}")' }, "Python 3.12"],
    ["python", { "a.py": 'd = {"a": 1}\nprint(f"{d["a"]}")' }, "Python 3.12"],
    ["python", { "a.py": "type Guess = str" }, "Python 3.12"],
    ["java", { "A.java": 'void main() { IO.println("a"); }' }, "Java 25"],
    [
      "java",
      { "A.java": `class A { ${JAVA} int n = java.util.List.of(1).getFirst(); }` },
      "Java 21",
    ],
    ["csharp", { "a.cs": "string? line = Console.ReadLine();" }, ".NET SDK"],
    ["cpp", { "a.cpp": '#include <print>\nint main() { std::println("a"); }' }, "newer C++"],
  ])(
    "%s that needs a newer version is never the student's fail (%#)",
    async ([language, files, words], { skip }) => {
      skip(!hasLanguage(language));
      const program = await prepared(submission(files), async (one) => one);
      if (program.kind === "ready") expect(program.command).not.toBe("");
      else
        expect(program).toMatchObject({
          kind: "unavailable",
          reason: expect.stringContaining(words),
        });
    },
  );

  test("a command may name a program outside the copy", async () => {
    const command = `node '${PROGRAM}' --secret 451 --file out.txt`;
    const [, clue] = await dialogue(submission({}), ["879"], { command });
    expect(clue).toEqual({ text: expect.stringContaining("Bagel"), state: "waiting" });
  });

  test("each run has a fresh copy, and reports only what it wrote", async () => {
    const path = submission({ "old.txt": "a\n", "same.txt": "b\n" });
    async function twice(program) {
      for (const _ of [1, 2]) {
        const terminal = await program.start();
        await say(terminal);
        expect(Object.fromEntries(await terminal.files())).toEqual({
          "old.txt": "a\nc\n",
          "d/e": "f\n",
        });
      }
    }
    await prepared(path, twice, { command: "echo c >> old.txt; mkdir d; echo f > d/e" });
  });
});

describe.skipIf(!hasLanguage("python"))("talking", () => {
  const python = (text) => submission({ "a.py": `import sys, time\n${text}` });

  test.each([true, false])(
    "each answer is whole, and its own (with /proc: %s)",
    async (usesProc) => {
      const lines = Array.from({ length: usesProc ? 300 : 5 }, (_, n) => `${n}`);
      const path = python('while True: print((input("> ") + "\\n") * 900, end="")');
      const [, ...outputs] = await dialogue(path, lines, usesProc ? {} : { usesProc });
      expect(outputs.map(({ text }) => text)).toEqual(
        lines.map((n) => `${`${n}\n`.repeat(900)}> `),
      );
    },
  );

  test.runIf(process.platform === "linux").each([
    ["a.py", 'import time\ninput()\nprint("Hm: ", end="", flush=True)\ntime.sleep(1)\ninput("ok")'],
    [
      "a.js",
      `${NODE}keys.on("line", () => { process.stdout.write("Hm: "); setTimeout(() => process.stdout.write("ok"), 900); });`,
    ],
  ])("a pause in %s is no question", async (name, text) => {
    const [, answer] = await dialogue(submission({ [name]: text }), ["1"]);
    expect(answer).toEqual({ text: "Hm: ok", state: "waiting" });
  });

  test.each([
    ["colours", String.raw`print("\x1b[31mPico\x1b[0m")`, "Pico\n> "],
    ["a space sent as a cursor move", String.raw`print("Pico\x1b[1CFermi")`, "Pico Fermi\n> "],
    ["a line that is drawn again", String.raw`print("wait\rPico")`, "Pico\n> "],
    ["a cleared screen", String.raw`print("Pico\n\x1b[H\x1b[2J\x1b[3JNew")`, "Pico\nNew\n> "],
    [
      "a query of the cursor",
      String.raw`import os, tty; tty.setcbreak(0); os.write(1, b"\x1b[6n"); print(os.read(0, 9)[2:].decode())`,
      "2;1R\n> ",
    ],
  ])("the screen is read through %s", async (_, code, text) => {
    const [, answer] = await dialogue(python(`input("> ")\n${code}\ninput("> ")`), ["1"]);
    expect(answer).toEqual({ text, state: "waiting" });
  });

  test.runIf(process.platform === "linux")("a silent endless loop is busy", async () => {
    const [, answer] = await dialogue(python("input()\nwhile True: pass"), ["1"]);
    expect(answer.state).toBe("busy");
  });

  test.each([
    ["sys.exit(3)", "ended"],
    ["1 / 0", "crashed"],
    ["import os; os.abort()", "crashed"],
    ["while True: print(1)", "flooding"],
  ])("%s is %s", async (text, state) => {
    const [first, second] = await dialogue(python(text), ["1"]);
    expect(first.state).toBe(state);
    expect(first.text.length).toBeLessThan(200_000);
    expect(second).toEqual({ text: "", state });
  });
});
