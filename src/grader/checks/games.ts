// The checks that need only the games that were played.
import { sameClue, scoreGuess, writeClue } from "../../game/clue.js";
import { listOf, plural, quote } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { validateSecret } from "../../game/validate.js";
import type { ProgramProfile } from "../dialogue/conversation.js";
import { ENOUGH_SECRETS, type Run } from "../dialogue/games.js";
import { heardIn, type PlayedGame, type PlayedTurn } from "../dialogue/play.js";
import { fail, HOW_IT_STOPPED, pass, undecided, type Verdict } from "./results.js";

type Solved = PlayedGame & { readonly secret: string };

/** A game that restarts unseen would also give clues that clash, but not this early. */
const EARLY_TURNS = 5;

const gamesOf = (runs: readonly Run[]): PlayedGame[] => runs.flatMap((run) => run.games);
const solvedIn = (runs: readonly Run[]): Solved[] =>
  gamesOf(runs).filter((game): game is Solved => game.secret !== undefined);

export function checkRuns(profile: ProgramProfile, [run]: readonly Run[]): Verdict {
  const { state = "ended", lines = [], question, games } = run;
  const wasAsked =
    games[0].turns.length > 0 &&
    profile.unrecognizedPrompts.size === 0 &&
    /guess/i.test(profile.introduction);
  if (profile.guessPrompts.size > 0 || wasAsked) return pass("It starts, and asks for a guess.");
  const isAtOnce =
    profile.unrecognizedPrompts.size === 0 && games[0].turns.length === 0 && !run.wasAnswered;
  if (state !== "waiting" && state !== "busy" && isAtOnce)
    return fail(`The program ${HOW_IT_STOPPED[state]} before it asked for a guess.`, lines);
  const [strange = question?.text ?? ""] = profile.unrecognizedPrompts;
  return undecided(
    `I did not get as far as a clue. I was not sure what to answer to ${quote(strange, 80)}. --answer can tell me.`,
    lines,
  );
}

export function checkSecret(profile: ProgramProfile, runs: readonly Run[]): Verdict {
  const { rules } = profile.options;
  const solved = solvedIn(runs);
  for (const { secret, ending, lines } of solved) {
    const legal = validateSecret(rules, secret);
    if (!legal.ok)
      return fail(
        `${ending === "won" ? "I won a game with" : "One secret was"} ${secret}, but ${legal.reason}`,
        lines,
      );
  }
  // A program that refuses such guesses never lets those games be won, but its clues give them away.
  const odd = gamesOf(runs)
    .filter((game) => game.secret === undefined && heardIn(game.turns).length > 3)
    .map((game) => ({ game, fits: profile.guesser.fitting(heardIn(game.turns)) }))
    .filter(({ fits }) => !fits.some((number) => validateSecret(rules, number).ok));
  const proven = odd.filter(({ fits }) => fits.length > 0);
  if (proven.length > 1 && solved.length > 4 && wrongTurns(rules, solved).length === 0) {
    const [{ game, fits }] = proven;
    const reason = validateSecret(rules, fits[0]);
    return fail(
      `In ${plural(proven.length, "game")} no legal secret fits the clues. In this one only ${listOf(fits.slice(0, 4), "or")} can. ${reason.ok ? "" : reason.reason}`,
      clueLines(game.turns.slice(0, 10)),
    );
  }
  const different = new Set(solved.map((game) => game.secret)).size;
  const unsolved = gamesOf(runs).length - solved.length;
  const isFixed = solved.length > 4 && unsolved === 0 && different <= solved.length / 4;
  if (proven.length > 0 || (different < ENOUGH_SECRETS && !isFixed) || unsolved > solved.length / 4)
    return undecided(
      `I found ${plural(different, "secret")}, all legal, but that is too little to be sure. In ${plural(unsolved, "game")} I could not find it.`,
    );
  return pass(
    `Every secret was legal, in ${plural(solved.length, "game")} with ${plural(different, "different secret")}.`,
  );
}

export function checkRandom(_: ProgramProfile, runs: readonly Run[]): Verdict {
  const known = runs.filter((run) => run.games[0].secret !== undefined);
  const secrets = known.map((run) => run.games[0].secret);
  if (new Set(secrets).size > 1) return pass("Separate runs began with different secrets.");
  const seconds = new Set(known.map((run) => Math.floor(run.startedAt / 1000)));
  if (known.length < 4 || seconds.size < 3 || known.length < runs.length / 2)
    return undecided("I found the first secret of too few runs to compare them.");
  return fail(
    `I started the program ${known.length} times, seconds apart, and the first secret was always ${secrets[0]}. Pick it at random, and seed the random numbers from the clock if your language needs that.`,
    known.slice(0, 2).flatMap((run) => run.games[0].lines),
  );
}

