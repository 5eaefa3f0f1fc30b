import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { EXAMPLE, PROGRAM, sandbox } from "../support/program.js";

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
  ["a wrong clue", EXAMPLE.replace("Bagel", "Pico"), BOTH.replace("Bagel", "Pico")],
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
  "250\n",
  "204\n\n215\n",
  "id,grade\n1001,A\n1002,B\n1003,\n",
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
  ["review", "is not a file name"],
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
  expect(
    second.stdout.match(/another game is using it.*delete .*\.g\.txt\.pfb-lock/g),
  ).toHaveLength(2);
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

test("the game continues its own file of games with no guess", () => {
  const box = sandbox();
  box.pfb("--file g --hard", "new\n".repeat(48));
  expect(box.pfb("--file g --hard").status).toBe(0);
  expect(box.json("check g").files).toMatchObject([{ games: 50, faults: [] }]);
});

test("the default file is continued even if its only game has no guess", () => {
  const box = sandbox();
  box.pfb("--secret 451", "\nquit\n");
  box.pfb("--secret 308", "\n123\n");
  expect(box.read("games.txt")).toBe(`451\n\n${ADDED}`);
});

test("a file with one long line is left alone", () => {
  const box = sandbox();
  const text = `\n${JSON.stringify({ text: "x".repeat(50_000) })}`;
  box.write("g.txt", text);
  expect(box.pfb(GAME, "123\n").status).toBe(1);
  expect(box.read("g.txt")).toBe(text);
});

test("rules with no secret below them do not capture the next game", () => {
  const box = sandbox();
  box.write("g.txt", `${EXAMPLE}\n# rules: --max-guesses 1\n`);
  box.pfb(GAME, "123\n308\n");
  expect(box.json("stats g.txt").byRules).toMatchObject([{ rules: "classic", won: 2 }]);
});

test.each(["123\nquit\n", "quit\n"])(
  "a deleted file is not called saved after %j",
  async (keys) => {
    const box = sandbox();
    const live = box.start(GAME);
    await live.waitFor("Guess 1> ");
    rmSync(box.path("g.txt"));
    live.child.stdin.end(keys);
    await live.status;
    expect(live.screen).toContain("in g.txt are no longer there");
    expect(live.screen).not.toContain("Your games are saved");
  },
);

test.each([
  ["as it was", (text) => text],
  ["with no last newline", (text) => text.trimEnd()],
  ["in UTF-16", utf16],
  ["from before the last guess", (text) => text.replace("123: Pico\n", "")],
  ["from before the game", () => EXAMPLE],
])("a file that an editor saved %s holds the game once", async (_name, edit) => {
  const box = sandbox();
  box.write("g.txt", EXAMPLE);
  const live = box.start(`${GAME} --max-guesses 9`);
  await live.answer("Guess 1> ", "123\n");
  await live.waitFor("Guess 2> ");
  box.write("saved", edit(box.read("g.txt")));
  renameSync(box.path("saved"), box.path("g.txt"));
  live.child.stdin.end("308\ng.txt\n");
  await live.status;
  expect(box.json("stats g.txt")).toMatchObject({ played: 2, distribution: { 2: 1, 5: 1 } });
  expect(box.pfb("check g.txt").status).toBe(0);
});

/** Guesses 120 and 541, lets an editor save the file in place, and types the last keys. */
async function playAndEdit(edit, keys, before = "") {
  const box = sandbox();
  box.write("g.txt", before);
  const live = box.start("--secret 451 --file g.txt");
  await live.answer("Guess 1> ", "120\n541\n");
  await live.waitFor("Guess 3> ");
  box.write("g.txt", edit(box.read("g.txt")));
  live.child.stdin.end(keys);
  return { status: await live.status, screen: live.screen, text: box.read("g.txt") };
}
const PLAYED = "451\n120: Pico\n541: Pico Pico Fermi\n";
const sameSize = (text) => text.replace("541", "514");

test.each([
  ["an older copy", () => "451\n120: Pico\n", ""],
  ["a change of the same size", sameSize, ""],
  ["a copy with the same game from another day", () => PLAYED, PLAYED],
])("after %s, the lost game is shown and not called saved", async (_name, edit, before) => {
  const { status, screen } = await playAndEdit(edit, "quit\n", before);
  expect(screen).toContain(`no longer there. It should also hold:\n${PLAYED}`);
  expect([status, /are saved|is saved/.test(screen)]).toEqual([1, false]);
});

test.each([utf16, (text) => `Zoë\n${text.replace("541", "# close!\n541").trimEnd()}`])(
  "harmless edit %# leaves the games saved",
  async (edit) => {
    expect(await playAndEdit(edit, "quit\n")).toMatchObject({
      status: 0,
      screen: expect.stringContaining("Your games are saved in g.txt."),
    });
  },
);

test("a change of the same size is noticed at the next guess", async () => {
  const { status, text } = await playAndEdit(sameSize, "879\ng.txt\n");
  expect([status, text]).toEqual([0, `${sameSize(PLAYED)}\n${PLAYED}879: Bagel\n`]);
});

test("an earlier game that was lost is told of, though the last one is saved", async () => {
  const box = sandbox();
  const live = box.start(GAME);
  await live.answer("Guess 1> ", "123\nnew\n");
  await live.waitFor("Guess 1> ");
  box.write("g.txt", "");
  live.child.stdin.end("new\ng.txt\n");
  expect(await live.status).toBe(1);
  expect(live.screen).toMatch(/also hold:\n308\n123: Pico\n.*The rest is saved in g.txt/s);
});

test.skipIf(!existsSync("/dev/null"))("games that were thrown away are not called saved", () => {
  const { status, stdout } = sandbox().pfb("--file /dev/null", "123\n");
  expect([status, stdout.includes("saved")]).toEqual([0, false]);
});

test("an empty lock from the future blocks nothing", () => {
  const box = sandbox();
  box.write(".g.txt.pfb-lock", "");
  const tomorrow = new Date(Date.now() + 86_400_000);
  utimesSync(box.path(".g.txt.pfb-lock"), tomorrow, tomorrow);
  box.pfb(GAME, "123\n");
  expect(box.read("g.txt")).toBe(ADDED);
});

// Only root can start a program as someone else.
test.skipIf(process.getuid?.() !== 0)(
  "nor does another user's stale lock in a sticky folder",
  () => {
    const box = sandbox();
    box.write(".g.txt.pfb-lock", "99999999 1");
    cpSync(dirname(PROGRAM), box.folder, { recursive: true });
    chmodSync(box.folder, 0o1777);
    const asNobody = { cwd: box.folder, uid: 65534, input: "123\n" };
    spawnSync(process.execPath, ["pfb.cjs", ...GAME.split(" ")], asNobody);
    expect(box.read("g.txt")).toBe(ADDED);
  },
);

test("the game saves on a drive that cannot give a file's real path", () => {
  const box = sandbox();
  box.write(
    "drive.cjs",
    'require("fs").realpathSync.native = () => { throw new Error("EISDIR"); };',
  );
  box.pfb(GAME, "123\n", { NODE_OPTIONS: "--require ./drive.cjs" });
  expect(box.read("g.txt")).toBe(ADDED);
});
