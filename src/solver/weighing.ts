/** The best guess in a position, and how the guess that was played compares with it. */
export interface Evaluation {
  /** "Past the limit": no guess is sure to win in time, so the totals ignore the limit. */
  readonly basis: "proof" | "past the limit" | "rule of thumb";
  readonly guess: string;
  readonly total: number | null;
  /** The total with the played guess. Under a proof, null means it might not win in time. */
  readonly playedTotal: number | null;
}
