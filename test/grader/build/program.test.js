import { describe, expect, test } from "vitest";
import { PROGRAM } from "../../support/program.js";
import { dialogue, prepared, say, submission } from "../../support/running.js";
import { hasLanguage } from "../../support/skipped.js";

const PYTHON = 'print("got", input("Guess: "))\n';
const NODE = `const keys = require("readline").createInterface(process.stdin, process.stdout);\n`;
const JAVA = `public static void main(String[] args) { System.out.print("Guess: ");
  System.out.println("got " + new java.util.Scanner(System.in).nextLine()); }`;
const C = `#include <stdio.h>\nint ask(void) { int n; printf("Guess: "); scanf("%d", &n); return n; }\n`;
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
      ["c", { "a.c": "#include <conio.h>\nint main() {}" }, "unavailable", "header <conio.h>"],
      ["javascript", { "a.js": "let let" }, "unbuilt", "SyntaxError"],
      ["javascript", { "a.js": 'require("prompt-sync")' }, "unavailable", "package prompt-sync"],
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

  test("the wait can end early", async () => {
    const early = async (program) =>
      (await program.start()).talk(null, (text) => text.includes("won"));
    const output = await prepared(
      python('print("won", end="", flush=True)\ntime.sleep(99)'),
      early,
    );
    expect(output).toEqual({ text: "won", state: "waiting" });
  });

  test.each([
    ["sys.exit(3)", "crashed"],
    ["import os; os.abort()", "crashed"],
    ["while True: print(1)", "flooding"],
    ["time.sleep(99)", "busy"],
  ])("%s is %s", async (text, state) => {
    const [first, second] = await dialogue(python(text), ["1"]);
    expect(first.state).toBe(state);
    expect(first.text.length).toBeLessThan(200_000);
    expect(second).toEqual({ text: "", state });
  });
});
