// The checks of what the program does with something other than a guess.
import { listOf, quote } from "../../game/text.js";
import type { Observations, Probe } from "../dialogue/observations.js";
import { isNumber, leadingZeroGuess } from "../dialogue/probes.js";
import { wrongTurns } from "./games.js";
import { fail, HOW_IT_STOPPED, pass, undecided, type Verdict } from "./verdict.js";

const ADVICE = "It should say what is wrong, ask again, and go on with the game.";

export function checkBadInput(seen: Observations): Verdict {
  const { rules, badInputs, quit } = seen;
  const isZero = ([first]: readonly Probe[]): boolean => first?.input === leadingZeroGuess(rules);
  const wayOut = quit.wayOut === "question" ? null : quit.wayOut;
  const stops = ({ outcome }: Probe): boolean => outcome === "ended" || outcome === "game over";
  // Such as any negative number, where -1 quits.
  const isWayOut = ([first]: readonly Probe[]): boolean =>
    wayOut !== null &&
    first !== undefined &&
    stops(first) &&
    (first.input === wayOut.input ||
      (first.input.startsWith("-") && wayOut.input.startsWith("-")) ||
      (first.input.startsWith("-") && wayOut.input === "0" && first.response === wayOut.response));
  const trials = badInputs.filter((probes) => !isZero(probes) && !isWayOut(probes));

  const verdicts = trials.map(judgeProbes);
  // Each way of going wrong is shown once, so that mending one does not uncover the next.
  const failures = new Map<Probe["outcome"], Verdict>();
  for (const [index, verdict] of verdicts.entries()) {
    const outcome = trials[index][0]?.outcome;
    if (verdict?.result === "fail" && !failures.has(outcome)) failures.set(outcome, verdict);
  }
  if (failures.size > 0) {
    const all = [...failures.values()];
    return fail(
      [...all.map(({ text }) => text), ADVICE].join(" "),
      all.flatMap(({ transcript }) => transcript),
    );
  }
  const doubt = verdicts.find((one) => one !== null);
  if (doubt) return doubt;

  // A function that asks again by calling itself often goes on to score the bad guess.
  const games = trials
    .flatMap((probes) => probes.slice(-1))
    .filter(({ game }) => game?.outcome === "won");
  const wrongAt = (index: number): Probe[] =>
    games.filter(
      ({ game }) =>
        game &&
        index < game.turns.length - 1 &&
        wrongTurns(rules, game).includes(game.turns[index]),
    );
  const scoresRightly = [...seen.pacedRuns, ...seen.sampledRuns]
    .flat()
    .every((game) => game.outcome !== "won" || wrongTurns(rules, game).length === 0);
  const [misscored, again] = scoresRightly ? wrongAt(0) : [];
  if (again && misscored.game)
    return fail(
      `After I typed ${misscored.input}, the next guess got a wrong clue. The secret was ${misscored.game.secret}.`,
      [...misscored.lines, ...misscored.game.turns[0].lines],
    );

  const takesZero = badInputs.some((probes) => isZero(probes) && probes[0].outcome === "clue");
  const note = takesZero ? ` Note: it takes ${leadingZeroGuess(rules)}, which starts with 0.` : "";
  const inputs = trials.map(([{ input }]) => input);
  return pass(
    `It gave no clue for ${listOf(inputs, "or")}, and the game went on.${note}`,
    trials[0][0].lines,
  );
}

/** Null if the input was refused, and the game went on. */
function judgeProbes(probes: readonly Probe[]): Verdict | null {
  const last = probes.at(-1);
  if (last === undefined) return undecided("I did not get to a guess.");
  const { input, outcome, clue, lines, game } = last;
  const next = game?.turns[0];
  const doubt = undecided(`I could not tell what the program did with ${input}.`, lines);
  if (
    outcome === "refused" &&
    next &&
    (next.clue !== null || game.outcome === "won" || game.turns.length > 1)
  )
    return null;
  if (probes.length < 2 || probes[0].outcome !== outcome) return doubt;

  if (outcome === "refused")
    return next && probes[0].game?.turns.length === 1
      ? fail(`It refused ${input}, but then the next legal guess got no clue and ended the game.`, [
          ...lines,
          ...next.lines,
        ])
      : doubt;
  if (outcome === "clue")
    return clue?.isCertain
      ? fail(`I typed ${input}, which is no legal guess, and got the clue ${clue.text}.`, lines)
      : doubt;
  if (outcome === "unclear") return doubt;
  const what = outcome === "game over" ? "game ended" : `program ${HOW_IT_STOPPED[outcome]}`;
  return fail(`I typed ${input}, and the ${what}.`, lines);
}

export function checkQuit({ quit }: Observations): Verdict {
  const { wayOut, probes, likeNonsense, menuExit, isExhaustive } = quit;
  if (wayOut === "question")
    return pass("Between guesses it asks whether to go on, and lets the player stop.");
  if (wayOut !== null)
    return pass(`${describe(wayOut.input)} leaves in the middle of a game.`, wayOut.lines);
  const [same] = likeNonsense;
  if (same)
    return undecided(
      `${describe(same.input)} stops the game, but so does any other ${isNumber(same.input) ? "bad number" : "word"}, in just the same way.`,
      same.lines,
    );
  const example = probes.find(({ input }) => input === "quit") ?? probes[0];
  if (menuExit)
    return undecided(
      `Its menu ends the program with ${quote(menuExit.answer)}, but I found no way to leave in the middle of a game. Decide whether that is enough.`,
      example?.lines,
    );
  const stopper = probes.find(({ outcome }) => outcome === "unclear");
  if (
    !isExhaustive ||
    example === undefined ||
    (stopper && probes.some(({ outcome }) => outcome === "refused"))
  )
    return undecided(
      "I found no way to leave in the middle of a game, but I could not try them all.",
      (stopper ?? example)?.lines,
    );
  return fail(
    'In the middle of a game I tried "quit", "q", "exit", 0, -1 and every word that the program showed, and none let me leave cleanly. Let a word such as quit end the game, and say so.',
    example.lines,
  );
}

function describe(input: string): string {
  return input === "" ? "An empty line" : quote(input);
}
