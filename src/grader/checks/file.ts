// The checks of the saved file. They share one run: two games, and then a clean exit.
import { quote } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { validateSecret } from "../../game/validate.js";
import { type Entry, readEntries } from "../../record/parser/entries.js";
import { Conversation, type ProgramProfile, shorten } from "../dialogue/conversation.js";
import type { Run } from "../dialogue/games.js";
import { type PlayedGame, playGame } from "../dialogue/play.js";
import { FILE_NAME } from "../dialogue/questions.js";
import { respell } from "../dialogue/responses.js";
import { waysOut } from "./input.js";
import { fail, pass, undecided, type Verdict } from "./results.js";

interface Saved {
  readonly games: readonly PlayedGame[];
  readonly files: ReadonlyMap<string, string>;
  readonly question: readonly string[] | null;
  /** Some programs write only then. */
  readonly hasEnded: boolean;
  /** True if no question was misunderstood, and nothing was left unseen that speaks of saving. */
  readonly isWhole: boolean;
  readonly lines: readonly string[];
}

const TRIES = 6;
const savedBy = new WeakMap<ProgramProfile, Promise<Saved>>();

export async function checkAsksFile(
  profile: ProgramProfile,
  runs: readonly Run[],
): Promise<Verdict> {
  const { files, question, hasEnded, isWhole, lines } = await save(profile, runs);
  const names = [...files.keys()];
  if (question && names.some((name) => name.toLowerCase().includes(FILE_NAME.split(".")[0])))
    return pass("It asks for a file name, and writes that file.");
  if (question && hasEnded) {
    const instead =
      names.length > 0 ? `it wrote ${quote(names[0])} instead` : "no such file was written";
    return fail(`I gave the name ${FILE_NAME}, but ${instead}.`, question);
  }
  if (!question && isWhole)
    return fail("It never asked for a file name. Ask for one, and save the games under it.", lines);
  return undecided(
    question
      ? "I could not end the program, so the file may still have been to come."
      : `I could not tell which question asks for the file name. Name it with --answer "WORDS OF IT=${FILE_NAME}".`,
    lines,
  );
}

export async function checkRecord(profile: ProgramProfile, runs: readonly Run[]): Promise<Verdict> {
  const { games, files, hasEnded, isWhole, lines } = await save(profile, runs);
  if (files.size === 0)
    return isWhole
      ? fail(
          "I played to the end, and no file was written. Write the secret, and each guess with its clue.",
          lines,
        )
      : undecided("I found no file, but did not see the program through to its end.", lines);
  if (games.length === 0) return undecided("I did not win a game to compare the file with.", lines);
  // A file that holds either game rightly is a record. That it holds both is the next check.
  const verdicts = games.flatMap((game) =>
    [...files.values()].map((text) => holds(profile.options.rules, text, game)),
  );
  const best =
    verdicts.find(({ result }) => result === "pass") ??
    verdicts.find(({ result }) => result === "undecided") ??
    verdicts[verdicts.length - 1];
  return best.result === "fail" && !hasEnded
    ? undecided(`${best.text} But I could not end the program cleanly.`, best.transcript)
    : best;
}

export async function checkAppends(
  profile: ProgramProfile,
  runs: readonly Run[],
): Promise<Verdict> {
  const { games, files, hasEnded } = await save(profile, runs);
  if (games.length < 2) return undecided("I did not win two games in one run.");
  const hasGame = (text: string, { turns }: PlayedGame): boolean =>
    turns.slice(0, -1).every(({ guess }) => placesOf(text, guess).length > 0);
  const texts = [...files.values()];
  if (texts.some((text) => games.every((game) => hasGame(text, game))))
    return pass("After two games, the file holds both.");
  const held = games.findIndex((game) => texts.some((text) => hasGame(text, game)));
  if (held < 0 || !hasEnded)
    return undecided("I found neither game in a file, so I cannot tell whether games are added.");
  const advice =
    held === 1
      ? "Open the file in append mode, or only once."
      : "Write every game to it, and close it at the end.";
  return fail(
    `I won two games, with ${games[0].secret} and ${games[1].secret}, but the file holds only the ${held === 1 ? "second" : "first"}. ${advice}`,
    excerpt(texts.find((text) => hasGame(text, games[held]))?.split("\n") ?? []),
  );
}

