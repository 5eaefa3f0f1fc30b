// The checks of the saved file. Each takes the best that any way through the program gave.
import { quote } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { readClue } from "../dialogue/clues.js";
import { excerpt } from "../dialogue/conversation.js";
import type {
  Observations,
  PlayedGame,
  PlayedTurn,
  SaveTrial,
  ShownClue,
} from "../dialogue/observations.js";
import { FILE_NAME } from "../dialogue/prompts.js";
import { holdsGuesses, isNamed, positionsOf } from "../dialogue/saving.js";
import { hasConstantClueWord } from "./games.js";
import { fail, pass, undecided, type Verdict } from "./verdict.js";

/** Whether a file that has not appeared by now never would. */
function isSeenThrough({ saves, quit }: Observations): boolean {
  const wasPlayed = saves.trials.filter(({ games }) => games.length > 0);
  const hasNoEnd = quit.wayOut === null && quit.isExhaustive;
  return (
    saves.isExhaustive &&
    wasPlayed.length > 1 &&
    (hasNoEnd || wasPlayed.some(({ hasEnded }) => hasEnded))
  );
}

/** A pass in any trial stands. A fail must have come in two. */
function bestOf(verdicts: readonly Verdict[]): Verdict | undefined {
  const having = (result: Verdict["result"]): Verdict[] =>
    verdicts.filter((one) => one.result === result);
  const [failure, again] = having("fail");
  if (having("pass").length > 0) return having("pass")[0];
  if (again) return failure;
  return (
    having("undecided")[0] ??
    (failure && undecided(`${failure.text} But I saw that only once.`, failure.transcript))
  );
}

function fileExcerpt(text: string): string[] {
  return ["(in the file)", ...excerpt(text.split(/\r\n?|\n/))];
}

export function checkAsksFile(seen: Observations): Verdict {
  const { fileNames, typedNames, saves } = seen;
  if (fileNames.some((name) => typedNames.some((typed) => isNamed(name, typed))))
    return pass("It asks for a file name, and writes that file.");
  const lines = saves.trials[0]?.lines ?? [];
  const similar = fileNames.find((name) => name.toLowerCase().includes(FILE_NAME.split(".")[0]));
  if (similar) return undecided(`I typed ${FILE_NAME}, and it wrote ${quote(similar)}.`, lines);
  if (!isSeenThrough(seen))
    return undecided(
      "No file had a name that I typed, but I did not see the program through to its end.",
      lines,
    );
  const instead =
    fileNames.length > 0 ? `it wrote only ${quote(fileNames[0])}` : "no file was written";
  const wasAsked = saves.trials.some(({ steps }) => steps.length > 0);
  const tried = wasAsked
    ? `I typed ${FILE_NAME} at every prompt, but`
    : "It asked for nothing but guesses, and";
  return fail(`${tried} ${instead}. Ask for a file name, and save the games under it.`, lines);
}

export function checkRecord(seen: Observations): Verdict {
  const { rules, saves, fileNames } = seen;
  const lines = saves.trials[0]?.lines ?? [];
  if (fileNames.length === 0)
    return isSeenThrough(seen)
      ? fail(
          "I played to the end, and no file was written. Write the secret, and each guess with its clue.",
          lines,
        )
      : undecided("I found no file, but I did not see the program through to its end.", lines);

  // A file that holds either game rightly is a record. That it holds both is the next check.
  const judgeTrial = ({ games, files, hasEnded }: SaveTrial): Verdict[] => {
    const verdicts = games.flatMap((game) => {
      const texts = Object.values(files).toSorted(
        (a, b) => Number(holdsGuesses(b, game)) - Number(holdsGuesses(a, game)),
      );
      return texts.map((text) => ({
        verdict: judgeRecord(rules, text, game),
        hasGuesses: holdsGuesses(text, game),
      }));
    });
    const rank = ({ verdict, hasGuesses }: (typeof verdicts)[number]): number =>
      ["pass", "undecided", "fail"].indexOf(verdict.result) * 2 + Number(!hasGuesses);
    const best = verdicts.toSorted((a, b) => rank(a) - rank(b))[0]?.verdict;
    if (best?.result !== "fail") return best ? [best] : [];
    if (hasConstantClueWord(seen))
      return [undecided("I could not read the clues on the screen.", best.transcript)];
    if (hasEnded) return [best];
    return [undecided(`${best.text} But I could not end the program cleanly.`, best.transcript)];
  };
  return (
    bestOf(saves.trials.flatMap(judgeTrial)) ??
    undecided("I did not get a file from a game that I won.", lines)
  );
}

export function checkAppends({ saves }: Observations): Verdict {
  const judgeTrial = ({ games, files, hasEnded }: SaveTrial): Verdict[] => {
    if (games.length < 2) return [];
    const texts = Object.values(files);
    const [firstExtents, secondExtents] = [games, games.toReversed()].map(([game, other]) =>
      texts.map((text) => extentOf(text, game, other)),
    );
    // That both games lack something is a fault of the record, not of appending.
    const both = texts.find(
      (_, index) => firstExtents[index] !== "none" && firstExtents[index] === secondExtents[index],
    );
    if (both !== undefined)
      return [pass("After two games, the file holds both.", fileExcerpt(both))];
    const [first, second] = [firstExtents, secondExtents].map((extents) =>
      texts.find((_, index) => extents[index] !== "none"),
    );
    if (!hasEnded || first === second) return [];
    const problem =
      first && second
        ? "each is in a file of its own. Add every game to the end of one file."
        : second
          ? "the file holds only the second. Open the file in append mode, or only once."
          : "the file holds only the first. Write every game to it, and close it at the end.";
    return [
      fail(
        `I won two games, with ${games[0].secret} and ${games[1].secret}, but ${problem}`,
        fileExcerpt(second ?? first ?? ""),
      ),
    ];
  };
  return (
    bestOf(saves.trials.flatMap(judgeTrial)) ??
    undecided("I could not tell two games apart in a file, so I do not know if games are added.")
  );
}

