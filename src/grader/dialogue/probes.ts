// Types things other than a guess at the guess prompt: bad inputs, and words that may quit.
import type { Rules } from "../../game/types.js";
import { validateSecret } from "../../game/validate.js";
import { withoutClueWords } from "./clues.js";
import { type Conversation, converse } from "./conversation.js";
import type { Knowledge } from "./knowledge.js";
import type { Probe, QuitTrials, Step } from "./observations.js";
import { isBetweenGuesses, playGame } from "./play.js";
import { leavingFirst, markedWords, shapeOf, signsIn, wordsIn } from "./prompts.js";
import { findRoute, goToGuess } from "./routes.js";

const USUAL_QUIT_WORDS = [
  "quit",
  "q",
  "exit",
  "0",
  "-1",
  "Q",
  "QUIT",
  "Quit",
  "stop",
  "give up",
  "I give up",
  "",
];
/** What ends the program just as these do is not a way to quit, only a way to go wrong. */
const NONSENSE = { word: "xyz", number: "7" };
const MAX_QUIT_RUNS = 90;
const MAX_TRIES = 4;

export const isNumber = (input: string): boolean => /^-?\d+$/.test(input);

/** Too short, too long, each of those at the boundary, negative, and not a number. */
function badInputsFor({ digits }: Rules): string[] {
  const cut = (text: string, length: number): string => text.slice(0, length);
  return [
    cut("253", digits - 1),
    cut("12345", digits + 1),
    "9".repeat(digits - 1),
    `1${"0".repeat(digits)}`,
    `-${cut("4513", digits)}`,
    cut("abcd", digits),
  ].filter((input) => input !== "");
}

/** The assignment's guess is any positive 3-digit number, so this one earns at most a note. */
export const leadingZeroGuess = ({ digits }: Rules): string => "0123".slice(0, digits);

/** Plays one guess that does not win. False if the game did not go on after it. */
async function getIntoGame(conversation: Conversation): Promise<boolean> {
  const game = await playGame(conversation, conversation.known.opening, { maxGuesses: 1 });
  return game?.outcome === "unfinished" && (await isStillPlaying(conversation));
}

/** A refusal may come with a prompt of its own, which only a guess can tell from any other. */
async function isStillPlaying(conversation: Conversation): Promise<boolean> {
  const { known, prompt } = conversation;
  if (conversation.isAtGuessPrompt) return true;
  if (isBetweenGuesses(conversation)) return goToGuess(conversation, known.nextGuess);
  if (!conversation.isWaiting || known.endPrompts.has(prompt.key) || prompt.isMultipleChoice)
    return false;
  const clue = await conversation.tryInput(known.guesser.legalGuess() ?? "");
  if (clue === null || !conversation.isWaiting) return false;
  known.guessPrompts.add(prompt.key);
  return isStillPlaying(conversation);
}

async function probe(conversation: Conversation, input: string): Promise<Probe> {
  const clue = await conversation.tryInput(input);
  const { known, state, prompt, lines } = conversation;
  const seen = {
    input,
    clue,
    lines,
    response: shapeOf(conversation.response.join(" ").replaceAll(input, "")),
  };
  if (state !== "waiting") return { ...seen, outcome: state };
  if (known.endPrompts.has(prompt.key)) return { ...seen, outcome: "game over" };
  const isPlaying = await isStillPlaying(conversation);
  if (clue !== null) return { ...seen, outcome: "clue" };
  return { ...seen, outcome: isPlaying ? "refused" : "unclear" };
}

export function probeBadInputs(known: Knowledge): Promise<Probe[][]> {
  const { rules } = known;
  const inputs = [...badInputsFor(rules), ...(rules.leadingZero ? [] : [leadingZeroGuess(rules)])];
  return Promise.all(
    inputs.map(async (input, index) => {
      const probes: Probe[] = [];
      for (let tries = 0; tries < MAX_TRIES && probes.length < 2; tries++) {
        // Some programs check only the first guess, and some only the later ones.
        const result = await converse(known, (run) => probeTwice(run, input, index % 2 === 1));
        if (result) probes.push(result);
        if (result?.outcome === "refused" && result.game?.turns[0]?.clue) break;
      }
      return probes;
    }),
  );
}

/** Twice, because a program that checks with an "if" in place of a loop takes the second. */
async function probeTwice(
  conversation: Conversation,
  input: string,
  isMidGame: boolean,
): Promise<Probe | null> {
  const { known } = conversation;
  const isReady = await (isMidGame
    ? getIntoGame(conversation)
    : goToGuess(conversation, known.opening));
  if (!isReady) return null;
  let result = await probe(conversation, input);
  // A pause such as "Press Enter" may stand between the refusal and the next guess.
  const resume = async (): Promise<void> => {
    if (result.outcome !== "unclear" || !(await goToGuess(conversation, []))) return;
    if (conversation.isAtGuessPrompt) result = { ...result, outcome: "refused" };
  };
  await resume();
  if (result.outcome === "refused" && known.longestGame >= 4) {
    result = await probe(conversation, input);
    await resume();
  }
  if (result.outcome !== "refused") return result;
  return { ...result, game: (await playGame(conversation, [], { spent: 5 })) ?? undefined };
}

