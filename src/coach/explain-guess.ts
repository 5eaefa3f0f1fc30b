// Why a guess is good, in terms that can be checked by counting: what each of its clues would leave.
import { fitsTurn } from "../game/clue.js";
import { listOf, plural } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { repeatedDigit } from "../game/validate.js";
import { claimsTrueOf } from "../logic/certain.js";
import { type Claim, isAt, isIn, not } from "../logic/facts.js";
import { joinClauses } from "../logic/wording/phrases.js";
import { secretsThatFit, splitByClue } from "../solver/candidates.js";
import { allIndexes, select, sizeOf } from "../solver/packed-numbers.js";

export interface Outlook {
  readonly guess: string;
  /** The most numbers that one of its clues leaves. A win leaves none. */
  readonly most: number;
  /** How many different clues it can get. */
  readonly clues: number;
  /** For how many secrets its clue would settle it. */
  readonly settled: number;
  readonly canWin: boolean;
}

export function outlookOf(rules: Rules, turns: readonly Turn[], guess: string): Outlook {
  const secrets = secretsThatFit(rules, turns);
  const groups = [...splitByClue(rules, secrets, allIndexes(sizeOf(secrets)), guess).values()];
  const left = groups.reduce((sum, group) => sum + group.length, 0);
  const canWin = left < sizeOf(secrets);
  const most = Math.max(0, ...groups.map((group) => group.length));
  const settled = groups.filter((group) => group.length === 1).length + Number(canWin);
  return { guess, most, clues: groups.length + Number(canWin), settled, canWin };
}

export function describeOutlook({ guess, most }: Outlook): string {
  if (most === 0) return `Only ${guess} fits all the clues.`;
  if (most === 1) return `Every clue for ${guess} would settle it.`;
  return `After ${guess}, at most ${plural(most, "number")} would be left.`;
}

/** The coach's guess beside the player's. Where no count tells them apart, only proved `totals` can. */
export function compareOutlooks(best: Outlook, played: Outlook, totals: string | null): string {
  const first = describeOutlook(best);
  if (best.most === 0) return first;
  if (best.most < played.most)
    return `${first} After your ${played.guess}, ${plural(played.most, "number")} could be left.`;
  const yours =
    best.most === played.most
      ? `The same goes for your ${played.guess}`
      : `Your ${played.guess} leaves at most ${played.most}`;
  if (best.canWin && !played.canWin)
    return `${first} ${yours}, but only ${best.guess} could win at once.`;
  if (best.clues > played.clues)
    return `${first} ${yours}, but ${best.guess} can get ${best.clues} different clues, and yours only ${played.clues}.`;
  if (best.settled > played.settled)
    return `${first} ${yours}, but ${plural(best.settled, "clue")} for ${best.guess} would settle it, and ${played.settled || "none"} for yours.`;
  if (totals === null) return `${first} ${yours}.`;
  return `${first} ${yours}, but what ${best.guess} leaves is easier to tell apart afterwards. ${totals}`;
}

/**
 * What a guess is for, if it looks odd: it repeats a digit, or cannot be the secret.
 * It tests something only if that is still open, and one of its clues would settle it.
 */
export function whatItTests(
  rules: Rules,
  turns: readonly Turn[],
  guess: string,
  opening = `${guess} cannot be the secret, but it`,
): string | null {
  const repeated = rules.repeats ? undefined : repeatedDigit(guess);
  if (repeated === undefined && turns.every((turn) => fitsTurn(rules, guess, turn))) return null;
  const secrets = secretsThatFit(rules, turns);
  const now = claimsTrueOf(rules, secrets);
  const afterEachClue = [
    ...splitByClue(rules, secrets, allIndexes(sizeOf(secrets)), guess).values(),
  ].map((group) => claimsTrueOf(rules, select(secrets, group)));
  const isTested = (claim: Claim): boolean =>
    !settles(now, claim) && afterEachClue.some((certain) => settles(certain, claim));
  const triedPlaces = (digit: string): Claim[] =>
    [...guess].flatMap((other, index) => (other === digit ? isAt(digit, index + 1) : []));
  const digits = [...new Set(guess)];
  const unknown = digits.filter((digit) => isTested(isIn(digit)));
  const unplaced = digits.filter(
    (digit) => now.includes(isIn(digit)) && triedPlaces(digit).some(isTested),
  );
  const tests = [
    ...(unknown.length > 0
      ? [`whether ${listOf(unknown)} ${unknown.length > 1 ? "are" : "is"} in`]
      : []),
    ...(unplaced.length > 0
      ? [`where ${listOf(unplaced)} ${unplaced.length > 1 ? "go" : "goes"}`]
      : []),
  ];
  if (tests.length === 0) return null;
  const purpose = `${opening} tests ${joinClauses(tests)}.`;
  if (repeated === undefined) return purpose;
  if ([isIn(repeated), ...triedPlaces(repeated)].every((claim) => settles(now, claim)))
    return `${purpose} The ${repeated}s only fill the other places.`;
  const isShown =
    unknown.includes(repeated) &&
    afterEachClue.every((certain) => settles(certain, isIn(repeated)));
  return isShown && rules.scoring === "each-digit" && !rules.byPlace
    ? `${purpose} Each ${repeated} counts, so the clue shows whether ${repeated} is in.`
    : `${purpose} It tries ${repeated} in more than one place.`;
}

function settles(certain: readonly Claim[], claim: Claim): boolean {
  return certain.includes(claim) || certain.includes(not(claim));
}

/** The outlook of the coach's guess, and its purpose. */
export function explainGuess(rules: Rules, turns: readonly Turn[], guess: string): string {
  const purpose = whatItTests(rules, turns, guess);
  return describeOutlook(outlookOf(rules, turns, guess)) + (purpose === null ? "" : ` ${purpose}`);
}
