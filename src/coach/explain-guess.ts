// Says why a guess is good, in terms that a player can check by counting what each clue would leave.
import { fitsTurn } from "../game/clue.js";
import { listOf, plural } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { repeatedDigit } from "../game/validate.js";
import { claimsTrueOf } from "../logic/certain.js";
import { type Claim, isAt, isIn, not } from "../logic/facts.js";
import { joinClauses } from "../logic/wording/phrases.js";
import { secretsThatFit, splitByClue } from "../solver/candidates.js";
import { select, sizeOf } from "../solver/packed-numbers.js";

/** How a guess splits the numbers that still fit. */
export interface GuessStats {
  readonly guess: string;
  /** The most numbers that one of its clues leaves. A win leaves none. */
  readonly worstCase: number;
  /** How many different clues it can get. */
  readonly clues: number;
  /** How many of those clues would identify the secret. */
  readonly decisiveClues: number;
  readonly canWin: boolean;
}

export function guessStats(rules: Rules, turns: readonly Turn[], guess: string): GuessStats {
  const secrets = secretsThatFit(rules, turns);
  const groups = [...splitByClue(rules, secrets, guess).values()];
  const left = groups.reduce((sum, group) => sum + group.length, 0);
  const canWin = left < sizeOf(secrets);
  const worstCase = Math.max(0, ...groups.map((group) => group.length));
  const decisiveClues = groups.filter((group) => group.length === 1).length + Number(canWin);
  return { guess, worstCase, clues: groups.length + Number(canWin), decisiveClues, canWin };
}

export function describeWorstCase({ guess, worstCase }: GuessStats): string {
  if (worstCase === 0) return `Only ${guess} fits all the clues.`;
  if (worstCase === 1) return `Every clue for ${guess} would settle it.`;
  return `After ${guess}, at most ${plural(worstCase, "number")} would be left.`;
}

/** Says how `best` beats `played`. Where no count shows it, only the sentence on `totals` can. */
export function compareGuesses(
  best: GuessStats,
  played: GuessStats,
  totals: string | null,
): string {
  const first = describeWorstCase(best);
  if (best.worstCase === 0) return first;
  if (best.worstCase < played.worstCase)
    return `${first} After your ${played.guess}, ${plural(played.worstCase, "number")} could be left.`;
  const yours =
    best.worstCase === played.worstCase
      ? `The same goes for your ${played.guess}`
      : `Your ${played.guess} leaves at most ${played.worstCase}`;
  if (best.canWin && !played.canWin)
    return `${first} ${yours}, but only ${best.guess} could win at once.`;
  if (best.clues > played.clues)
    return `${first} ${yours}, but ${best.guess} can get ${best.clues} different clues, and yours only ${played.clues}.`;
  if (best.decisiveClues > played.decisiveClues)
    return `${first} ${yours}, but ${plural(best.decisiveClues, "clue")} for ${best.guess} would settle it, and ${played.decisiveClues || "none"} for yours.`;
  if (totals === null) return `${first} ${yours}.`;
  return `${first} ${yours}, but what ${best.guess} leaves is easier to tell apart afterwards. ${totals}`;
}

/**
 * What a guess is for, if it looks odd: it repeats a digit, or cannot be the secret.
 * It tests something only if that is still open, and one of its clues would settle it.
 */
export function describePurpose(
  rules: Rules,
  turns: readonly Turn[],
  guess: string,
  opening = `${guess} cannot be the secret, but it`,
): string | null {
  const repeated = rules.repeats ? undefined : repeatedDigit(guess);
  if (repeated === undefined && turns.every((turn) => fitsTurn(rules, guess, turn))) return null;
  const secrets = secretsThatFit(rules, turns);
  const now = claimsTrueOf(rules, secrets);
  const groups = [...splitByClue(rules, secrets, guess).values()];
  const afterEachClue = groups.map((group) => claimsTrueOf(rules, select(secrets, group)));
  const isTested = (claim: Claim): boolean =>
    !decides(now, claim) && afterEachClue.some((certain) => decides(certain, claim));
  const triedPlaces = (digit: string): Claim[] =>
    [...guess].flatMap((other, index) => (other === digit ? isAt(digit, index + 1) : []));
  const digits = [...new Set(guess)];
  const unknown = digits.filter((digit) => isTested(isIn(digit)));
  const unplaced = digits.filter(
    (digit) => now.includes(isIn(digit)) && triedPlaces(digit).some(isTested),
  );
  const tests: string[] = [];
  if (unknown.length > 0)
    tests.push(`whether ${listOf(unknown)} ${unknown.length > 1 ? "are" : "is"} in`);
  if (unplaced.length > 0)
    tests.push(`where ${listOf(unplaced)} ${unplaced.length > 1 ? "go" : "goes"}`);
  if (tests.length === 0) return null;
  const purpose = `${opening} tests ${joinClauses(tests)}.`;
  if (repeated === undefined) return purpose;
  if ([isIn(repeated), ...triedPlaces(repeated)].every((claim) => decides(now, claim)))
    return `${purpose} The ${repeated}s only fill the other places.`;
  const isShown =
    unknown.includes(repeated) &&
    afterEachClue.every((certain) => decides(certain, isIn(repeated)));
  return isShown && rules.scoring === "each-digit" && !rules.byPlace
    ? `${purpose} Each ${repeated} counts, so the clue shows whether ${repeated} is in.`
    : `${purpose} It tries ${repeated} in more than one place.`;
}

function decides(certain: readonly Claim[], claim: Claim): boolean {
  return certain.includes(claim) || certain.includes(not(claim));
}

/** The worst case of the coach's guess, and its purpose. */
export function explainGuess(rules: Rules, turns: readonly Turn[], guess: string): string {
  const purpose = describePurpose(rules, turns, guess);
  return (
    describeWorstCase(guessStats(rules, turns, guess)) + (purpose === null ? "" : ` ${purpose}`)
  );
}
