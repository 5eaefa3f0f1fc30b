import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "../../support/program.js";
import { hasScript } from "../../support/skipped.js";

const LARGE = "--digits 6 --repeats --leading-zero --secret 123456 --file g.txt";
/** A game whose review takes many seconds, and the request for that review. */
const SLOW_REVIEW = `${"000000\r".repeat(40)}112233\r445566\r123456\rreview\r`;

describe.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("%s", (signal, status) => {
  test("stops a review, and releases the lock", async () => {
    const box = sandbox();
    const live = box.start(LARGE);
    live.child.stdin.write(SLOW_REVIEW);
    await live.waitFor("[Y/n] review\n");
    live.child.kill(signal);
    expect(await live.status).toBe(status);
    expect(live.screen).not.toContain("Numbers left");
    expect(readdirSync(box.folder)).toEqual(["g.txt"]);
  });

  test("stops the game under endless input", () => {
    const stop = `timeout --preserve-status -s ${signal} -k 10 2`;
    const run = sandbox().shell(`yes x | ${stop} PFB --file g.txt > /dev/null`);
    expect(run.status).toBe(status);
  });
});

test.skipIf(!hasScript)("a slow job shows progress, and a typed Ctrl-C stops it", async () => {
  const live = sandbox().inTerminal(LARGE);
  await live.answer("Guess 1> ", SLOW_REVIEW);
  await live.answer("Thinking: 1 s.", "\x03");
  expect(await live.status).toBe(130);
  expect(live.screen).toMatch(/\rYour games are saved in g.txt.\r\nBye!/);
  expect(live.screen).not.toContain("Numbers left");
});
