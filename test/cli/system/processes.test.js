import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { isOwnerRunning, ownerId } from "../../../src/cli/system/processes.js";
import { sandbox } from "../../support/program.js";

function newLock() {
  const box = sandbox();
  box.write("lock", "");
  return box.path("lock");
}

test.each(["linux", "darwin", "win32"])("on %s, a reused process id holds no lock", (platform) => {
  const lock = newLock();
  const mark = platform === "win32" ? "open" : "1";
  for (const owner of [`${process.ppid} ${mark}`, `${process.ppid}`, ownerId(platform), "0", "?"]) {
    expect(isOwnerRunning(lock, owner, platform), owner).toBe(false);
  }
});

test.skipIf(!existsSync("/bin/ps"))("on macOS, a program is known by when it started", () => {
  const args = ["-o", "lstart=", "-p", `${process.ppid}`];
  const date = execFileSync("/bin/ps", args, { encoding: "utf8", env: { TZ: "UTC" } });
  const owner = `${process.ppid} ${date.trim().replace(/ +/g, " ")}`;
  expect(isOwnerRunning(newLock(), owner, "darwin")).toBe(true);
});

test.skipIf(!existsSync("/bin/ps"))(
  "on macOS, the built program tells a stale lock from a live one",
  async () => {
    const box = sandbox();
    box.write("mac.cjs", 'Object.defineProperty(process, "platform", { value: "darwin" });');
    vi.stubEnv("NODE_OPTIONS", "--require ./mac.cjs");
    onTestFinished(() => vi.unstubAllEnvs());
    const first = box.start("--secret 451 --file g.txt");
    await first.answer("Guess 1> ", "120\n");
    await first.waitFor("120: Pico");
    const playSecond = () => box.pfb("--secret 308 --file g.txt", "308\n").stdout;
    expect(playSecond()).toContain("another game is using it");

    first.child.kill("SIGKILL");
    await first.status;
    // The killed game's id now belongs to another process: process 1 is always running.
    box.write(".g.txt.pfb-lock", box.read(".g.txt.pfb-lock").replace(/^\d+/, "1"));
    playSecond();
    expect(box.read("g.txt")).toBe("451\n120: Pico\n\n308\n308: Fermi Fermi Fermi\n");
  },
);
