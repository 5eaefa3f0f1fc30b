// Finds by trial and error the answers that lead to a guess prompt, or to the program's end.
import { namesEveryClueWord } from "./clues.js";
import { type Conversation, converse } from "./conversation.js";
import type { Knowledge } from "./knowledge.js";
import type { Attempt, Search, Step } from "./observations.js";
import { A_GUESS, answersFor, type Goal } from "./prompts.js";

/** Answers to give, each once, when the prompt with its key comes. */
export type Plan = readonly Pick<Step, "key" | "answer">[];

interface Walk extends Attempt {
  readonly hasArrived: boolean;
  /** Every answer that each prompt on the way could have been given. */
  readonly candidates: ReadonlyMap<string, readonly string[]>;
}

interface SearchOptions {
  /** Takes a fresh run to the point where the search starts. False if it did not get there. */
  readonly prepare?: (conversation: Conversation) => Promise<boolean>;
  readonly plan?: Plan;
  readonly maxAttempts?: number;
}

const MAX_STEPS = 70;
const MAX_FAILED_PREPARATIONS = 12;

export const NOT_SEARCHED: Search = { route: null, failures: [], isExhaustive: false };

/** Follows a known route up to the guess prompt, and leaves the guess to the caller. */
export async function goToGuess(conversation: Conversation, route: Plan): Promise<boolean> {
  if (route.length === 0 && conversation.isAtGuessPrompt) return true;
  return (await walk(conversation, "guess", route, async () => true)).hasArrived;
}

export async function goToEnd(conversation: Conversation, route: Plan): Promise<boolean> {
  return (await walk(conversation, "exit", route, async () => false)).hasArrived;
}

/** Each failed attempt is followed by one, in a fresh run, that changes one of its answers. */
export async function findRoute(
  known: Knowledge,
  goal: Goal,
  { prepare = async () => true, plan = [], maxAttempts = 120 }: SearchOptions = {},
): Promise<Search> {
  // The first attempt is made twice, so that a failure is known to reproduce.
  const queue = [0, 1].map((rank) => ({ plan, rank }));
  const failures: Attempt[] = [];
  const queued = new Set<string>();
  const isNew = (key: string, answer: string): boolean =>
    queued.size < queued.add(`${key}\n${answer}`).size;
  let failedPreparations = 0;

  while (queue.length > 0 && failures.length < maxAttempts && known.hasTime) {
    const result = await converse(known, async (conversation) =>
      (await prepare(conversation)) ? walk(conversation, goal, queue[0].plan, getsClue) : null,
    );
    if (result === null) {
      if (++failedPreparations === MAX_FAILED_PREPARATIONS) break;
      continue;
    }
    const { steps, state, lines, candidates } = result;
    if (result.hasArrived) return { route: withoutRejected(steps), failures, isExhaustive: false };
    queue.shift();
    failures.push({ steps, state, lines });
    for (const { key, answer } of steps) isNew(key, answer);
    for (const [key, answers] of candidates) {
      const before = withoutRejected(
        steps.slice(0, steps.findIndex((step) => step.key === key) + 1),
      ).slice(0, -1);
      for (const [rank, answer] of answers.entries())
        if (isNew(key, answer)) queue.push({ plan: [...before, { key, answer }], rank });
    }
    queue.sort((one, other) => one.rank - other.rank);
  }
  return { route: null, failures, isExhaustive: queue.length === 0 };
}

/** An answer after which the same prompt came again did nothing. */
function withoutRejected(steps: readonly Step[]): Step[] {
  return steps.filter(({ key }, index) => key !== steps[index + 1]?.key);
}

/** Answers by the plan where it can, and otherwise with the likeliest answer not yet given. */
async function walk(
  conversation: Conversation,
  goal: Goal,
  plan: Plan,
  wantsGuess: (conversation: Conversation) => Promise<boolean>,
): Promise<Walk> {
  const planned = [...plan];
  const candidates = new Map<string, string[]>();
  const unused = new Map<string, string[]>();
  const steps: Step[] = [];
  let hasArrived = false;

  while (conversation.isWaiting && !hasArrived && steps.length < MAX_STEPS) {
    const { key, question, choices } = conversation.prompt;
    if (!candidates.has(key)) candidates.set(key, candidatesAt(conversation, goal));
    const left = unused.get(key) ?? [...(candidates.get(key) ?? [])];
    unused.set(key, left);
    const answer = take(planned, (step) => step.key === key)?.answer ?? left[0];
    if (answer === undefined) break;
    take(left, (one) => one === answer);

    const step = { key, question, choices: choices.map((choice) => choice.answer), answer };
    steps.push(step);
    if (answer === A_GUESS) hasArrived = await wantsGuess(conversation);
    else await conversation.type(answer);
    // Where a guess was only taken as some other number, later runs must not stop to play.
    if (answer === A_GUESS && !hasArrived && conversation.prompt.key !== key)
      steps[steps.length - 1] = { ...step, answer: testGuesses(conversation.known)[0] };
    if (answer !== A_GUESS) conversation.steps.push(step);
  }
  const { state, lines } = conversation;
  return {
    steps,
    state,
    lines,
    candidates,
    hasArrived: goal === "exit" ? state === "ended" : hasArrived,
  };
}

function take<T>(items: T[], isWanted: (item: T) => boolean): T | undefined {
  const index = items.findIndex(isWanted);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}

function candidatesAt(conversation: Conversation, goal: Goal): string[] {
  const { known, prompt, response, isAtGuessPrompt } = conversation;
  if (isAtGuessPrompt && goal === "exit") return known.quitWord === null ? [] : [known.quitWord];
  const asked = (isAtGuessPrompt ? "" : response.slice(-2).join(" ")).toLowerCase();
  const given = known.givenAnswers.filter(([words]) => asked.includes(words.toLowerCase()));
  // Words in the line above the prompt may belong to the last question, so the others stay in the list.
  const inPrompt = given.find(([words]) =>
    prompt.question.toLowerCase().includes(words.toLowerCase()),
  );
  if (inPrompt) return [inPrompt[1]];
  const first = isAtGuessPrompt ? [A_GUESS] : given.map(([, answer]) => answer);
  return [...first, ...answersFor(known.rules, prompt, goal).filter((one) => !first.includes(one))];
}

/** Legal guesses that between them hold nearly every digit, in case a Bagel is shown as nothing. */
function testGuesses({ rules }: Knowledge): string[] {
  const digits = [..."1234567890"].filter(
    (digit) => +digit >= rules.lowest && +digit <= rules.highest,
  );
  const cycle = digits.join("").repeat(rules.digits + 2);
  return [0, 1, 2].map((index) => cycle.slice(index * rules.digits, (index + 1) * rules.digits));
}

/** The experiment that tells a guess prompt from any other. */
async function getsClue(conversation: Conversation): Promise<boolean> {
  const { known } = conversation;
  const { key } = conversation.prompt;
  for (const guess of testGuesses(known)) {
    const { clue } = await conversation.guess(guess);
    const isAskedAgain = conversation.isWaiting && conversation.prompt.key === key;
    // After a name, a program may go on to print its title or its rules. After a guess, the
    // same three words are a clue with a Bagel for each wrong digit.
    const isRules =
      !isAskedAgain &&
      !known.guessPrompts.has(key) &&
      namesEveryClueWord(known.rules, conversation.newLines());
    if (clue !== null && conversation.isWaiting && !isRules) {
      known.guessPrompts.add(key);
      return true;
    }
    conversation.retract(guess);
    if (!isAskedAgain) break;
  }
  return false;
}
