// The checks of the secrets and the clues. A fail needs evidence from two separate runs.
import { sameClue, scoreGuess, writeClue } from "../../game/clue.js";
import { listOf, plural } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { repeatedDigit, validateSecret } from "../../game/validate.js";
import { fitsClues, numbersThatFit } from "../dialogue/guesser.js";
import type { Observations, PlayedGame, PlayedTurn, Run } from "../dialogue/observations.js";
import { secretsOf, variesBetween, variesWithin, winsOf } from "../dialogue/sampling.js";
import { positionsOf } from "../dialogue/saving.js";
import { fail, pass, undecided, type Verdict } from "./verdict.js";

/** Fewer different secrets than this would too often hide a fault in one of ten. */
const ENOUGH_SECRETS = 20;
const ENOUGH_WINS = 3;
/** A program that starts a new game unseen, after some limit, does not do so within this many turns. */
const TRUSTED_TURNS = 5;

const runsOf = ({ pacedRuns, sampledRuns }: Observations): Run[] => [...pacedRuns, ...sampledRuns];

/** The first piece of evidence, if there is some in two runs. */
function reproduced<T>(
  runs: readonly Run[],
  find: (game: PlayedGame) => T | undefined,
): T | undefined {
  const found = runs.flatMap((run) => run.flatMap((game) => find(game) ?? []).slice(0, 1));
  return found.length > 1 ? found[0] : undefined;
}

/** A word that came with every clue is more likely part of a heading, so no clue can be trusted. */
export function hasConstantClueWord(seen: Observations): boolean {
  const clues = runsOf(seen)
    .flat()
    .flatMap(({ turns }) => turns.slice(0, -1).flatMap(({ clue }) => clue ?? []));
  return (
    clues.length > 0 &&
    (clues.every(({ picos }) => picos > 0) ||
      clues.every(({ fermis }) => fermis > 0) ||
      clues.every(({ hasBagel }) => hasBagel))
  );
}

function listClues(turns: readonly PlayedTurn[]): string[] {
  return turns.map(({ guess, clue }) => `${guess}: ${clue?.text ?? ""}`);
}

export function checkSecret(seen: Observations): Verdict {
  const { rules } = seen;
  const runs = runsOf(seen);
  const games = runs.flat();
  const problemWith = (secret: string): string | undefined => {
    const checked = validateSecret(rules, secret);
    return checked.ok ? undefined : checked.reason;
  };
  const wins = winsOf(games);
  // Without a win only the clues show the secret, and they count only if they are right in other games.
  const areCluesRight =
    wins.length >= ENOUGH_WINS &&
    wins.every((game) => !hasLegalSecret(rules, game) || wrongTurns(rules, game).length === 0);

  const illegalIn = ({ outcome, secret, turns }: PlayedGame): Verdict | undefined => {
    if (outcome === "won") {
      const problem = problemWith(secret ?? "");
      return problem === undefined
        ? undefined
        : fail(`I won a game with ${secret}, but ${problem}`, turns[turns.length - 1].lines);
    }
    const fitting = secret === null ? numbersThatFit(rules, turns) : [secret];
    if (!areCluesRight || fitting.length === 0 || !fitting.every(problemWith)) return undefined;
    return fail(
      `No legal secret fits the clues of this game. Only ${listOf(fitting.slice(0, 4), "or")} can, and ${problemWith(fitting[0])}`,
      listClues(turns.slice(0, 10)),
    );
  };
  const failure = reproduced(runs, illegalIn);
  if (failure) return failure;

  const secrets = secretsOf(games);
  const different = new Set(secrets).size;
  const doubtful = games.find(({ secret, turns }) =>
    secret === null
      ? !numbersThatFit(rules, turns).some((number) => !problemWith(number))
      : problemWith(secret),
  );
  if (doubtful && (areCluesRight || doubtful.outcome === "won"))
    return undecided(
      "In one game the secret seemed illegal, but I could not prove it.",
      listClues(doubtful.turns.slice(0, 10)),
    );
  const unsolved = games.length - secrets.length;
  const hasNoMore = unsolved === 0 && different <= secrets.length / 4;
  if (
    different === 0 ||
    (different < ENOUGH_SECRETS && !hasNoMore) ||
    (doubtful && unsolved > secrets.length / 4)
  )
    return undecided(
      `I found ${plural(different, "different secret")} in ${plural(games.length, "game")}, which is too few to be sure.`,
    );

  const isShown = ({ secret, opening }: PlayedGame): boolean =>
    positionsOf(opening, secret ?? "").length > 0;
  const note =
    wins.filter(isShown).length > wins.length / 2
      ? " Note: it prints the secret before the first guess."
      : "";
  return pass(
    `Every secret was legal, in ${plural(secrets.length, "game")} with ${plural(different, "different secret")}.${note}`,
  );
}

