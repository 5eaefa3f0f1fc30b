// Plays two games, leaves the program, and collects its files. If they lack something, it tries
// every other choice on the way, because saving may be optional.
import { type Conversation, converse } from "./conversation.js";
import type { Knowledge } from "./knowledge.js";
import type { Observations, PlayedGame, PlayedTurn, SaveTrial } from "./observations.js";
import { hasBagel, playGame } from "./play.js";
import { FILE_NAME } from "./prompts.js";
import { goToEnd, type Plan } from "./routes.js";

const MAX_TRIALS = 40;
const MAX_TRIES = 8;

/** Where a number stands in a text, even with separators between its digits. */
export function positionsOf(text: string, number: string): number[] {
  const spaced = [...number].join("[ ,'\"|-]{1,4}");
  return [...text.matchAll(new RegExp(`${number}|\\b${spaced}\\b`, "g"))].map(({ index }) => index);
}

/** The winning guess is left out, because the secret would pass for it. */
export function holdsGuesses(text: string, { turns }: PlayedGame): boolean {
  return turns.slice(0, -1).every(({ guess }) => positionsOf(text, guess).length > 0);
}

/** Whether the file has the name that was typed. The program may add a folder or an extension. */
export function isNamed(path: string, typed: string): boolean {
  const name = path.split(/[/\\]/).at(-1)?.toLowerCase() ?? "";
  const stem = typed.toLowerCase().replace(/\.\w+$/, "");
  return name === stem || name.startsWith(`${stem}.`);
}

export const typedNames = ({ givenAnswers }: Knowledge): string[] => [
  FILE_NAME,
  ...givenAnswers.map(([, answer]) => answer),
];

export async function trySaving(known: Knowledge, exit: Plan): Promise<Observations["saves"]> {
  const wanted = known.replay === null ? 1 : 2;
  const isComplete = ({ games, files }: SaveTrial): boolean =>
    games.length === wanted &&
    Object.entries(files).some(
      ([name, text]) =>
        typedNames(known).some((typed) => isNamed(name, typed)) &&
        games.every((game) => holdsGuesses(text, game)),
    );
  const trials: SaveTrial[] = [];
  const varied = new Set<string>();
  const queue: Plan[] = [[]];

  for (let changes = queue.shift(); changes && known.hasTime; changes = queue.shift()) {
    // The usual way is always taken twice, so that a fault in the file is known to reproduce.
    const trial = await playAndLeave(known, changes, exit, wanted);
    trials.push(trial);
    if (changes.length === 0 || isComplete(trial))
      trials.push(await playAndLeave(known, changes, exit, wanted));
    if (isComplete(trial)) return { trials, isExhaustive: true };
    if (trials.length >= MAX_TRIALS) break;
    for (const { key, choices, answer } of trial.steps) {
      if (varied.has(key)) continue;
      varied.add(key);
      const others = new Set([...choices, FILE_NAME, "y"].filter((other) => other !== answer));
      for (const other of others) queue.push([...changes, { key, answer: other }]);
    }
  }
  return { trials, isExhaustive: trials.length < MAX_TRIALS && known.hasTime };
}

/** Whether a wrong record of these games would differ from the right one. */
function wouldShowFaults(games: readonly PlayedGame[]): boolean {
  const misses = games.map(({ turns }) => turns.slice(0, -1));
  // A guess that the file lacks for one game would be found in the other.
  const guesses = games.flatMap(({ turns }) => turns.map(({ guess }) => guess));
  const areDistinct =
    new Set(guesses).size === guesses.length || games[0].secret === games[1]?.secret;
  const tellsWordsApart = ({ clue }: PlayedTurn): boolean => clue?.picos !== clue?.fermis;
  return areDistinct && misses.every((turns) => hasBagel(turns) && turns.some(tellsWordsApart));
}

/** Tries again after a game that was lost, too short to be found in a file, or would hide a fault. */
async function playAndLeave(
  known: Knowledge,
  changes: Plan,
  exit: Plan,
  wanted: number,
): Promise<SaveTrial> {
  const isUsable = ({ outcome, turns, secret }: PlayedGame): boolean =>
    outcome === "won" && turns.length > 2 && (known.rules.leadingZero || !secret?.startsWith("0"));

  async function play(conversation: Conversation): Promise<[SaveTrial, boolean]> {
    const played: PlayedGame[] = [];
    for (const route of [known.opening, known.replay ?? []].slice(0, wanted)) {
      const game = await playGame(conversation, [...changes, ...route], { wantsBagel: true });
      if (game !== null) played.push(game);
      if (game?.outcome !== "won") break;
    }
    const hasEnded = await goToEnd(conversation, [...changes, ...exit]);
    const files = Object.fromEntries(await conversation.terminal.files());
    const { steps, lines, isDerailed } = conversation;
    const games = played.filter(isUsable);
    return [
      { games, steps, files, hasEnded, lines },
      games.length === played.length && wouldShowFaults(games) && !isDerailed,
    ];
  }

  for (let tries = 1; ; tries++) {
    const [trial, isClean] = await converse(known, play);
    if (isClean || tries === MAX_TRIES) return trial;
  }
}
