import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sourceParser } from "../../../src/grader/source/parse.js";
import { reviewSource } from "../../../src/grader/source/review.js";
import { TOPIC_NAMES } from "../../../src/grader/source/topics.js";
import { submission } from "../../support/running.js";

const parse = sourceParser("dist/grammars");
const review = (files) => reviewSource(submission(files), 3, parse);
const linesOf = ({ topics }) =>
  Object.fromEntries(
    topics.filter(({ line }) => line !== null).map(({ name, line }) => [name, line]),
  );

/** Each line of a sample ends in a comment that names the topics first used there. */
function expectedLines(text) {
  const pairs = text
    .split("\n")
    .flatMap((line, index) =>
      (line.split("topics: ")[1]?.split(" ") ?? []).map((name) => [name, index + 1]),
    );
  return Object.fromEntries(pairs);
}

const CURLY = `
  a = b + 1; // topics: addition
  a -= 1; // topics: subtraction
  a = b * 2 / 3; // topics: multiplication division
  a %= 2; // topics: modulus
  if (a > 0) {} // topics: if
  else if (b > 0) {} // topics: else-if
  else {} // topics: if-else
  a = a > 0 ? 1 : 2; // topics: conditional-operator
  switch (a) { default: break; } // topics: switch
  do {} while (a > 0); // topics: do-while
  while (a > 0) {} // topics: while
  for (;;) {} // topics: for
  return a; }`;
const FUNCTION = "// topics: function-parameters function-result";

describe("topics", () => {
  test.each(
    Object.entries({
      "a.py": `import sys
print("%d" % 3, "-" * 9, "a" + name + "b", -1)  # for while % / + if
sys.stdout.write(sys.stdin.readline())
def f(a):  # topics: function-parameters function-result
    a += 1 - a * 2  # topics: addition subtraction multiplication
    if a // 2 % 2: pass  # topics: if division modulus
    elif a: pass  # topics: else-if
    else: pass  # topics: if-else
    while a: pass  # topics: while
    return 1 if a else 2  # topics: conditional-operator
with open("x") as file:  # topics: file-open file-close
    print(1, file=file)  # topics: file-write
    for line in file: pass  # topics: for file-read`,
      "a.c": `int main(int count, char **words) { /* for (;;) */
  fgets(line, 9, stdin); fprintf(stderr, "%d / %d", *p, -1);
  FILE *f = fopen("x", "r+"); // topics: file-open
  fgets(line, 9, f); // topics: file-read
  fputs(line, f); // topics: file-write
  fclose(f); return 0; } // topics: file-close
int f(int b) { ${FUNCTION}${CURLY}`,
      "a.cpp": `int main() { cout << "a" + s << 1; cin >> a; getline(cin, s);
  std::ofstream out(name); // topics: file-open
  out << 1 << endl; // topics: file-write
  ifstream in;
  getline(in, s); // topics: file-read
  out.close(); } // topics: file-close
int *f(int b) { ${FUNCTION}${CURLY}`,
      "A.java": `class A { public static void main(String[] args) {
  Scanner keys = new Scanner(System.in); keys.nextLine(); keys.close(); System.out.println("a" + 1);
  PrintWriter out = new PrintWriter(name); // topics: file-open
  out.println(1); // topics: file-write
  try (Scanner in = new Scanner(new File(name))) { // topics: file-close
    in.nextLine(); } } // topics: file-read
int f(int b) { ${FUNCTION}${CURLY} }`,
      "A.cs": `class A { static void Main(string[] args) { Console.WriteLine($"{a}%" + Console.ReadLine());
  var log = new StreamWriter(name); // topics: file-open
  log.WriteLine(1); // topics: file-write
  log.Close(); // topics: file-close
  File.ReadAllText(name); } // topics: file-read
int F(int b) { ${FUNCTION}${CURLY} }`,
      "a.js": `fs.readFileSync(0); process.stdout.write(\`a\` + b); keys.close(); /a+b*/.test(a);
const log = fs.createWriteStream(name); // topics: file-open
log.write("a"); // topics: file-write
log.end(); // topics: file-close
fs.readFileSync(name); // topics: file-read
const f = (b) => { ${FUNCTION}${CURLY}`,
      "a.ts": `fs.appendFileSync(name, "a"); // topics: file-open file-write file-close
fs.readFileSync(name); // topics: file-read
function f(b: number): number { ${FUNCTION}${CURLY}`,
    }),
  )("in %s are found at their first use, and not in text or on the console", async (name, text) => {
    expect(linesOf(await review({ [name]: text }))).toEqual(expectedLines(text));
  });

  test("that the language lacks, or that may be in code that does not parse, are not missing", async () => {
    const statuses = async (files) =>
      Object.fromEntries((await review(files)).topics.map(({ name, status }) => [name, status]));
    expect(await statuses({ "a.py": "x = 1" })).toMatchObject({
      "do-while": "not in language",
      while: "missing",
    });
    expect(await statuses({ "a.c": "int main() { while (1) {} @@ }" })).toMatchObject({
      while: "found",
      for: "unknown",
    });
  });

  test.each([
    ["missing", 'def f():\n    p = ""\n    q = ""\n    p += "Pico"\n    return p + q'],
    ["found", 'def f():\n    p = ""\n    p = int(input())\n    return p + 1'],
    ["found", 'def f():\n    p = ""\ndef g(p):\n    return p + 1'],
  ])("have addition %s in %j", async (status, text) => {
    expect((await review({ "a.py": text })).topics[0]).toMatchObject({ name: "addition", status });
  });

  test("are all in our own one-file game", async () => {
    const found = await review({ "game.ts": readFileSync("examples/first-game.ts") });
    expect(Object.keys(linesOf(found))).toEqual([...TOPIC_NAMES]);
  });
});