function save(profile: ProgramProfile, runs: readonly Run[]): Promise<Saved> {
  const wanted = runs.some((run) => run.replay?.outcome === "played") ? 2 : 1;
  const tryUntilWon = async (): Promise<Saved> => {
    for (let tries = 1; ; tries++) {
      const saved = await Conversation.of({ ...profile, endsAfterWin: false }, (conversation) =>
        playAndLeave(conversation, wanted),
      );
      const isSettled =
        saved.games.length === wanted ||
        (saved.files.size === 0 && saved.hasEnded && saved.games.length > 0);
      if (isSettled || tries === TRIES) return saved;
    }
  };
  if (!savedBy.has(profile)) savedBy.set(profile, tryUntilWon());
  return savedBy.get(profile) as Promise<Saved>;
}

async function playAndLeave(conversation: Conversation, wanted: number): Promise<Saved> {
  const { profile } = conversation;
  const played: PlayedGame[] = [];
  while (played.length < wanted && conversation.isRunning && played.at(-1)?.ending !== "left") {
    if (played.length > 0 && conversation.question.save)
      await conversation.say(conversation.question.save);
    played.push(await playGame(conversation, 40));
  }
  await conversation.goAway();
  for (const way of waysOut(profile).slice(0, 5)) {
    if (!conversation.mayGuess) break;
    await conversation.say(way);
    await conversation.goAway();
  }
  const games = played.filter(
    ({ ending, secret = "", turns }) =>
      ending === "won" && turns.length > 2 && validateSecret(profile.options.rules, secret).ok,
  );
  const hasEnded = conversation.output.state === "ended";
  const isOver = played.some(({ ending }) => ending !== "left" && ending !== "broke");
  const speaksOfSaving = /file|sav(e|ing)/i.test(
    profile.introduction + conversation.exchange.join(),
  );
  const files = await conversation.terminal.files();
  // A file that is named after some other answer shows that I missed the question.
  const isMissed = [...files.keys()].some(
    (name) => !conversation.fileQuestion && conversation.answers.has(name.replace(/\..*/, "")),
  );
  const isWhole =
    profile.unrecognizedPrompts.size === 0 && !isMissed && isOver && (hasEnded || !speaksOfSaving);
  return {
    games,
    files,
    question: conversation.fileQuestion,
    hasEnded,
    isWhole,
    lines: conversation.exchange,
  };
}

/** A plain search decides what is missing, so that no layout can cause a fail. */
function holds(rules: Rules, text: string, { secret = "", turns }: PlayedGame): Verdict {
  const lines = text.split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.includes(turns[0].guess));
  const near = excerpt(lines.slice(Math.max(0, start - 1)));
  const missing = turns.slice(0, -1).find(({ guess }) => placesOf(text, guess).length === 0);
  if (missing)
    return fail(
      `I guessed ${missing.guess} in the game of ${secret}, but the file does not hold that guess.`,
      near,
    );
  const [first, second] = placesOf(text, secret);
  const isFirst = first < Math.max(...placesOf(text, turns[0].guess));
  if (second === undefined)
    return fail(
      `The file should hold ${secret} twice: as the secret, and as the winning guess. The ${isFirst ? "winning guess" : "secret"} is missing.`,
      near,
    );
  const written = numbersIn(rules, lines);
  for (const { guess, clue } of turns.slice(0, -1)) {
    const found = written.filter(({ number }) => number === guess);
    if (
      !clue ||
      found.some(
        (one) => one.clue?.value?.picos === clue.picos && one.clue.value.fermis === clue.fermis,
      )
    )
      continue;
    if (found.some((one) => one.clue?.text.toLowerCase() === clue.text.toLowerCase())) continue;
    const [one] = found;
    const isClear =
      found.length === 1 &&
      (one.clue
        ? one.clue.value && one.line === one.lastLine
        : !/\p{L}|\d/u.test(one.after) &&
          written.every((other) => !other.clue || other.clue.isWinMessage));
    const where = one ? excerpt([lines[one.line - 1]]) : near;
    if (!isClear) return undecided(`I could not read the clue for ${guess} in the file.`, where);
    return fail(
      `For ${guess} the screen showed ${clue.text}, but the file has ${one.clue?.text ?? "no clue"}.`,
      where,
    );
  }
  return pass(
    `The file holds the secret, and every guess with its clue.${isFirst ? "" : " Note: the secret is written last."}`,
  );
}

/** Where a number stands in a text, even with signs between its digits. */
function placesOf(text: string, number: string): number[] {
  const spaced = [...number].join("[ ,'|-]{1,4}");
  return [...text.matchAll(new RegExp(`${number}|\\b${spaced}\\b`, "g"))].map(({ index }) => index);
}

function numbersIn(rules: Rules, lines: readonly string[]): Entry[] {
  return readEntries(
    lines.map((line) => respell(rules, line)),
    rules,
  );
}

function excerpt(lines: readonly string[]): string[] {
  return ["(in the file)", ...shorten(lines)];
}