export function checkScoring(profile: ProgramProfile, runs: readonly Run[]): Verdict {
  const { rules } = profile.options;
  const turns = gamesOf(runs).flatMap((game) => game.turns);
  const beside = turns.find(
    ({ clue }) => !rules.byPlace && clue?.isPlain && clue.hasBagel && clue.picos + clue.fermis > 0,
  );
  if (beside)
    return fail(
      `I guessed ${beside.guess} and got ${beside.clue?.text}. ${writeClue(rules, { picos: 0, fermis: 0 })} should come only when no digit is right, and then alone.`,
      beside.lines,
    );
  // The assignment does not say how to score against a secret that it forbids.
  const solved = solvedIn(runs).filter(
    ({ secret }) =>
      secret.length === rules.digits && (rules.repeats || new Set(secret).size === secret.length),
  );
  const wrong = wrongTurns(rules, solved);
  const sure = wrong.filter(({ turn }) => turn.clue?.isPlain ?? turn.isBlank);
  // One odd game might be a slip of mine, such as a win that was none.
  if (
    new Set(sure.map(({ game }) => game)).size > Math.min(1, solved.length - 1) &&
    solved.length > 0
  ) {
    const { game, turn } = sure.find((one) => one.turn.guess !== one.game.secret) ?? sure[0];
    const right = writeClue(rules, scoreGuess(rules, game.secret, turn.guess));
    return fail(
      `With the secret ${game.secret} I guessed ${turn.guess} and got ${turn.clue?.text ?? "no clue"}. It should be ${right}.`,
      [...turn.lines, "...", ...game.lines],
    );
  }
  const clashing = gamesOf(runs)
    .map((game) => game.turns.slice(0, Math.min(EARLY_TURNS, game.turns.length - 1)))
    .filter(
      (early) =>
        early.every(({ clue }) => clue?.isPlain) &&
        profile.guesser.fitting(heardIn(early)).length === 0,
    );
  if (clashing.length > 1 && solved.length < gamesOf(runs).length / 2)
    return fail(
      "No secret at all could give these clues, so at least one of them is wrong.",
      clueLines(clashing[0]),
    );
  const broken = gamesOf(runs).filter((game) => game.ending === "broke");
  if (wrong.length > 0)
    return undecided(
      `I am not sure how to read the answer to ${wrong[0].turn.guess}, with the secret ${wrong[0].game.secret}.`,
      wrong[0].turn.lines,
    );
  const [odd] = wrongTurns(
    rules,
    solvedIn(runs).filter(({ secret }) => secret.length === rules.digits),
  );
  if (odd)
    return undecided(
      `The clues were right for legal secrets, but not for ${odd.game.secret}. Mend the secret first.`,
      odd.turn.lines,
    );
  if (solved.length < 3 || broken.length > solved.length / 4)
    return undecided(
      "I finished too few games to check the clues.",
      (broken[0] ?? gamesOf(runs)[0]).lines,
    );
  const clues = solved.flatMap((game) => heardIn(game.turns)).length;
  return pass(`All ${plural(clues, "clue")} were right, in ${plural(solved.length, "game")}.`);
}

export function checkPlayAgain(profile: ProgramProfile, runs: readonly Run[]): Verdict {
  const replays = runs.flatMap((run) => run.replay ?? []);
  if (replays.some(({ outcome }) => outcome === "played"))
    return pass("I played a second game in the same run.");
  const lines = replays[0]?.lines ?? [];
  const areAll = (wanted: string): boolean =>
    replays.length > 0 && replays.every(({ outcome }) => outcome === wanted);
  if (areAll("not offered"))
    return fail(
      "After a win the program ends. Ask whether the player wants another game, and loop if so.",
      lines,
    );
  if (areAll("refused") && profile.firstYes > 5)
    return fail(
      "I said yes to another game, in several spellings, but the program stopped each time.",
      lines,
    );
  return undecided(
    replays.length > 0 ? "I did not find the way to a second game." : "I did not finish a game.",
    lines,
  );
}

/** Either scoring of a repeated digit is fair. A win needs no clue. */
function wrongTurns(rules: Rules, games: readonly Solved[]): { game: Solved; turn: PlayedTurn }[] {
  const isRight = ({ secret }: Solved, { guess, clue }: PlayedTurn, isLast: boolean): boolean => {
    if (clue === null) return isLast;
    const scorings = ["each-digit", "matched"] as const;
    return scorings.some((scoring) =>
      sameClue(scoreGuess({ ...rules, scoring }, secret, guess), clue),
    );
  };
  return games.flatMap((game) =>
    game.turns
      .filter((turn) => !isRight(game, turn, turn === game.turns.at(-1)))
      .map((turn) => ({ game, turn })),
  );
}

function clueLines(turns: readonly PlayedTurn[]): string[] {
  return turns.map(({ guess, clue }) => `${guess}: ${clue?.text ?? ""}`);
}
