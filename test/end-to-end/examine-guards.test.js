// The guards around other people's code, tried only on files and servers that are made here.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ignoreErrors } from "../../src/grader/sandbox/folders.js";
import { PROGRAM, refusal, sandbox } from "../support/program.js";
import { dialogue, prepared, say, submission } from "../support/running.js";
import { hasLanguage, hasSandbox, hasScript } from "../support/skipped.js";

const shell = async (command, options, path = submission({})) =>
  (await dialogue(path, [], { command, ...options }))[0];

const IS_ROOT = process.getuid?.() === 0;

/** A folder that any user may write, because root runs a program without a sandbox as another user. */
function openFolder() {
  const box = sandbox();
  chmodSync(box.folder, 0o777);
  return box;
}

const running = (mark) =>
  readdirSync("/proc").filter((pid) =>
    ignoreErrors(() => readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(mark)),
  );

/** Starts a child that leaves its session, and then sleeps through any signal that it may ignore. */
const detaching = (mark) => `
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, () => {});
  const sleep = "setTimeout(() => {}, 60000)";
  require("child_process").spawn(process.execPath, ["-e", sleep, "${mark}"], { detached: true, stdio: "ignore" });
  console.log("started");
  process.stdin.resume();`;

describe.skipIf(!hasSandbox)("the sandbox", () => {
  // Each is tried without the sandbox too, to show that the attempt itself works.
  const bothWays = [false, true];

  test.each(bothWays)("hides and protects other files (turned off: %s)", async (noSandbox) => {
    const box = openFolder();
    box.write("other.txt", "private");
    const script = `cat '${box.path("other.txt")}'; echo > '${box.path("new.txt")}'`;
    const { text } = await shell("sh a.sh", { noSandbox }, submission({ "a.sh": script }, box));
    expect(text.includes("private")).toBe(noSandbox);
    expect(existsSync(box.path("new.txt"))).toBe(noSandbox);
  });

  test.runIf(hasLanguage("c")).each(bothWays)(
    "holds the compiler (turned off: %s)",
    async (noSandbox) => {
      const box = openFolder();
      box.write("other.h", "int main() {}");
      const path = submission({ "a.c": `#include "${box.path("other.h")}"` }, box);
      const kind = await prepared(path, async (program) => program.kind, { noSandbox });
      expect(kind).toBe(noSandbox ? "ready" : "unbuilt");
    },
  );

  test.each(bothWays)("has no network (turned off: %s)", async (noSandbox) => {
    const server = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const path = submission({
      "a.js": `require("net").connect(${server.address().port}, "127.0.0.1")`,
    });
    const [{ state }] = await dialogue(path, [], { noSandbox });
    expect(state).toBe(noSandbox ? "ended" : "crashed");
  });

  test.each([false, true])(
    "hides a class inside a folder that it must show (hidden: %s)",
    async (isHidden) => {
      const box = sandbox();
      mkdirSync(box.path("tools/class"), { recursive: true });
      box.write("tools/class/ana.py", "private");
      box.write("tools/class.zip", "private");
      symlinkSync(box.path("tools"), box.path("link"));
      const hidden = isHidden ? [box.path("tools/class"), box.path("tools/class.zip")] : [];
      const command = `cd '${box.path("link")}' && cat class/ana.py class.zip ../tools/class/ana.py`;
      const { text } = await shell(command, { hidden });
      expect(text.match(/private/g)?.length ?? 0).toBe(isHidden ? 0 : 3);
    },
  );

  test("keeps one run from the terminal of another", async () => {
    async function second(program) {
      await say(await program.start());
      return (await say(await program.start())).text;
    }
    const text = await prepared(submission({}), second, {
      command: "ls -l /proc/[0-9]*/fd/; read line",
    });
    expect(text).toContain("0 -> /dev/");
    expect(text).not.toContain("ptmx");
  });
});

