// The game's basic types. Numbers of the game are strings, so that a leading 0 is kept.

export interface Rules {
  /** How long the secret and each guess are. */
  readonly digits: number;
  /** The digits in play run from `lowest` to `highest`. */
  readonly lowest: number;
  readonly highest: number;
  /** Secrets and guesses may start with 0. */
  readonly leadingZero: boolean;
  /** The secret may hold a digit twice. */
  readonly repeats: boolean;
  /** A guess may not hold a digit twice. */
  readonly distinctGuesses: boolean;
  /** Under "matched", a digit of the secret answers only one digit of the guess. */
  readonly scoring: "each-digit" | "matched";
  /** A guess must still be able to be the secret. */
  readonly hard: boolean;
  readonly maxGuesses: number | null;
  // Stored rules may lack these two, so they are left out unless in use.
  /** Three words with commas between them, "bulls-cows" or "digit-place". */
  readonly words?: string;
  /** A clue has a word for each digit, in order. */
  readonly byPlace?: boolean;
}

export type WordKind = "pico" | "fermi" | "bagel";

/** No Picos and no Fermis is a Bagel. */
export interface Clue {
  readonly picos: number;
  readonly fermis: number;
  /** The word for each digit, in order. Only a clue by place has it. */
  readonly places?: readonly WordKind[];
}

export interface Turn {
  readonly guess: string;
  readonly clue: Clue;
}