/** Every word and number that the program has shown, and the usual words. The likeliest come first. */
function quitWordsFor(rules: Rules, shown: readonly string[], readsOnlyNumbers: boolean): string[] {
  const lines = leavingFirst([...new Set(shown)]);
  // The lines that explain the clues are long, and do not speak of quitting.
  const prose = lines.filter(
    (line, index) => index === 0 || withoutClueWords(rules, line) === line,
  );
  const words = prose.flatMap(wordsIn).filter((word) => isNumber(word) || !readsOnlyNumbers);
  const all = [
    ...markedWords(lines[0] ?? ""),
    ...USUAL_QUIT_WORDS,
    ...lines.flatMap(markedWords),
    ...(readsOnlyNumbers ? [] : lines.flatMap(signsIn)),
    ...words,
  ];
  const spellings = all.flatMap((word) =>
    word === word.toUpperCase() ? [word, word.toLowerCase()] : [word],
  );
  return [...new Set(spellings)].filter((word) => !validateSecret(rules, word).ok);
}

export async function probeQuitting(known: Knowledge): Promise<QuitTrials> {
  const probes: Probe[] = [];
  const likeNonsense: Probe[] = [];
  let shown: string[] = [];
  const trials = (wayOut: QuitTrials["wayOut"], isExhaustive = false): QuitTrials => ({
    wayOut,
    probes,
    likeNonsense,
    isExhaustive,
  });

  /** Types words off the queue in one run, until one of them stops the game. */
  const screen = (queue: string[]): Promise<Probe | null> =>
    converse(known, async (conversation) => {
      if (!(await getIntoGame(conversation))) return null;
      shown = [...conversation.introduction, ...conversation.response];
      for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
        const result = await probe(conversation, word);
        probes.push(result);
        if (!conversation.isAtGuessPrompt || result.outcome === "unclear") return result;
      }
      return null;
    });

  /** In a fresh run, where a limit on guesses cannot be what ends the game. */
  async function leadsOut(suspect: Probe | null): Promise<boolean> {
    if (suspect === null || ["crashed", "flooding", "busy"].includes(suspect.outcome)) return false;
    const prepare = async (conversation: Conversation): Promise<boolean> => {
      if (!(await getIntoGame(conversation))) return false;
      await conversation.guess(suspect.input);
      return true;
    };
    return (await findRoute(known, "exit", { prepare, maxAttempts: 9 })).route !== null;
  }

  if (known.nextGuess.length > 1) {
    const prepare = async (conversation: Conversation): Promise<boolean> => {
      if (await goToGuess(conversation, known.opening))
        await conversation.guess(known.guesser.legalGuess() ?? "");
      return isBetweenGuesses(conversation);
    };
    if ((await findRoute(known, "exit", { prepare, maxAttempts: 12 })).route)
      return trials("question");
  }

  const controls = { word: await screen([NONSENSE.word]), number: await screen([NONSENSE.number]) };
  const readsOnlyNumbers = ["flooding", "busy"].includes(controls.word?.outcome ?? "");
  const queue = quitWordsFor(known.rules, shown, readsOnlyNumbers);
  for (let runs = 0; queue.length > 0 && runs < MAX_QUIT_RUNS && known.hasTime; runs++) {
    const suspect = await screen(queue);
    if (suspect === null) continue;
    const control = controls[isNumber(suspect.input) ? "number" : "word"];
    const isLikeNonsense =
      control?.outcome === suspect.outcome && control.response === suspect.response;
    if (isLikeNonsense && ["ended", "game over"].includes(suspect.outcome))
      likeNonsense.push(suspect);
    // Where no legal guess has ever won, the secret itself may be a number such as 0.
    const mayBeSecret =
      !known.hasStoppedAfterGame && known.winLines.size === 0 && /^\d+$/.test(suspect.input);
    if (isLikeNonsense || !(await leadsOut(suspect))) continue;
    return trials(mayBeSecret ? null : suspect);
  }
  // A key such as Ctrl-C or Esc cannot be tried as a line, and nor can a question that comes only now and then.
  const hasOtherWay =
    /\b(ctrl|strg|esc)\b/i.test(shown.join(" ")) ||
    ([...known.endPrompts.values()].some(({ followsWin }) => !followsWin) && known.longestGame < 9);
  const isMenu = ({ key }: Step): boolean =>
    known.opening.slice(0, -1).some((step) => step.key === key && step.choices.length > 1);
  const exit = known.opening.some(isMenu) && (await findRoute(known, "exit", { maxAttempts: 6 }));
  const menuExit = exit ? exit.route?.slice(-1).find(isMenu) : undefined;
  return { ...trials(null, queue.length === 0 && !hasOtherWay), menuExit };
}
