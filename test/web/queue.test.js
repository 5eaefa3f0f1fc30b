import { afterEach, beforeEach, expect, test, vi } from "vitest";

let enqueue;
let workers;
let sent;
let answered;

/** A task is known by its one argument. */
const prefetch = (id) => ({ name: "evaluate", args: [id] });
const request = (id) => ({
  ...prefetch(id),
  onReply: (result) => answered.push(`${id}: ${result.value ?? result.reason}`),
});
const finish = () => workers.at(-1).onmessage({ data: { ok: true, value: sent.at(-1) } });
const setHidden = (hidden) =>
  Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));

beforeEach(async () => {
  [workers, sent, answered] = [[], [], []];
  vi.useFakeTimers();
  vi.stubGlobal("document", Object.assign(new EventTarget(), { getElementById: () => null }));
  vi.stubGlobal(
    "Worker",
    class {
      constructor() {
        workers.push(this);
      }
      postMessage = ({ args }) => sent.push(args[0]);
      terminate = vi.fn();
    },
  );
  vi.resetModules();
  ({ enqueue } = await import("../../src/web/worker/queue.js"));
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test("one worker answers each caller in turn, and prefetches only in between", () => {
  enqueue(prefetch("a"), prefetch("b"));
  enqueue(request("hint"));
  enqueue(request("check"));
  for (let step = 0; step < 4; step++) finish();
  vi.runAllTimers();
  expect(sent).toEqual(["a", "hint", "check", "b"]);
  expect(answered).toEqual(["hint: hint", "check: check"]);
  expect(workers).toHaveLength(1);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test("a slow prefetch gives way to a request, and runs again afterwards", () => {
  enqueue(prefetch("a"), prefetch("slow"));
  finish();
  vi.advanceTimersByTime(5000);
  expect(workers[0].terminate).not.toHaveBeenCalled();
  enqueue(request("hint"));
  vi.advanceTimersByTime(1000);
  expect(workers[0].terminate).toHaveBeenCalled();
  finish();
  finish();
  expect(sent).toEqual(["a", "slow", "hint", "a", "slow"]);
});

test("a cancelled request is stopped, and the other callers still get their answers", () => {
  const cancel = enqueue(request("sheet"));
  enqueue(request("never"))();
  enqueue(request("hint"));
  vi.advanceTimersByTime(5000);
  expect(sent).toEqual(["sheet"]);
  cancel();
  vi.advanceTimersByTime(1000);
  expect(workers[0].terminate).toHaveBeenCalled();
  finish();
  expect(answered).toEqual(["hint: hint"]);
});

test("a cancelled request that ends soon gets no answer, and keeps its worker", () => {
  enqueue(request("hint"))();
  finish();
  vi.runAllTimers();
  expect(answered).toEqual([]);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test("a hidden tab starts nothing, and resumes when it is visible", () => {
  enqueue(prefetch("a"), prefetch("b"));
  setHidden(true);
  finish();
  enqueue(request("trend"));
  vi.runAllTimers();
  expect(sent).toEqual(["a"]);
  setHidden(false);
  finish();
  expect(sent).toEqual(["a", "trend", "b"]);
});

test("a worker that fails is reported to whoever asked, and is not restarted forever", () => {
  enqueue(prefetch("a"));
  enqueue(request("hint"));
  workers[0].onerror();
  workers[1].onerror();
  expect(sent).toEqual(["a", "hint"]);
  expect(answered).toEqual([expect.stringMatching(/^hint: The coach could not run/)]);
});
