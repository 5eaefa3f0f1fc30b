// Helpers for the cases of every release.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const each = (table, run) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, () => run(value)]));

/** The first three secrets of each seed. */
export function seededSecrets(pfb, options, seeds) {
  return seeds.map((seed) => {
    const random = pfb.seededRandom(seed);
    return [1, 2, 3].map(() => pfb.pickSecret(pfb.makeRules(options), random)).join(" ");
  });
}

/** The record of a game that is won after some random guesses, and that record read back. */
export function playedRecord(pfb, options, seed) {
  const rules = pfb.makeRules(options);
  const random = pfb.seededRandom(seed);
  const [secret, ...guesses] = Array.from({ length: 7 }, () => pfb.pickSecret(rules, random));
  const game = [...guesses.filter((guess) => guess !== secret), secret].reduce(
    (before, guess) => pfb.playGuess(before, guess),
    pfb.startGame(rules, secret),
  );
  const record = pfb.printRecord([game]);
  return { record, read: pfb.readRecord(record) };
}

/** Each puzzle as a line such as "123:PF 456:B = 138", or "refused". */
export function puzzleLines(pfb, rules, seed, options) {
  const initials = ({ picos, fermis, places }) =>
    places?.map((kind) => kind[0].toUpperCase()).join("") ??
    ("P".repeat(picos) + "F".repeat(fermis) || "B");
  try {
    return pfb
      .makePuzzles(rules, pfb.seededRandom(seed), options)
      .map(({ clues, answer }) =>
        [...clues.map(({ guess, clue }) => `${guess}:${initials(clue)}`), "=", answer].join(" "),
      );
  } catch (error) {
    if (error instanceof pfb.Refusal) return "refused";
    throw error;
  }
}

/** Runs one command line in a temporary folder that holds `files`. */
export async function run(program, line, files = {}) {
  const [words, typed] = line.split(" < ");
  const cwd = mkdtempSync(join(tmpdir(), "pfb-"));
  const read = (name) =>
    existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : null;
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { ...process.env, HOME: cwd, INIT_CWD: cwd, NO_COLOR: "1" };
  const exit = await new Promise((done) => {
    const child = execFile(
      process.execPath,
      [program, ...words.split(" ")],
      { cwd, env, timeout: 60_000 },
      (_error, stdout, stderr) => done({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on("error", () => {}); // A command need not read its input.
    child.stdin.end(typed === undefined ? "" : `${typed.replaceAll(",", "\n")}\n`);
  });
  const result = { ...exit, out: read("out"), page: read("page.html") };
  rmSync(cwd, { recursive: true, force: true });
  return result;
}