describe("functions", () => {
  const PICK = "def a():\n    return random.randint(100, 999)\n";
  const CHECK = "def b(text):\n    return len(text) == 3\n";
  const PLAY = "def main():\n    secret = a()\n    b(input())\n";

  test.each(["game.py", "Game.java", "game.c", "game.cpp", "Game.cs", "game.mjs"])(
    "are found in %s",
    async (name) => {
      const { functions } = await review({ [name]: readFileSync(`test/programs/${name}`) });
      expect(functions.text).toMatch(
        /^\w*(pick|Waehle)\w* .* picks the secret, and \w*(valid|legal|Gueltig|guess)\w* .* checks the input/i,
      );
      expect(functions.result).toBe("pass");
    },
  );

  test("are named with their file and line, whatever they are called", async () => {
    const { functions } = await review({
      "main.cpp": '#include "Jobs.h"\nint main() { int n; cin >> n; y(n); x(); }',
      "jobs.h":
        "const int TOP = 999;\nint digit() { return rand() % 10; }\nint x() { return digit(); }\nbool y(int n) { return n <= TOP; }",
    });
    expect(functions.text).toBe(
      "x (jobs.h, line 3) picks the secret, and y (jobs.h, line 4) checks the input.",
    );
  });

  test.each([
    ["pass", "both", PICK + CHECK + PLAY],
    ["fail", "only one", PICK + PLAY],
    ["fail", "the other in a comment", `${PICK}"""\n${CHECK}"""\n${PLAY}`],
    ["undecided", "one, and code that does not parse", `${PICK}def b(:\n${PLAY})`],
    ["undecided", "a check that is never called", `${PICK + CHECK}a()\ninput()`],
    [
      "undecided",
      "a check only of the secret",
      `${CHECK}def a():\n    b(random.random())\na()\ninput()`,
    ],
    [
      "undecided",
      "one function that does both",
      "def a():\n    random.random()\n    len(input()) == 3\ndef b():\n    print(1)\na()\nb()",
    ],
  ])("%s with %s", async (result, _, text) => {
    expect((await review({ "a.py": text })).functions.result).toBe(result);
  });

  test("that cannot be told apart are listed", async () => {
    const { functions } = await review({ "a.py": `${PICK}def c(): pass\na()\nc()` });
    expect(functions.text).toContain("which checks the input. The candidates are c (a.py, line 3)");
  });
});
