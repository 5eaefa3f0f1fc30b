// The checks that type something other than a guess.
import { listOf, quote } from "../../game/text.js";
import { validateGuess } from "../../game/validate.js";
import { Conversation, type ProgramProfile } from "../dialogue/conversation.js";
import type { Run } from "../dialogue/games.js";
import { makeGuess, playGame } from "../dialogue/play.js";
import { namedWaysOut } from "../dialogue/questions.js";
import { fail, HOW_IT_STOPPED, pass, undecided, type Verdict } from "./results.js";

const USUAL_WAYS_OUT = ["quit", "q", "exit", "Q", "QUIT", "Quit", "stop", "give up", "0", "-1"];
const TRIES = 5;

export async function checkBadInput(profile: ProgramProfile): Promise<Verdict> {
  const { rules } = profile.options;
  const length = (start: string, count: number): string => start.repeat(3).slice(0, count);
  const inputs = [
    length("25", rules.digits - 1),
    length("12345", rules.digits + 1),
    `-${length("4513", rules.digits)}`,
    length("abcd", rules.digits),
  ];
  let doubt: Verdict | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const verdict = await Conversation.of(profile, async (conversation) => {
      if (!(await startPlaying(conversation))) return null;
      for (const input of inputs.filter((text) => text !== "")) {
        const verdict = await tryBadInput(conversation, input);
        if (verdict) return verdict;
      }
      const zero = `0${length("1234", rules.digits - 1)}`;
      const takesZero =
        !validateGuess(rules, zero).ok &&
        (await Conversation.of(
          profile,
          async (other) =>
            (await startPlaying(other)) && (await makeGuess(other, zero, [])).clue !== null,
        ));
      const game = await playGame(conversation, 25);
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
async function tryBadInput(conversation: Conversation, input: string): Promise<Verdict | null> {
  const { clue } = await makeGuess(conversation, input, []);
  const { state } = conversation.output;
  const lines = conversation.exchange;
  const advice = "It should say what is wrong, and ask again.";
  if (state !== "waiting") {
    const isNamed =
      input.startsWith("-") &&
      state === "ended" &&
      /negative/i.test(conversation.profile.introduction);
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
  if (conversation.question.kind === "again")
    return fail(`I typed ${input}, and the game ended. ${advice}`, lines);
  await conversation.goOn();
  return conversation.mayGuess
    ? null
    : undecided(`After ${input} I did not get back to a guess.`, conversation.exchange);
}

export async function checkQuit(profile: ProgramProfile, runs: readonly Run[]): Promise<Verdict> {
  const named = waysOut(profile).slice(0, -USUAL_WAYS_OUT.length);
  const tried: string[][] = [];
  const left = [...waysOut(profile)];
  while (left.length > 0) {
    const way = await Conversation.of(profile, (conversation) =>
      findWayOut(conversation, left, tried),
    );
    if (way === undefined) continue;
    if (way === null)
      return pass("It asks whether to go on in the middle of a game, and lets the player stop.");
    // A program that stops at any word has no way to quit, only a way to go wrong.
    const other = /\d/.test(way) ? "7" : "xyz";
    const isByChance =
      !named.includes(way) &&
      (await Conversation.of(profile, (conversation) => findWayOut(conversation, [other], []))) ===
        other;
    if (isByChance)
      return undecided(
        `${quote(way)} ends the program, but so does ${quote(other)}, and it names no way to quit.`,
        tried.at(-1),
      );
    return pass(`${quote(way)} leaves in the middle of a game.`);
  }
  const isUnderstood =
    profile.unrecognizedPrompts.size === 0 &&
    /guess|number/i.test(profile.introduction) &&
    runs.length > 0;
  const mentions = profile.introduction
    .split("\n")
    .find((line) => /\b(quit|exit|give up)\b/i.test(line) && !/^\W*\w\W+(quit|exit)/i.test(line));
  if (tried.length === 0 || !isUnderstood || (mentions && named.length === 0))
    return undecided(
      "Words such as quit, q and exit did not end a game, but I may have missed its own way. Try quitting by hand.",
      mentions ? [mentions] : tried[0],
    );
  return fail(
    `In the middle of a game I tried ${listOf([...new Set(waysOut(profile))].map((way) => quote(way)))}, and none let me leave cleanly. Let a word such as quit end the game, and say so.`,
    tried[0],
  );
}

export function waysOut(profile: ProgramProfile): string[] {
  return [...namedWaysOut(profile.introduction), ...USUAL_WAYS_OUT];
}

/** Takes ways off the list until one works, or the run is spoiled. Null is for a "no" between guesses. */
async function findWayOut(
  conversation: Conversation,
  ways: string[],
  tried: string[][],
): Promise<string | null | undefined> {
  const isMidGame =
    (await playGame(conversation, conversation.profile.unrecognizedPrompts.size > 0 ? 6 : 1))
      .ending === "left" && conversation.isRunning;
  if (isMidGame && conversation.question.kind === "go on") {
    await conversation.goAway();
    if (conversation.output.state === "ended") return null;
  }
  // A few words for each run, so that a limit on guesses does not pass for quitting.
  for (let count = 0; count < 3 && ways.length > 0; count++) {
    if (isMidGame) await conversation.goOn();
    if (!isMidGame || !conversation.mayGuess) {
      if (count === 0 && tried.push(conversation.exchange) > 12) ways.shift();
      return undefined;
    }
    const way = ways.shift() as string;
    const { clue } = await makeGuess(conversation, way, []);
    tried.push(conversation.exchange);
    const isIgnored = conversation.mayGuess || (clue?.isPlain && !/\d/.test(way));
    if (!isIgnored) await conversation.goAway();
    if (!isIgnored && conversation.output.state === "ended") return way;
  }
  return undefined;
}

async function startPlaying(conversation: Conversation): Promise<boolean> {
  // Where a question was not understood, only a clue shows that the game has begun.
  if (conversation.profile.unrecognizedPrompts.size > 0) await playGame(conversation, 4);
  await conversation.goOn();
  return conversation.mayGuess;
}
