/** The hardest step of a puzzle combines one clue, two clues, or three or more. */
export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];