/** How much of a game the text holds. A number that the other game had too shows nothing. */
function extentOf(text: string, game: PlayedGame, other: PlayedGame): "all" | "part" | "none" {
  if (holdsGuesses(text, game)) return "all";
  const found = game.turns
    .map(({ guess }) => guess)
    .filter((number) => !other.turns.some(({ guess }) => guess === number))
    .filter((number) => positionsOf(text, number).length > 0);
  return found.length > 1 || found[0] === game.secret ? "part" : "none";
}

/** A plain search decides what is missing, so that no layout can cause a fail. */
function judgeRecord(rules: Rules, text: string, { secret, turns }: PlayedGame): Verdict {
  const [firstGuess] = positionsOf(text, turns[0].guess);
  const start = text.lastIndexOf("\n", Math.max(0, (firstGuess ?? 0) - 30)) + 1;
  // The excerpt ends with this game, because the next would make it confusing.
  const last = Math.max(...turns.flatMap(({ guess }) => positionsOf(text, guess).slice(0, 2)));
  const end = last < start ? -1 : text.indexOf("\n", last);
  const shown = fileExcerpt(text.slice(start, end < 0 ? undefined : end));
  const earlier = turns.slice(0, -1);
  const missing = earlier.find(({ guess }) => positionsOf(text, guess).length === 0);
  if (missing)
    return fail(
      `I guessed ${missing.guess} in the game of ${secret}, but the file does not hold that guess.`,
      shown,
    );

  const [first, second] = positionsOf(text, secret ?? "");
  const isSecretFirst = first < Math.max(...positionsOf(text, turns[0].guess));
  if (second === undefined)
    return fail(
      `The file should hold ${secret} twice: as the secret, and as the winning guess. The ${isSecretFirst ? "winning guess" : "secret"} is missing.`,
      shown,
    );

  const sides = (["after", "before"] as const).map((side) =>
    earlier.map((turn) => ({ turn, saved: cluesBeside(rules, text, turn.guess, side) })),
  );
  const isSaved = ({ turn, saved }: { turn: PlayedTurn; saved: ShownClue[] }): boolean =>
    turn.clue === null ||
    saved.some(({ picos, fermis }) => picos === turn.clue?.picos && fermis === turn.clue.fermis);
  if (sides.some((side) => side.every(isSaved)))
    return pass(
      `The file holds the secret, and every guess with its clue.${isSecretFirst ? "" : " Note: the secret is written last."}`,
      shown,
    );

  const { turn, saved } = sides[0].filter((one) => !isSaved(one))[0];
  const rest = text.slice(positionsOf(text, turn.guess)[0]).split("\n", 2).join("\n");
  const isClear =
    saved.length > 0
      ? saved[0].isCertain && turn.clue?.isCertain
      : hasNoClues(text, earlier) || sides[0].some(({ saved }) => saved.length > 0);
  if (!isClear)
    return undecided(`I could not read the clue for ${turn.guess} in the file.`, fileExcerpt(rest));
  return fail(
    `For ${turn.guess} the screen showed ${turn.clue?.text}, but the file has ${saved[0]?.text ?? "no clue"}.`,
    shown,
  );
}

/** The clues between each place where the guess stands and the next number, or the one before it. */
function cluesBeside(
  rules: Rules,
  text: string,
  guess: string,
  side: "before" | "after",
): ShownClue[] {
  const spaced = Array(rules.digits).fill("\\d").join("[ ,'\"|-]{1,4}");
  const anyNumber = new RegExp(`(?<![\\d.:-])\\d{${rules.digits}}(?!\\d)|\\b${spaced}\\b`);
  return positionsOf(text, guess).flatMap((position) => {
    const part =
      side === "after"
        ? text.slice(position, position + 400)
        : text.slice(Math.max(0, position - 400), position);
    const pieces = part.split(anyNumber);
    const lines = (side === "after" ? (pieces[1] ?? part) : pieces[pieces.length - 1]).split(
      /\r\n?|\n/,
    );
    const ownLine = side === "after" ? lines[0] : lines[lines.length - 1];
    return [readClue(rules, [ownLine]), readClue(rules, lines)].filter((clue) => clue !== null);
  });
}

/** Whether the same text follows every guess, so that it cannot be a clue in some notation of the student's. */
function hasNoClues(text: string, turns: readonly PlayedTurn[]): boolean {
  const following = turns.map(
    ({ guess }) => text.slice(positionsOf(text, guess)[0] + guess.length).split(/\n|\d{3}/)[0],
  );
  const clues = new Set(turns.map(({ clue }) => clue?.text));
  return clues.size > 1 && new Set(following).size === 1;
}
