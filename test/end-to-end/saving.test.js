import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE, sandbox } from "../support/program.js";

const GAME = "--secret 308 --file g.txt";
const ADDED = "308\n123: Pico\n";
const BOTH = `${EXAMPLE}\n${ADDED}`;
const crlf = (text) => text.replaceAll("\n", "\r\n");
const utf16 = (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le");

test.each([
  ["a clean record", EXAMPLE, BOTH],
  ["an empty file", "", ADDED],
  ["no last newline", EXAMPLE.trimEnd(), BOTH],
  ["an empty line at the end", `${EXAMPLE}\n`, BOTH],
  ["CRLF", crlf(EXAMPLE), crlf(BOTH)],
  ["CRLF and no last newline", crlf(EXAMPLE.trimEnd()), crlf(BOTH)],
  ["a BOM and a title", `\ufeffZoë\n${EXAMPLE}`, `\ufeffZoë\n${BOTH}`],
  ["a wrong clue", "451\n120: Fermi\n", `451\n120: Fermi\n\n${ADDED}`],
  ["UTF-16", utf16(EXAMPLE), utf16(BOTH)],
  ["big-endian UTF-16", utf16(EXAMPLE).swap16(), utf16(BOTH).swap16()],
  ["many games", `${EXAMPLE}\n`.repeat(500), `${EXAMPLE}\n`.repeat(500) + ADDED],
])("continues %s", (_name, before, after) => {
  const box = sandbox();
  box.write("g.txt", before);
  box.pfb(GAME, "123\n");
  expect(box.read("g.txt", "latin1")).toBe(Buffer.from(after).toString("latin1"));
  expect(readdirSync(box.folder)).toEqual(["g.txt"]);
});

test.each([
  '{\n  "name": "x"\n}\n',
  "Dear diary\n",
  "Shopping\nRoom\n204\n",
  "1\n2\n3\n",
  "12,apples\n13,pears\n400\n",
])("%j is no record", (text) => {
  const box = sandbox();
  box.write("g.txt", text);
  expect(box.pfb(GAME, "123\n")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a record"),
  });
  box.pfb("--secret 308", "g.txt\n\nother.txt\n123\n");
  expect([box.read("g.txt"), box.read("other.txt")]).toEqual([text, ADDED]);
  box.pfb("--secret 308", "g.txt\ny\n123\n");
  expect(box.read("g.txt")).toBe(`${text}\n${ADDED}`);
});

test("a binary file is never added to", () => {
  const box = sandbox();
  box.write("g.txt", Buffer.from([0x89, 0x50, 0, 0, 0, 0, 1, 2, 3]));
  expect(box.pfb(GAME)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("not a text file"),
  });
  expect(box.read("g.txt", "latin1")).toHaveLength(9);
});

test.each([
  ["my games.txt", "my games.txt"],
  ["ゲーム.txt", "ゲーム.txt"],
  ['"a b.txt"', "a b.txt"],
  [" '~/c.txt' ", "c.txt"],
])("the name %s works", (typed, name) => {
  const box = sandbox();
  box.pfb("--secret 308", `${typed}\n123\n`);
  expect(box.read(name)).toBe(ADDED);
});

test.each([
  ["folder", "it is a folder"],
  ["missing/g.txt", "its folder does not exist"],
  ["x".repeat(5000), "the name is too long"],
  ["a\0b", "no file name can have"],
  ["120", "is not a file name"],
  ["y", "is not a file name"],
  ["help", "list your guesses"],
])("bad name %# gets its reason and the question again", (name, reason) => {
  const box = sandbox();
  mkdirSync(box.path("folder"));
  expect(box.pfb("--secret 308", `${name}\ng.txt\n123\n`).stdout).toContain(reason);
  expect(box.read("g.txt")).toBe(ADDED);
});

test.skipIf(!existsSync("/dev/full"))(
  "a file that takes no writing gets the question again",
  () => {
    const box = sandbox();
    expect(box.pfb("--secret 308 --file /dev/full", "g.txt\n123\n").stdout).toContain(
      "the disk is full",
    );
    expect(box.read("g.txt")).toBe(ADDED);
  },
);

test.skipIf(process.platform !== "linux")(
  "a write that fails in mid-game moves the whole game, and leaves no half line",
  () => {
    const box = sandbox();
    const nearlyFull = `${EXAMPLE}${"\n".repeat(1024 - 20 - EXAMPLE.length)}`;
    box.write("g.txt", nearlyFull);
    const { stdout } = box.shell(`ulimit -f 1; PFB ${GAME}`, "123\n456\nother.txt\n789\n");
    expect(stdout).toMatch(
      /I cannot save to g.txt: the file has grown too large.*other.txt\n456: Bagel/s,
    );
    expect(box.read("g.txt")).toBe(nearlyFull + ADDED);
    expect(box.read("other.txt")).toBe(`${ADDED}456: Bagel\n789: Pico\n`);
  },
);

test("a file deleted in mid-game is noticed", async () => {
  const box = sandbox();
  const live = box.start(GAME);
  await live.waitFor("Guess 1> ");
  rmSync(box.path("g.txt"));
  live.child.stdin.end("123\ng.txt\n");
  await live.status;
  expect(box.read("g.txt")).toBe(ADDED);
});

test("a second program is turned away under any name, and a killed one loses and blocks nothing", async () => {
  const box = sandbox();
  const first = box.start("--secret 451 --file g.txt");
  await first.answer("Guess 1> ", "120\n");
  await first.waitFor("120: Pico");
  symlinkSync(box.path("g.txt"), box.path("link.txt"));
  const second = box.pfb(GAME, "link.txt\nother.txt\n123\n");
  expect(second.stdout.match(/another game is using it/g)).toHaveLength(2);
  expect(box.read("other.txt")).toBe(ADDED);

  first.child.kill("SIGKILL");
  await first.status;
  box.pfb(GAME, "123\n");
  expect(box.read("g.txt")).toBe(`451\n120: Pico\n\n${ADDED}`);
  expect(readdirSync(box.folder).sort()).toEqual(["g.txt", "link.txt", "other.txt"]);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s leaves nothing but the record", async (signal) => {
  const box = sandbox();
  const live = box.start(GAME);
  await live.waitFor("Guess 1> ");
  live.child.kill(signal);
  await live.status;
  expect(readdirSync(box.folder)).toEqual(["g.txt"]);
});
