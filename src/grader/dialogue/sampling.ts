// Plays the many games from which the secrets and the scoring are judged.
import { validateSecret } from "../../game/validate.js";
import { converse } from "./conversation.js";
import { fitsClues } from "./guesser.js";
import { type Knowledge, MAX_PARALLEL_RUNS } from "./knowledge.js";
import type { PlayedGame, Run } from "./observations.js";
import { playGame } from "./play.js";

/** A fault in one secret of ten escapes this many secrets once in 200 times. */
const WANTED_SECRETS = 50;
const MAX_GAMES = 250;
/** After this many games with no new secret, the program has no more to give. */
const MAX_GAMES_WITHOUT_NEWS = 12;
/** A program that is seeded by the clock picks one secret all through a second. */
const NEXT_SECOND_MS = 1050;
const PACED = { runs: 4, games: 3 };

export const secretsOf = (games: readonly PlayedGame[]): string[] =>
  games.flatMap(({ secret }) => secret ?? []);
/** Only wins count here, because wrong clues can point to a wrong secret. */
export const winsOf = (games: readonly PlayedGame[]): PlayedGame[] =>
  games.filter(({ outcome }) => outcome === "won");
export const variesWithin = (run: Run): boolean => new Set(secretsOf(winsOf(run))).size > 1;
export const variesBetween = (runs: readonly Run[]): boolean =>
  new Set(secretsOf(runs.flatMap((run) => run.slice(0, 1)))).size > 1;

/** Whether the game shows an illegal secret or a wrong clue. The checks decide which. */
export function looksFaulty({ rules }: Knowledge, { secret, turns }: PlayedGame): boolean {
  if (secret === null) return turns.length > 8;
  return !validateSecret(rules, secret).ok || !fitsClues(secret, turns.slice(0, -1));
}

/** Plays games in one run for as long as `wantsMore` says so, and the program allows. */
export function playRun(
  known: Knowledge,
  wantsMore: (run: Run) => boolean | Promise<boolean>,
  options?: Parameters<typeof playGame>[2],
): Promise<Run> {
  return converse(known, async (conversation) => {
    const run: PlayedGame[] = [];
    for (let route: Knowledge["replay"] = known.opening; route !== null; route = known.replay) {
      const game = await playGame(conversation, route, options);
      if (
        game === null ||
        (run.length > 0 && game.outcome !== "won" && !game.turns.some(({ clue }) => clue))
      )
        break;
      run.push(game);
      const mayGoOn = await wantsMore(run);
      if (!mayGoOn || conversation.isDerailed || game.outcome === "unfinished") break;
    }
    return run;
  });
}

/** Pauses in every game, so that equal secrets cannot be blamed on playing too fast. */
export async function playPacedRuns(known: Knowledge): Promise<Run[]> {
  const runs: Run[] = [];
  const isSettled = (): boolean =>
    variesBetween(runs) &&
    (known.replay === null ||
      runs.some(variesWithin) ||
      runs.filter((run) => winsOf(run).length === PACED.games).length > 1);
  while (
    !isSettled() &&
    runs.filter((run) => run[0]?.secret).length < PACED.runs &&
    runs.length < 3 * PACED.runs
  ) {
    const wantsMore = (run: Run): boolean =>
      run.length < PACED.games && ![...runs, run].some(variesWithin);
    runs.push(await playRun(known, wantsMore, { pauseMs: NEXT_SECOND_MS }));
  }
  return runs;
}

/** `gameMs` is how long one game takes. A program that sleeps is played in several runs at once. */
export async function sampleGames(
  known: Knowledge,
  pacedRuns: readonly Run[],
  gameMs: number,
): Promise<Run[]> {
  const { clock } = known;
  const isSeedFixed = secretsOf(pacedRuns.flat()).length > 0 && !variesBetween(pacedRuns);
  const gamesPerRun = !pacedRuns.some(variesWithin)
    ? 1
    : isSeedFixed
      ? MAX_GAMES
      : Math.ceil(WANTED_SECRETS / 3);
  const runs: Run[] = [];
  const secrets = new Set<string>();
  const faultyRuns = new Set<Run>();
  let games = 0;
  let gamesWithoutNews = 0;
  let latest: string | null = null;

  // A fault that was seen in only one run is not yet known to reproduce.
  const isDone = (): boolean =>
    (secrets.size >= WANTED_SECRETS && faultyRuns.size !== 1) ||
    gamesWithoutNews >= MAX_GAMES_WITHOUT_NEWS ||
    games >= MAX_GAMES ||
    !known.hasTime;

  async function afterGame(run: Run): Promise<boolean> {
    const game = run[run.length - 1];
    const { secret } = game;
    const isRepeat = secret !== null && secret === latest;
    games++;
    gamesWithoutNews =
      secret === null || (secrets.has(secret) && gamesPerRun < MAX_GAMES) || isRepeat
        ? gamesWithoutNews + 1
        : 0;
    latest = secret;
    if (secret !== null) secrets.add(secret);
    if (looksFaulty(known, game)) faultyRuns.add(run);
    if (isRepeat && !(isSeedFixed && gamesPerRun === 1)) await clock.sleep(NEXT_SECOND_MS);
    const needsFreshRun = secrets.size >= WANTED_SECRETS && faultyRuns.has(run);
    return run.length < gamesPerRun && !isDone() && !needsFreshRun;
  }

  async function playLane(lane: number): Promise<void> {
    await clock.sleep(lane * NEXT_SECOND_MS);
    while (!isDone()) {
      const startedAt = clock.now();
      const run = await playRun(known, afterGame);
      runs.push(run);
      if (run.length === 0) gamesWithoutNews++;
      // Two long runs that start in the same second may play the same games.
      if (run.length > 1 && !isDone())
        await clock.sleep(Math.max(0, startedAt + NEXT_SECOND_MS - clock.now()));
    }
  }

  const lanes = isSeedFixed
    ? 1
    : Math.min(MAX_PARALLEL_RUNS, Math.max(1, Math.round(gameMs / 1000)));
  await Promise.all(Array.from({ length: lanes }, (_, lane) => playLane(lane)));
  return runs;
}