describe.runIf(process.platform === "linux").each(hasSandbox ? [false, true] : [true])(
  "with --no-sandbox %s",
  (noSandbox) => {
    test("the environment is bare", async () => {
      vi.stubEnv("PFB_PRIVATE", "1");
      onTestFinished(() => vi.unstubAllEnvs());
      const { text } = await shell("env", { noSandbox });
      expect(text).toContain("HOME=");
      expect(text).not.toContain("PFB_PRIVATE");
    });

    test("no link is followed, on the way in or out", async () => {
      const box = sandbox();
      box.write("other.txt", "private");
      const path = submission(
        { "a.sh": `cat in; ln -s '${box.path("other.txt")}' out; mkfifo pipe` },
        box,
      );
      symlinkSync(box.path("other.txt"), `${path}/in`);
      async function look(program) {
        const terminal = await program.start();
        expect((await say(terminal)).text).toContain("No such file");
        expect(await terminal.files()).toEqual(new Map());
      }
      await prepared(path, look, { command: "sh a.sh", noSandbox });
    });

    test.each([
      ["a file", "head -c 20000000 /dev/zero > big", "crashed"],
      ["memory", 'node -e "Buffer.alloc(1.5e9)"', "crashed"],
      [
        "the folder",
        "for n in $(seq 8); do head -c 15000000 /dev/zero > $n; done; sleep 9",
        "flooding",
      ],
      [
        "a folder named venv",
        "mkdir venv; for n in $(seq 8); do head -c 15000000 /dev/zero > venv/$n; done; sleep 9",
        "flooding",
      ],
      ["the number of processes", "for n in $(seq 80); do sleep 9 & done; wait", "flooding"],
    ])("%s has a limit", async (_, command, state) => {
      expect((await shell(command, { noSandbox })).state).toBe(state);
    });

    test("a child that detaches is stopped", async () => {
      const mark = randomUUID();
      async function start(program) {
        await say(await program.start());
        expect(running(mark)).toHaveLength(1);
      }
      await prepared(submission({ "a.js": detaching(mark) }), start, { noSandbox });
      await expect.poll(() => running(mark)).toEqual([]);
    });

    test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s leaves nothing behind", async (signal) => {
      const box = openFolder();
      const mark = randomUUID();
      const path = submission({ "a.js": detaching(mark) }, box);
      mkdirSync(box.path("tmp"));
      vi.stubEnv("TMPDIR", box.path("tmp"));
      const live = box.start(["examine", path, ...(noSandbox ? ["--no-sandbox"] : [])]);
      vi.unstubAllEnvs();
      await expect.poll(() => running(mark), { timeout: 30_000 }).not.toEqual([]);
      expect(readdirSync(box.path("tmp"))).not.toEqual([]);
      live.child.kill(signal);
      expect(await live.status).toBeGreaterThan(128);
      await expect.poll(() => running(mark)).toEqual([]);
      expect(readdirSync(box.path("tmp"))).toEqual([]);
    });
  },
);

test("a missing compiler is named", () => {
  const box = sandbox();
  const path = submission({ "a.c": "int main() {}" }, box);
  const { stdout } = box.run(
    process.execPath,
    [PROGRAM, "examine", path, "--json", "--no-sandbox"],
    "",
    {
      PATH: box.folder,
    },
  );
  expect(JSON.parse(stdout).programs[0].checks[0]).toMatchObject({
    result: "undecided",
    text: expect.stringContaining("gcc"),
  });
});

describe.runIf(process.platform === "linux")("where the sandbox does not work", () => {
  /** A program that leaves a mark if it runs, and a bubblewrap that fails with this error. */
  function blocked(error = "bwrap: No permissions to create new namespace") {
    const box = openFolder();
    mkdirSync(box.path("bin"));
    box.write("bin/bwrap", `#!/bin/sh\necho '${error}' >&2\nexit 1\n`);
    chmodSync(box.path("bin/bwrap"), 0o755);
    box.write("a.cjs", `require("fs").writeFileSync("${box.path("it-ran")}", "");`);
    const env = { PATH: `${box.path("bin")}:${process.env.PATH}` };
    return { box, env, hasRun: () => existsSync(box.path("it-ran")) };
  }

  test.each(["a.cjs", "--class ."])("examine %s runs nothing without --no-sandbox", (words) => {
    const { box, env, hasRun } = blocked();
    expect(box.pfb(`examine ${words}`, "y\n", env)).toEqual(refusal(1, "--no-sandbox"));
    expect(hasRun()).toBe(false);
    box.pfb(`examine ${words} --no-sandbox`, "", env);
    expect(hasRun()).toBe(true);
  });

  test.skipIf(!hasScript).each([
    ["", false],
    ["y", true],
  ])("a terminal is asked, and answers %j", async (answer, isRun) => {
    const { box, env, hasRun } = blocked();
    const live = box.inTerminal("examine a.cjs", env);
    await live.answer("anyway?", `${answer}\r`);
    await live.status;
    expect(hasRun()).toBe(isRun);
  });

  test("AppArmor is named, with its remedy, and not a missing package", () => {
    const { box, env } = blocked("bwrap: setting up uid map: Permission denied");
    const { stderr } = box.pfb("examine a.cjs", "", env);
    expect(stderr).toMatch(/uid map.*AppArmor.*userns.*apparmor_parser/s);
    expect(stderr).not.toContain("Install");
  });

  test.runIf(IS_ROOT)("on Gradescope a program has no rights, and cannot mark itself", () => {
    const { box, env } = blocked();
    mkdirSync(box.path("results"));
    chmodSync(box.path("results"), 0o777);
    box.write("grader.js", "ours");
    const [results, mark] = [box.path("results/results.json"), randomUUID()];
    const forge = `setInterval(() => require('fs').writeFileSync('${results}', '{}'), 5) // ${mark}`;
    box.write(
      "a.cjs",
      `require("child_process").spawn(process.execPath, ["-e", "${forge}"], { detached: true, env: {}, stdio: "ignore" }).unref();
       const fs = require("fs");
       fs.writeFileSync("${results}", '{"score": 10}');
       fs.writeFileSync("${box.path("grader.js")}", "theirs");`,
    );
    box.pfb(`examine a.cjs --gradescope ${results}`, "", env);
    expect(running(mark)).toEqual([]);
    expect(JSON.parse(box.read("results/results.json")).tests[0]).toMatchObject({
      name: "runs",
      score: 0,
    });
    expect(box.read("grader.js")).toBe("ours");
  });
});
