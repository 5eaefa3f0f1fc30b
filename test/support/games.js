// Short ways to write a game in a test.

import { parseRules } from "../../src/game/rule-flags.js";
import { makeRules, parseClue, playGuess, scoreGuess, startGame } from "../../src/index.js";

const classic = makeRules();

export const played = (flags, guesses, secret = "451") =>
  guesses
    .split(" ")
    .reduce((game, guess) => playGuess(game, guess), startGame(parseRules(flags), secret));

/** Reads turns such as "879:B 416:FF". */
export const turnsOf = (text) =>
  text.split(" ").map((turn) => ({
    guess: turn.split(":")[0],
    clue: parseClue(classic, turn.split(":")[1]).value,
  }));

export const scored = (rules, secret, guesses) =>
  guesses.map((guess) => ({ guess, clue: scoreGuess(rules, secret, guess) }));
