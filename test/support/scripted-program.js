// A student's program as a generator, so that examining it needs no process and no waiting.
// biome-ignore-all lint/correctness/useYield: a part of a script need not ask anything
import { seededRandom } from "../../src/index.js";
import { naiveClue } from "./naive.js";

/** A right program. A test says how its program differs. */
const RIGHT = {
  introduction:
    "Guess my number! Pico means a wrong place, and Fermi a right one. Type quit to stop.",
  prompt: () => "Guess: ",
  quit: "quit",
  refusal: "That is not allowed.\n",
  limit: Infinity,
  isSecret: (text) => text[0] !== "0" && new Set(text).size === 3,
  isGuess: (text) => /^[1-9]\d\d$/.test(text),
  score: (secret, guess) => naiveClue({ scoring: "each-digit" }, secret, guess),
  show: (clue) => clue,
  win: () => "You win!",
  loss: (secret) => `You lose. The number was ${secret}.`,
  filePrompt: "Name of the file: ",
  fileName: (typed) => typed,
  write: (old, game) => old + game,
  writeTurn: (guess, clue) => `${guess}: ${clue}\n`,
  writeSecret: (secret) => `${secret}\n`,
  /** Seeds each game, from the number of the run, the number of the game and the clock's second. */
  seed: ({ run, game }) => `${run} ${game}`,
  *start() {},
  *beforeGame() {},
  *afterClue() {
    return true;
  },
  *afterGame() {},
  *again(ask) {
    return (yield* ask("Play again? (y/n) ")) === "y";
  },
  *end() {},
};

/** Asks until one of the answers is given. */
export function* choose(ask, question, answers) {
  for (;;) {
    const answer = yield* ask(question);
    if (answers.includes(answer)) return answer;
  }
}

function* student(differences, { run, clock, print, files }) {
  const it = { ...RIGHT, ...differences };
  const ask = function* (question) {
    print(question);
    return yield;
  };
  const state = { files, print, record: "" };
  print(`${it.introduction}\n`);
  if ((yield* it.start(ask, state)) === false) return;
  const name = it.filePrompt && it.fileName(yield* ask(it.filePrompt));
  let game = 0;
  do {
    const random = seededRandom(
      it.seed({ run, game: game++, second: Math.floor(clock.now() / 1000) }),
    );
    let secret;
    do secret = String(Math.floor(random() * 1000)).padStart(3, "0");
    while (!it.isSecret(secret, state));
    yield* it.beforeGame(ask, { ...state, secret });
    let record = it.writeSecret(secret);
    const history = [];
    for (let guess, refusals = 0; guess !== secret; ) {
      if (history.length + (it.countsRefusals ? refusals : 0) === it.limit) {
        print(`${it.loss(secret)}\n`);
        break;
      }
      let typed = yield* ask(it.prompt(history.length + 1));
      while (it.retry && typed !== it.quit && !it.isGuess(typed)) {
        typed = yield* ask(it.retry);
        if (it.retriesOnce) break;
      }
      if (typed === it.quit) {
        if (it.confirm && (yield* ask(it.confirm)) !== (it.confirmation ?? "y")) continue;
        print("Bye.\n");
        return yield* it.end(ask, state);
      }
      if (!it.retry && !it.isGuess(typed)) {
        if (it.onBadInput?.(typed) === "exit") return;
        print(it.refusal);
        refusals++;
        continue;
      }
      guess = typed;
      const clue = it.score(secret, guess);
      history.push([guess, clue]);
      record += it.writeTurn(guess, clue);
      print(
        guess === secret ? `${it.win(secret, history)}\n` : `${it.show(clue, guess, history)}\n`,
      );
      if (guess !== secret && !(yield* it.afterClue(ask))) return;
    }
    state.record += record;
    if (name) files.set(name, it.write(files.get(name) ?? "", record));
    yield* it.afterGame(ask, { ...state, record });
  } while (yield* it.again(ask, state));
  yield* it.end(ask, state);
}

/** Time passes only in sleep. */
export function scriptedClock() {
  let now = 0;
  const sleep = async (time) => {
    now += time;
  };
  return { now: () => now, sleep };
}

export function scriptedProgram(differences, clock) {
  let runs = 0;
  const start = async () => {
    const files = new Map();
    let text = "";
    const print = (more) => {
      text += more;
    };
    const steps = student(differences, { run: runs++, clock, print, files });
    const talk = async (line) => {
      text = "";
      try {
        const { done } = steps.next(line);
        return { text, state: done ? "ended" : "waiting" };
      } catch (error) {
        return { text: `${text}${error}\n`, state: "crashed" };
      }
    };
    return { talk, files: async () => files, close: async () => {} };
  };
  return { kind: "ready", command: "scripted", start };
}