export function checkRandom({ pacedRuns, replay }: Observations): Verdict {
  const endings = (games: readonly PlayedGame[]): string[] =>
    games.flatMap(({ turns }) => turns[turns.length - 1].lines);
  const firstGames = pacedRuns
    .flatMap((run) => run.slice(0, 1))
    .filter(({ secret }) => secret !== null);
  if (!variesBetween(pacedRuns)) {
    if (firstGames.length < 4)
      return undecided("I found the first secret of too few runs to compare them.");
    return fail(
      `I started the program ${firstGames.length} times, seconds apart, and the first secret was always ${firstGames[0].secret}. Pick it at random, and seed the random numbers from the clock if your language needs that.`,
      endings(firstGames.slice(0, 2)),
    );
  }
  if (replay.route === null || pacedRuns.some(variesWithin))
    return pass("The secret differs from game to game.");
  const constant = pacedRuns.filter((run) => winsOf(run).length > 2);
  // With no question between the games, there may have been only one.
  if (constant.length < 2 || replay.route.length < 2)
    return undecided(
      "Separate runs have different secrets, but I could not compare the games of one run.",
    );
  return fail(
    `In one run I played ${constant[0].length} games, seconds apart, and the secret was ${constant[0][0].secret} each time. Pick a new secret for each game.`,
    endings(constant[0].slice(0, 2)),
  );
}

/** The assignment does not say how to score against a secret that repeats a digit. */
function hasLegalSecret(rules: Rules, { secret }: PlayedGame): boolean {
  return secret !== null && (rules.repeats || repeatedDigit(secret) === undefined);
}

/** The turns of a won game whose clue was wrong, or could not be read. A win needs no clue. */
export function wrongTurns(rules: Rules, { secret, turns }: PlayedGame): PlayedTurn[] {
  if (secret === null) return [];
  const isRight = (turn: PlayedTurn): boolean => {
    const { guess, clue } = turn;
    if (guess === secret && !clue?.isCertain) return true;
    if (clue === null) return false;
    if (rules.byPlace)
      return (["each-digit", "matched"] as const).some((scoring) =>
        sameClue(scoreGuess({ ...rules, scoring }, secret, guess), clue),
      );
    return [clue, { ...clue, ...clue.withoutCounts }].some((reading) =>
      fitsClues(secret, [{ ...turn, clue: reading }]),
    );
  };
  return turns.filter((turn) => !isRight(turn));
}

