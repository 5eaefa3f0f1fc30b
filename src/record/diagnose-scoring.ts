// Explains a record's wrong clues. A cause is named only if it gives every clue that was written.
import { sameClue, scoreGuess, writeClue } from "../game/clue.js";
import { parseClue } from "../game/notation/parse-clue.js";
import { readWords } from "../game/notation/words.js";
import { quote } from "../game/text.js";
import type { Clue, Rules, WordKind } from "../game/types.js";
import { vocabularyOf, wordKindsOf } from "../game/vocabulary.js";
import type { WrittenLine } from "./check-game.js";
import { countMatches, FAIR_SCORING, swapPicoAndFermi } from "./scoring-mistakes.js";

type Turn = WrittenLine & { readonly guess: string };

export interface Diagnosis {
  /** docs/records.md lists the names. */
  readonly name: string;
  /** The cause, with a line that proves it where one line can. */
  readonly text: string;
}

/** One way in which the program may have scored, and the turns that speak against it. */
interface Hypothesis {
  readonly isSwapped: boolean;
  readonly isMatched: boolean;
  wrongClues: number;
  counterexample?: Turn;
  /** The first turn whose words are not in each of these orders. */
  readonly notInOrder: { ofDigits?: Turn; picosFirst?: Turn; fermisFirst?: Turn };
}

const SWAPPED = { pico: "fermi", fermi: "pico", bagel: "bagel" } as const;

export class ScoringAnalysis {
  readonly #hypotheses: Hypothesis[] = [false, true].flatMap((isSwapped) =>
    [false, true].map((isMatched) => ({ isSwapped, isMatched, wrongClues: 0, notInOrder: {} })),
  );
  #bagelBesideHit?: Turn;

  constructor(private readonly rules: Rules) {}

  add(turn: Turn): void {
    const { rules, secret, guess } = turn;
    const clue = parseClue(rules, turn.clue);
    if (!clue.ok || guess.length !== rules.digits || secret.length !== rules.digits) return;
    const parsed = readWords(rules, turn.clue.toLowerCase());
    const written = parsed && "words" in parsed ? parsed.words : [];
    const hasHit = written.some((word) => word !== "bagel");
    if (hasHit && !rules.byPlace && written.includes("bagel")) this.#bagelBesideHit ??= turn;

    // A game that states its own rules must follow them.
    const mayDeviate = rules === this.rules;
    for (const hypothesis of this.#hypotheses) {
      const isSwapped = mayDeviate && hypothesis.isSwapped && hasHit;
      const scoring = mayDeviate && hypothesis.isMatched ? "matched" : rules.scoring;
      const words = isSwapped ? written.map((word) => SWAPPED[word]) : written;
      const meant = isSwapped ? { ...swapPicoAndFermi(clue.value), places: words } : clue.value;
      const right = scoreGuess({ ...rules, scoring, byPlace: true }, secret, guess);
      if (!(rules.byPlace ? sameClue(meant, right) : hasRightCounts(turn, meant, scoring))) {
        hypothesis.wrongClues++;
        // A win would be the least clear example of a swap.
        const example = hypothesis.counterexample;
        if (!example || example.guess === example.secret) hypothesis.counterexample = turn;
      } else if (hasHit && !rules.byPlace) noteOrder(hypothesis, turn, words, right);
    }
  }

  /** `causes` explain every wrong clue, and `fairClues` counts those that are fair after all. */
  result(): { causes: Diagnosis[]; styles: Diagnosis[]; fairClues: number } {
    const [plain, matched, swapped] = this.#hypotheses;
    const { isSwapped, isMatched, notInOrder } =
      this.#hypotheses.find(({ wrongClues }) => wrongClues === 0) ?? plain;
    const { pico, fermi, bagel } = vocabularyOf(this.rules);
    const causes: Diagnosis[] = [];
    if (isSwapped)
      causes.push({
        name: "swapped",
        text: `${pico.one} and ${fermi.one} are swapped. ${refute(isMatched ? matched : plain)}`,
      });
    if (isMatched)
      causes.push({
        name: "matched-scoring",
        text: `Each digit of the secret answers only once, which is fair. ${refute(isSwapped ? swapped : plain)}`,
      });
    const styles: Diagnosis[] = [];
    if (this.#bagelBesideHit)
      styles.push({
        name: "bagel-per-digit",
        text: `${bagel?.one ?? "Bagel"} is only for a guess with no right digit. ${cite(this.#bagelBesideHit)}. If your class gives a word for each digit, add --by-place.`,
      });
    else if (!notInOrder.ofDigits && notInOrder.picosFirst && notInOrder.fermisFirst)
      styles.push({
        name: "digit-order",
        text: `The clues follow the order of the digits, which is fair. ${cite(notInOrder.picosFirst)}.`,
      });
    return { causes, styles, fairClues: isMatched ? plain.wrongClues - matched.wrongClues : 0 };
  }
}

function hasRightCounts(turn: Turn, { picos, fermis }: Clue, scoring: Rules["scoring"]): boolean {
  const matches = countMatches(turn.secret, turn.guess);
  const fits = (method: keyof typeof FAIR_SCORING): boolean =>
    sameClue({ picos, fermis }, FAIR_SCORING[method](matches));
  // A loop over the secret's digits is matched scoring, until a secret repeats one by mistake.
  const mayLoopOverSecret = scoring !== turn.rules.scoring && !turn.rules.repeats;
  return fits(scoring) || (mayLoopOverSecret && fits("each-secret-digit"));
}

function noteOrder(to: Hypothesis, turn: Turn, words: readonly WordKind[], right: Clue): void {
  const ofDigits = wordKindsOf(right).filter((word) => word !== "bagel");
  if (words.join() !== ofDigits.join()) to.notInOrder.ofDigits ??= turn;
  if (words.join().includes("fermi,pico")) to.notInOrder.picosFirst ??= turn;
  if (words.join().includes("pico,fermi")) to.notInOrder.fermisFirst ??= turn;
}

function cite({ line, guess, clue }: Turn): string {
  return `Line ${line} gives ${guess} ${quote(clue)}`;
}

function refute({ counterexample }: Hypothesis): string {
  if (!counterexample) return "";
  const { rules, secret, guess } = counterexample;
  return `${cite(counterexample)} against ${secret}, not ${writeClue(rules, scoreGuess(rules, secret, guess))}.`;
}
