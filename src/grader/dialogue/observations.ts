// The record of what a program did. Exploring writes it, and the checks only read it.
import type { Clue, Rules } from "../../game/types.js";
import type { RunState } from "./terminal.js";

/** Part of a dialogue, short enough to show as evidence. */
export type Transcript = readonly string[];

export interface ShownClue extends Clue {
  readonly text: string;
  readonly hasBagel: boolean;
  /** Few other words stood around it, so it cannot have been misread. */
  readonly isCertain: boolean;
  /** What it means if its numbers are not counts, as in "Digit 2 Pico". */
  readonly withoutCounts: Clue;
}

export interface PlayedTurn {
  readonly guess: string;
  readonly clue: ShownClue | null;
  /** The program printed nothing but its prompt. */
  readonly isBlank: boolean;
  readonly lines: Transcript;
}

export interface PlayedGame {
  readonly turns: readonly PlayedTurn[];
  /** "over" is a game that ended, but was not seen to be won. */
  readonly outcome: "won" | "over" | "unfinished";
  /** The winning guess, or else the only number that fits the clues. */
  readonly secret: string | null;
  /** What the program printed just before the first guess. */
  readonly opening: string;
}

/** The games of one run of the program. */
export type Run = readonly PlayedGame[];

/** One answer to a prompt that is not a guess prompt. */
export interface Step {
  readonly key: string;
  readonly question: string;
  /** The choices that the prompt offered. */
  readonly choices: readonly string[];
  readonly answer: string;
}

/** One try at answering prompts until a guess is wanted, or until the program ends. */
export interface Attempt {
  readonly steps: readonly Step[];
  readonly state: RunState;
  readonly lines: Transcript;
}

export interface Search {
  /** The answers that worked, or null. */
  readonly route: readonly Step[] | null;
  readonly failures: readonly Attempt[];
  /** Every candidate answer was tried at every prompt. */
  readonly isExhaustive: boolean;
}

/** What came of typing something other than a guess at the guess prompt. */
export interface Probe {
  readonly input: string;
  readonly outcome: "refused" | "clue" | "game over" | "unclear" | Exclude<RunState, "waiting">;
  readonly clue: ShownClue | null;
  /** The response without its numbers, to compare with the response to another input. */
  readonly response: string;
  readonly lines: Transcript;
  /** The rest of the game, after a refusal. */
  readonly game?: PlayedGame;
}

export interface QuitTrials {
  /** The input that ended the program in two runs, or "question" for a prompt between guesses. */
  readonly wayOut: Probe | "question" | null;
  readonly probes: readonly Probe[];
  /** The choice that ends the program in the menu before the first game, if there is no other way out. */
  readonly menuExit?: Step;
  /** Inputs that ended the program, but just as nonsense does. */
  readonly likeNonsense: readonly Probe[];
  readonly isExhaustive: boolean;
}

/** Up to two games, the way out of the program, and the files that it left. */
export interface SaveTrial {
  readonly games: readonly PlayedGame[];
  readonly steps: readonly Step[];
  readonly files: Readonly<Record<string, string>>;
  /** Some programs write only when they end. */
  readonly hasEnded: boolean;
  readonly lines: Transcript;
}

export interface Observations {
  readonly rules: Rules;
  /** From the start to the first clue. Without a route, all the rest is empty. */
  readonly opening: Search;
  /** From a win to a clue in the next game. */
  readonly replay: Search;
  /** A second or more passed between any two secrets, in case the clock seeds them. */
  readonly pacedRuns: readonly Run[];
  readonly sampledRuns: readonly Run[];
  /** For each bad input, one probe, or two if the first was not refused. */
  readonly badInputs: readonly (readonly Probe[])[];
  readonly quit: QuitTrials;
  readonly saves: { readonly trials: readonly SaveTrial[]; readonly isExhaustive: boolean };
  /** The files that any run wrote. */
  readonly fileNames: readonly string[];
  /** The answers that were given where a file name might be wanted. */
  readonly typedNames: readonly string[];
}