export function checkScoring(seen: Observations): Verdict {
  const { rules } = seen;
  const runs = runsOf(seen);
  const games = runs.flat();
  const isJudged = (game: PlayedGame): boolean =>
    game.outcome === "won" && hasLegalSecret(rules, game);
  const wins = games.filter(isJudged);

  const mixedClue = ({ turns }: PlayedGame): Verdict | undefined => {
    const turn = turns
      .slice(0, -1)
      .find(({ clue }) => clue?.isCertain && clue.hasBagel && clue.picos + clue.fermis > 0);
    if (turn === undefined || rules.byPlace) return undefined;
    const bagel = writeClue(rules, { picos: 0, fermis: 0 });
    return fail(
      `I guessed ${turn.guess} and got ${turn.clue?.text}. ${bagel} should come only when no digit is right, and then alone.`,
      turn.lines,
    );
  };
  // A winning message may well name a clue word, as in "No more Bagels!".
  const wrongBeforeWin = (game: PlayedGame): PlayedTurn[] =>
    wrongTurns(rules, game).filter((turn) => turn !== game.turns.at(-1));
  // A game that went right from start to win was one game, so any limit on guesses is at least that high.
  const longestRightGame = Math.max(
    ...wins.map((game) => (wrongBeforeWin(game).length === 0 ? game.turns.length : 0)),
  );
  const wrongClue = (game: PlayedGame): Verdict | undefined => {
    const start = game.turns.length <= longestRightGame ? 0 : -TRUSTED_TURNS;
    const trusted = isJudged(game) ? game.turns.slice(start) : [];
    const turn = wrongBeforeWin(game).find(
      (one) => trusted.includes(one) && (one.clue?.isCertain ?? one.isBlank),
    );
    if (turn === undefined || game.secret === null) return undefined;
    const right = writeClue(rules, scoreGuess(rules, game.secret, turn.guess));
    return fail(
      `With the secret ${game.secret} I guessed ${turn.guess} and got ${turn.clue?.text ?? "no clue"}. It should be ${right}.`,
      [...turn.lines, "...", ...game.turns[game.turns.length - 1].lines],
    );
  };
  const contradiction = ({ turns }: PlayedGame): Verdict | undefined => {
    const early = turns.slice(0, -1).slice(0, TRUSTED_TURNS);
    const isRead = early.every(
      ({ clue }) => clue?.isCertain && sameClue({ ...clue, ...clue.withoutCounts }, clue),
    );
    if (wins.length >= games.length / 2 || !isRead || numbersThatFit(rules, early).length > 0)
      return undefined;
    return fail(
      "No secret at all could give these clues, so at least one of them is wrong.",
      listClues(early),
    );
  };
  const failure =
    reproduced(runs, mixedClue) ?? reproduced(runs, wrongClue) ?? reproduced(runs, contradiction);
  if (failure)
    return hasConstantClueWord(seen)
      ? undecided(
          "Every response has one clue word, so I may be misreading them.",
          failure.transcript,
        )
      : failure;

  // On a busy computer, a late reply to a cursor query can spoil a typed guess. So a response with
  // no clue raises no doubt if the clue that was due has been shown at other times.
  const dueFor = ({ secret }: PlayedGame, { guess }: PlayedTurn): string =>
    writeClue(rules, scoreGuess(rules, secret ?? "", guess));
  const shown = new Set(
    wins.flatMap((game) => game.turns.filter(({ clue }) => clue).map((turn) => dueFor(game, turn))),
  );
  for (const game of wins) {
    const turn = wrongBeforeWin(game).find(
      (one) => one.clue !== null || one.isBlank || !shown.has(dueFor(game, one)),
    );
    if (turn)
      return undecided(
        `I am not sure how to read the answer to ${turn.guess}, with the secret ${game.secret}.`,
        turn.lines,
      );
  }
  const illegal = winsOf(games).find(
    (game) =>
      !isJudged(game) &&
      wrongBeforeWin(game).some(({ guess }) => repeatedDigit(guess) === undefined),
  );
  if (illegal)
    return undecided(
      `The clues were right for legal secrets, but not for ${illegal.secret}. Fix the secret first.`,
      wrongBeforeWin(illegal)[0].lines,
    );
  const unexplained = games.filter(
    ({ outcome, turns }) => outcome !== "won" && numbersThatFit(rules, turns).length === 0,
  );
  if (wins.length < ENOUGH_WINS || unexplained.length > wins.length / 4)
    return undecided(
      "I won too few games to check the clues.",
      (unexplained[0] ?? games[0])?.turns.at(-1)?.lines,
    );
  const clues = wins.flatMap(({ turns }) => turns).filter(({ clue }) => clue !== null).length;
  return pass(
    `All ${plural(clues, "clue")} were right, in ${plural(wins.length, "game")}.`,
    listClues(wins[0].turns),
  );
}
