// Plays many games, over several runs. The checks of secrets, clues and playing again rest on them.

import { Conversation, type ProgramProfile } from "./conversation.js";
import { heardIn, type PlayedGame, playGame } from "./play.js";

export interface Run {
  readonly startedAt: number;
  readonly games: PlayedGame[];
  /** What came of asking for another game, after the first that ended. */
  replay?: {
    readonly outcome: "played" | "not offered" | "refused" | "unclear";
    readonly lines: readonly string[];
  };
  /** False if it stopped before anything was typed. */
  readonly wasAnswered: boolean;
  /** How it stood at the end. */
  state?: Conversation["output"]["state"];
  lines?: readonly string[];
  question?: Conversation["question"];
}

const WANTED_GAMES = 60;
/** Fewer different secrets than this would too often hide a fault in one of ten. */
export const ENOUGH_SECRETS = 20;
/** The fewer secrets have been seen, the longer it is worth going on. */
const timeFor = (secrets: number): number =>
  secrets < ENOUGH_SECRETS ? 30_000 : secrets < 45 ? 15_000 : 7000;
const FIRST_RUNS = 3;
/** A program that is seeded by the clock gives one secret all through a second. */
const NEXT_SECOND_MS = 1020;
/** With a fault in the scoring, the secret may have to be found by trying nearly everything. */
const [USUAL_GUESSES, PATIENT_GUESSES] = [25, 400];

export async function playRuns(
  profile: ProgramProfile,
  wantedGames: number = WANTED_GAMES,
): Promise<Run[]> {
  const { clock } = profile;
  const started = clock.now();
  const runs: Run[] = [];
  const games = (): PlayedGame[] => runs.flatMap((run) => run.games);
  const secrets = (): string[] => games().flatMap((game) => game.secret ?? []);
  const isStuck = (): boolean => secrets().length > 4 && new Set(secrets().slice(-5)).size === 1;
  const wantsMore = (): boolean => {
    const isSolvable = secrets().length > games().length / 2;
    const time = timeFor(isSolvable ? new Set(secrets()).size : Infinity);
    return games().length < wantedGames && clock.now() - started < time && !isStuck();
  };
  const play = async (conversation: Conversation): Promise<PlayedGame> => {
    const [last, before] = secrets().reverse();
    if (last !== undefined && last === before) await clock.sleep(NEXT_SECOND_MS);
    const isPatient =
      secrets().length < 2 &&
      games().length > 0 &&
      games().length < 4 &&
      profile.guessPrompts.size > 0;
    return playGame(conversation, isPatient ? PATIENT_GUESSES : USUAL_GUESSES, true);
  };
  const addRun = (mostGames: number): Promise<void> =>
    Conversation.of(profile, async (conversation) => {
      const run: Run = { startedAt: clock.now(), games: [], wasAnswered: conversation.isRunning };
      runs.push(run);
      run.games.push(await play(conversation));
      while (
        run.games.length < mostGames &&
        (await playAnother(conversation, run, play)) &&
        wantsMore()
      );
      Object.assign(run, {
        state: conversation.output.state,
        lines: conversation.exchange,
        question: conversation.question,
      });
    });

  await addRun(2);
  if (profile.guessPrompts.size === 0) await addRun(2);
  if (profile.guessPrompts.size === 0) return runs;
  while (runs.length < FIRST_RUNS || wantsMore())
    await addRun(runs.length < FIRST_RUNS ? 2 : Infinity);
  // "Always the same" needs runs that began in different seconds.
  const isAllSame = (): boolean =>
    new Set(runs.flatMap((run) => run.games[0].secret ?? [])).size === 1;
  for (let extra = 0; extra < 2 && isAllSame(); extra++) {
    await clock.sleep(NEXT_SECOND_MS);
    await addRun(2);
  }
  return runs;
}

async function playAnother(
  conversation: Conversation,
  run: Run,
  play: (conversation: Conversation) => Promise<PlayedGame>,
): Promise<boolean> {
  const { profile } = conversation;
  const last = run.games[run.games.length - 1];
  if (last.ending === "left" || last.ending === "broke") return false;
  if (profile.endsAfterWin && last.ending === "won") return false;
  await conversation.goOn("again");
  const note = (
    outcome: NonNullable<Run["replay"]>["outcome"],
    lines: readonly string[],
  ): boolean => {
    if (last.ending === "won" || outcome === "played") run.replay ??= { outcome, lines };
    return outcome === "played";
  };
  if (!conversation.isRunning) {
    const wasAsked =
      conversation.exchange !== last.lines &&
      /\?|y\/n/i.test(conversation.exchange[0] ?? "") &&
      conversation.exchange !== conversation.fileQuestion;
    profile.endsAfterWin ||= last.ending === "won" && conversation.exchange === last.lines;
    return note(
      !wasAsked && conversation.output.state === "ended" ? "not offered" : "unclear",
      conversation.exchange,
    );
  }
  const isPlainOffer = conversation.question.kind === "again";
  const wasOffered = conversation.question.kind === "again" || conversation.exchange !== last.lines;
  await conversation.goOn();
  const lines = conversation.exchange;
  if (!conversation.isRunning) {
    profile.firstYes++;
    return note(isPlainOffer ? "refused" : "unclear", lines);
  }
  const game = await play(conversation);
  // It was only pausing before its end.
  if (!wasOffered && game.ending === "over" && game.turns.every((turn) => turn.isBlank)) {
    profile.endsAfterWin ||= last.ending === "won";
    return note("not offered", lines);
  }
  // A program that just goes on after a win may still hold the old secret.
  const isNew =
    heardIn(game.turns).length > 0 &&
    (wasOffered || (game.secret !== undefined && game.secret !== last.secret));
  if (isNew) run.games.push(game);
  return note(isNew ? "played" : "unclear", lines);
}
