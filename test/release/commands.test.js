import { describe, expect, test } from "vitest";
import { PROGRAM, sandbox } from "../support/program.js";
import { run } from "./cases.js";
import { DOCUMENTED_RELEASE, testAgainstPinned } from "./pinned.js";

describe(`the commands of ${DOCUMENTED_RELEASE}`, async () => {
  const { commands } = await import(`./${DOCUMENTED_RELEASE}/commands.js`);
  testAgainstPinned(DOCUMENTED_RELEASE, "commands", commands(PROGRAM));
});

test("--daily is the seed of the local date", async () => {
  const today = () => new Date().toLocaleDateString("sv");
  const play = async (flags) => (await run(PROGRAM, `--file out ${flags} < new,new`)).out;
  const before = today();
  const daily = await play("--daily");
  const dates = [...new Set([before, today()])]; // Midnight may pass.
  expect(daily).toMatch(/^\d{3}\n/);
  expect(await Promise.all(dates.map((date) => play(`--seed ${date}`)))).toContain(daily);
});

test("a game is appended to a released record", () => {
  const box = sandbox();
  box.write("old.txt", "451\n120: Pico\n");
  box.pfb("--file old.txt --secret 172", "123\n");
  expect(box.read("old.txt")).toBe("451\n120: Pico\n\n172\n123: Pico Fermi\n");
});

test.skipIf(process.platform === "win32")("an interrupt exits with 130", async () => {
  const game = sandbox().start("--file out --secret 451");
  await game.answer("quit", "541\n");
  await game.waitFor("Pico Pico Fermi");
  game.child.kill("SIGINT");
  expect(await game.status).toBe(130);
});
