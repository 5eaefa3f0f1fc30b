// The checks that type something other than a guess.
import { listOf, quote } from "../../game/text.js";
import { validateGuess } from "../../game/validate.js";
import type { Run } from "../dialogue/games.js";
import { makeGuess, playGame } from "../dialogue/play.js";
import { namedWaysOut } from "../dialogue/questions.js";
import { type Subject, Visit } from "../dialogue/visit.js";
import { fail, HOW_IT_STOPPED, pass, undecided, type Verdict } from "./results.js";

const USUAL_WAYS_OUT = ["quit", "q", "exit", "Q", "QUIT", "Quit", "stop", "give up", "0", "-1"];
const TRIES = 5;

export async function checkBadInput(subject: Subject): Promise<Verdict> {
  const { rules } = subject.options;
  const length = (start: string, count: number): string => start.repeat(3).slice(0, count);
  const inputs = [
    length("25", rules.digits - 1),
    length("12345", rules.digits + 1),
    `-${length("4513", rules.digits)}`,
    length("abcd", rules.digits),
  ];
  let doubt: Verdict | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const verdict = await Visit.of(subject, async (visit) => {
      if (!(await startPlaying(visit))) return null;
      for (const input of inputs.filter((text) => text !== "")) {
        const verdict = await tryBadInput(visit, input);
        if (verdict) return verdict;
      }
      const zero = `0${length("1234", rules.digits - 1)}`;
      const takesZero =
        !validateGuess(rules, zero).ok &&
        (await Visit.of(
          subject,
          async (other) =>
            (await startPlaying(other)) && (await makeGuess(other, zero, [])).clue !== null,
        ));
      const game = await playGame(visit, 25);
      if (game.ending !== "won")
        return undecided(
          "It gave no clue for bad guesses, but after them I could not win the game.",
          game.lines,
        );
      const note = takesZero ? ` Note: it takes ${zero}, which starts with 0.` : "";
      return pass(
        `It gave no clue for ${listOf(inputs, "or")}, and the game could still be won.${note}`,
      );
    });
    if (verdict && verdict.result !== "undecided") return verdict;
    doubt ??= verdict ?? undefined;
  }
  return doubt ?? undecided("I did not get to a guess.");
}

/** Null if all is well. */
async function tryBadInput(visit: Visit, input: string): Promise<Verdict | null> {
  const { clue } = await makeGuess(visit, input, []);
  const { state } = visit.output;
  const lines = visit.exchange;
  const advice = "It should say what is wrong, and ask again.";
  if (state !== "waiting") {
    const isNamed =
      input.startsWith("-") && state === "ended" && /negative/i.test(visit.subject.introduction);
    return isNamed
      ? undecided("A negative number is its way to quit.", lines)
      : fail(`I typed ${input}, and the program ${HOW_IT_STOPPED[state]}. ${advice}`, lines);
  }
  if (clue?.isPlain)
    return fail(
      `I typed ${input}, which is no legal guess, and got the clue ${clue.text}. ${advice}`,
      lines,
    );
  if (clue) return undecided(`I am not sure whether the answer to ${input} is a clue.`, lines);
  if (visit.question.kind === "again")
    return fail(`I typed ${input}, and the game ended. ${advice}`, lines);
  await visit.goOn();
  return visit.mayGuess
    ? null
    : undecided(`After ${input} I did not get back to a guess.`, visit.exchange);
}

export async function checkQuit(subject: Subject, runs: readonly Run[]): Promise<Verdict> {
  const named = waysOut(subject).slice(0, -USUAL_WAYS_OUT.length);
  const tried: string[][] = [];
  const left = [...waysOut(subject)];
  while (left.length > 0) {
    const way = await Visit.of(subject, (visit) => findWayOut(visit, left, tried));
    if (way === undefined) continue;
    if (way === null)
      return pass("It asks whether to go on in the middle of a game, and lets the player stop.");
    // A program that stops at any word has no way to quit, only a way to go wrong.
    const other = /\d/.test(way) ? "7" : "xyz";
    const isByChance =
      !named.includes(way) &&
      (await Visit.of(subject, (visit) => findWayOut(visit, [other], []))) === other;
    if (isByChance)
      return undecided(
        `${quote(way)} ends the program, but so does ${quote(other)}, and it names no way to quit.`,
        tried.at(-1),
      );
    return pass(`${quote(way)} leaves in the middle of a game.`);
  }
  const isUnderstood =
    subject.strange.size === 0 && /guess|number/i.test(subject.introduction) && runs.length > 0;
  const mentions = subject.introduction
    .split("\n")
    .find((line) => /\b(quit|exit|give up)\b/i.test(line) && !/^\W*\w\W+(quit|exit)/i.test(line));
  if (tried.length === 0 || !isUnderstood || (mentions && named.length === 0))
    return undecided(
      "Words such as quit, q and exit did not end a game, but I may have missed its own way. Try quitting by hand.",
      mentions ? [mentions] : tried[0],
    );
  return fail(
    `In the middle of a game I tried ${listOf([...new Set(waysOut(subject))].map((way) => quote(way)))}, and none let me leave cleanly. Let a word such as quit end the game, and say so.`,
    tried[0],
  );
}

export function waysOut(subject: Subject): string[] {
  return [...namedWaysOut(subject.introduction), ...USUAL_WAYS_OUT];
}

/** Takes ways off the list until one works, or the run is spoiled. Null is for a "no" between guesses. */
async function findWayOut(
  visit: Visit,
  ways: string[],
  tried: string[][],
): Promise<string | null | undefined> {
  const isMidGame =
    (await playGame(visit, visit.subject.strange.size > 0 ? 6 : 1)).ending === "left" &&
    visit.isRunning;
  if (isMidGame && visit.question.kind === "go on") {
    await visit.goAway();
    if (visit.output.state === "ended") return null;
  }
  // A few words for each run, so that a limit on guesses does not pass for quitting.
  for (let count = 0; count < 3 && ways.length > 0; count++) {
    if (isMidGame) await visit.goOn();
    if (!isMidGame || !visit.mayGuess) {
      if (count === 0 && tried.push(visit.exchange) > 12) ways.shift();
      return undefined;
    }
    const way = ways.shift() as string;
    const { clue } = await makeGuess(visit, way, []);
    tried.push(visit.exchange);
    const isIgnored = visit.mayGuess || (clue?.isPlain && !/\d/.test(way));
    if (!isIgnored) await visit.goAway();
    if (!isIgnored && visit.output.state === "ended") return way;
  }
  return undefined;
}

async function startPlaying(visit: Visit): Promise<boolean> {
  // Where a question was not understood, only a clue shows that the game has begun.
  if (visit.subject.strange.size > 0) await playGame(visit, 4);
  await visit.goOn();
  return visit.mayGuess;
}
