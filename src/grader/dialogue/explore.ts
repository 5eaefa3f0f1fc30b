// Runs the experiments on one program, in the order in which each needs the one before.
import type { Rules } from "../../game/types.js";
import type { Conversation } from "./conversation.js";
import { type GivenAnswers, Knowledge } from "./knowledge.js";
import type { Observations, Search, Step } from "./observations.js";
import { playGame } from "./play.js";
import { probeBadInputs, probeQuitting } from "./probes.js";
import { findRoute, goToGuess, NOT_SEARCHED, type Plan } from "./routes.js";
import { looksFaulty, playPacedRuns, playRun, sampleGames } from "./sampling.js";
import { trySaving, typedNames } from "./saving.js";
import type { Clock, Terminal } from "./terminal.js";

export type Experiment = "sampling" | "bad-input" | "quit" | "saving";

export interface ExploreOptions {
  readonly rules: Rules;
  readonly answers: GivenAnswers;
  /** The experiments that some check needs. */
  readonly experiments: ReadonlySet<Experiment>;
}

/** With a fault in the scoring, the first secret may have to be found by trying nearly every number. */
const PATIENT_GUESSES = 700;
const WARM_UP = { wins: 3, games: 8 };
const MAX_OTHER_OPENINGS = 6;

export async function explore(
  start: () => Promise<Terminal>,
  options: ExploreOptions,
  clock: Clock,
): Promise<Observations> {
  const fresh = (): Knowledge => new Knowledge(options.rules, options.answers, start, clock);
  const first = await exploreWith(fresh(), options, []);
  if (!first.looksFaulty) return first.observations;

  // A menu may offer another variant of the game, such as one with repeated digits. The program is
  // judged on that one only if no other choice gives the game of the assignment.
  for (const plan of otherOpenings(first.observations.opening.route ?? [])) {
    const known = fresh();
    const isPlayable = (await findOpening(known, plan, 1)).route?.some(
      ({ key, answer }) => key === plan[0].key && answer === plan[0].answer,
    );
    if (!isPlayable) continue;
    const other = await exploreWith(fresh(), options, plan);
    if (!other.looksFaulty) return other.observations;
  }
  return first.observations;
}

function otherOpenings(route: readonly Step[]): Plan[] {
  return route
    .slice(0, -1)
    .flatMap(({ key, choices, answer }) =>
      choices.filter((other) => other !== answer).map((other) => [{ key, answer: other }]),
    )
    .slice(0, MAX_OTHER_OPENINGS);
}

async function exploreWith(
  known: Knowledge,
  { rules, experiments }: ExploreOptions,
  plan: Plan,
): Promise<{ observations: Observations; looksFaulty: boolean }> {
  const opening = await findOpening(known, plan);
  const run = <T>(name: Experiment, experiment: () => Promise<T>, otherwise: T): Promise<T> | T =>
    opening.route !== null && experiments.has(name) ? experiment() : otherwise;

  const gameMs = opening.route ? await warmUp(known) : null;
  const replay =
    gameMs === null ? NOT_SEARCHED : await findRoute(known, "guess", { prepare: winGame });
  known.replay = replay.route;

  const games = async (): Promise<Pick<Observations, "pacedRuns" | "sampledRuns">> => {
    const pacedRuns = opening.route ? await playPacedRuns(known) : [];
    return {
      pacedRuns,
      sampledRuns: await run("sampling", () => sampleGames(known, pacedRuns, gameMs ?? 0), []),
    };
  };
  const endings = async (): Promise<Pick<Observations, "badInputs" | "quit" | "saves">> => {
    const quit = await run("quit", () => probeQuitting(known), {
      wayOut: null,
      probes: [],
      likeNonsense: [],
      isExhaustive: false,
    });
    if (quit.wayOut !== null && quit.wayOut !== "question") known.quitWord = quit.wayOut.input;
    const badInputs = await run("bad-input", () => probeBadInputs(known), []);
    const save = async (): Promise<Observations["saves"]> => {
      const exit =
        gameMs === null
          ? NOT_SEARCHED
          : await findRoute(known, "exit", { prepare: winGame, maxAttempts: 30 });
      return trySaving(known, exit.route ?? []);
    };
    return {
      badInputs,
      quit,
      saves: await run("saving", save, { trials: [], isExhaustive: false }),
    };
  };
  const [played, ended] = await Promise.all([games(), endings()]);

  const all = [...played.pacedRuns, ...played.sampledRuns].flat();
  return {
    observations: {
      rules,
      opening,
      replay,
      ...played,
      ...ended,
      fileNames: [...known.fileNames],
      typedNames: typedNames(known),
    },
    looksFaulty:
      opening.route !== null &&
      (gameMs === null || all.filter((game) => looksFaulty(known, game)).length > 1),
  };
}

async function findOpening(known: Knowledge, plan: Plan, maxAttempts?: number): Promise<Search> {
  const first = await findRoute(known, "guess", { plan, maxAttempts });
  if (first.route === null) return first;
  known.opening = first.route;
  const prepare = async (conversation: Conversation): Promise<boolean> => {
    if (!(await goToGuess(conversation, known.opening))) return false;
    const { clue, isBlank } = await conversation.guess(known.guesser.legalGuess() ?? "");
    return isBlank || (clue !== null && clue.fermis < known.rules.digits);
  };
  known.nextGuess = (await findRoute(known, "guess", { prepare, maxAttempts: 20 })).route ?? [];

  // The first route may have reached a guess only by way of a refusal, at the real guess prompt.
  const hasDetour = first.route.slice(0, -1).some(({ key }) => known.guessPrompts.has(key));
  const direct = hasDetour ? await findRoute(known, "guess", { plan }) : first;
  known.opening = direct.route ?? first.route;
  return { ...first, route: known.opening };
}

/** Learns how a game ends, from games that are not judged. Gives the time of one, or null if none was won. */
async function warmUp(known: Knowledge): Promise<number | null> {
  const times: number[] = [];
  for (let games = 0; games < WARM_UP.games && times.length < WARM_UP.wins; games++) {
    const startedAt = known.clock.now();
    const maxGuesses = games === 1 || games === 2 ? PATIENT_GUESSES : undefined;
    const [game] = await playRun(known, () => false, { maxGuesses });
    if (game?.outcome === "won") times.push(known.clock.now() - startedAt);
  }
  return times.length > 0 ? Math.min(...times) : null;
}

async function winGame(conversation: Conversation): Promise<boolean> {
  const game = await playGame(conversation, conversation.known.opening);
  return game?.outcome === "won" && !conversation.isDerailed;
}
