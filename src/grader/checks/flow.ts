// The checks of getting into a game, and into the next one.
import { listOf, quote } from "../../game/text.js";
import type { Observations } from "../dialogue/observations.js";
import { A_GUESS, FILE_NAME, readPrompt } from "../dialogue/prompts.js";
import { variesWithin } from "../dialogue/sampling.js";
import { isNamed } from "../dialogue/saving.js";
import { fail, HOW_IT_STOPPED, pass, undecided, type Verdict } from "./verdict.js";

/** A prompt that comes back after this many answers is refusing them, and is no mere pause. */
const REFUSALS = 5;

export function checkRuns({ rules, opening, pacedRuns }: Observations): Verdict {
  if (opening.route !== null) {
    // A lucky win can show the way to the guess prompt even if the clues are in unknown words.
    const turns = pacedRuns.flat().flatMap((game) => game.turns);
    const misses = turns.filter(({ clue }) => clue?.fermis !== rules.digits);
    return misses.length > 0 && misses.every(({ clue }) => clue === null)
      ? undecided("No guess got a clue that I could read.", misses[0].lines)
      : pass("It starts, and answers a guess with a clue.");
  }
  const [first] = opening.failures;
  if (first === undefined) return undecided("There was no time left to start it.");
  const neverAsks = opening.failures.every(({ steps }) => steps.length === 0);
  if (neverAsks && first.state !== "waiting" && first.state !== "busy")
    return fail(
      `The program ${HOW_IT_STOPPED[first.state]} before it asked for anything.`,
      first.lines,
    );

  const lastLines = new Set(opening.failures.map(({ lines }) => lines.at(-1)));
  const alwaysCrashes = opening.failures.every(
    ({ state, steps }) => state === "crashed" && steps.length === 1,
  );
  // An error that names its cause, and is the same for every answer, was not caused by the answer.
  const isSameError =
    lastLines.size === 1 && /^(Type|Name|Index|UnboundLocal)Error: /.test(first.lines.at(-1) ?? "");
  if (opening.isExhaustive && alwaysCrashes && isSameError)
    return fail(
      "Whatever I typed at its first prompt, the program crashed with the same error.",
      first.lines,
    );

  const [furthest] = opening.failures.toSorted(
    (a, b) => promptCount(b.steps) - promptCount(a.steps),
  );
  const question = furthest.steps.at(-1)?.question;
  if (question === undefined)
    return undecided("The program did not ask for anything in time.", first.lines);
  if (opening.failures.every(({ state }) => state === "crashed"))
    return undecided(
      `It crashed after the prompt ${quote(question, 80)}, with every answer that I tried.`,
      furthest.lines,
    );
  return undecided(
    `No guess got a clue that I could read. The last prompt was ${quote(question, 80)}. If it needs a particular answer, give it with --answer.`,
    furthest.lines,
  );
}

function promptCount(steps: readonly { key: string }[]): number {
  return new Set(steps.map(({ key }) => key)).size;
}

export function checkPlayAgain(seen: Observations): Verdict {
  const { rules, opening, replay, pacedRuns, fileNames } = seen;
  if (replay.route !== null) {
    const wasAsked = replay.route.some(({ answer }) => answer !== A_GUESS);
    return wasAsked || pacedRuns.some(variesWithin)
      ? pass("I played a second game in the same run.")
      : undecided(
          "After a win it takes more guesses, but I could not tell whether a new game had begun.",
        );
  }
  const [first, second] = replay.failures;
  if (second === undefined)
    return undecided("I did not win a game, so I could not ask for another.");
  const advice = "Ask whether the player wants another game, and loop if so.";
  const steps = replay.failures.flatMap((attempt) => attempt.steps);
  if (steps.length === 0 && first.state !== "waiting" && first.state !== "busy") {
    const { question, isMultipleChoice } = readPrompt(rules, first.lines.at(-1) ?? "");
    return fail(
      first.state === "ended" && (isMultipleChoice || question.endsWith("?"))
        ? `After a win it asked ${quote(question, 60)}, but ended without waiting for an answer. Often the end of the guess's line is still unread, and is taken for the answer.`
        : `After a win the program ${HOW_IT_STOPPED[first.state]}. ${advice}`,
      first.lines,
    );
  }

  // A prompt that offers no choices may want a word that I do not know, if it is a question or
  // refuses an answer. One such prompt may instead want the file's name.
  const open = replay.failures.flatMap(({ steps: own }) =>
    own.filter(
      ({ key, question, choices }, index) =>
        choices.length === 0 && (question.includes("?") || own[index + REFUSALS]?.key === key),
    ),
  );
  const asksNameAfterGame =
    fileNames.some((name) => isNamed(name, FILE_NAME)) &&
    !opening.route?.some(({ answer }) => answer === FILE_NAME);
  if (!replay.isExhaustive || promptCount(open) > Number(asksNameAfterGame) || steps.length === 0)
    return undecided("I did not find the way to a second game.", first.lines);
  const questions = [...new Set(first.steps.map(({ question }) => quote(question, 60)))].slice(
    0,
    3,
  );
  return fail(
    `After a win I tried every choice at ${listOf(questions)}, and none led to a second game. ${advice}`,
    first.lines,
  );
}
