// Draws the answers of a batch of puzzles. No answer comes twice while unused ones remain.
import { type Random, randomBelow } from "../../../game/random.js";
import { countSecrets, secretAtIndex } from "../../../game/secret.js";
import type { Rules, Turn } from "../../../game/types.js";
import { SecretSet } from "../../secret-set.js";
import type { Puzzle } from "../options.js";

/** Until one puzzle is found, an answer gets few tries, because the kind may be impossible. */
const FIRST_TRIES = 30;

/** `findClues` makes up to `tries` attempts for one answer. Null if no puzzle can be found. */
export function drawBatch(
  rules: Rules,
  count: number,
  random: Random,
  findClues: (all: SecretSet, answer: string, tries: number) => readonly Turn[] | null,
): Puzzle[] | null {
  const all = SecretSet.all(rules);
  const secrets = countSecrets(rules);
  const maxTries = Math.min(1500, 120 + Math.ceil(4_000_000 / secrets));
  const puzzles: Puzzle[] = [];
  let unused = Array.from({ length: secrets }, (_, index) => index);
  let used: number[] = [];
  for (let draws = 0; puzzles.length < count; draws++) {
    const isPossible = puzzles.length > 0;
    if (unused.length === 0) [unused, used] = [used, []];
    if (unused.length === 0 || (!isPossible && draws * FIRST_TRIES >= maxTries)) return null;
    const at = randomBelow(random, unused.length);
    const answer = secretAtIndex(rules, unused[at]);
    const clues = findClues(all, answer, isPossible ? maxTries : FIRST_TRIES);
    if (clues !== null) {
      puzzles.push({ clues: clues.map(({ guess, clue }) => ({ guess, clue })), answer });
      used.push(unused[at]);
    }
    // An answer that fails even with all its tries is dropped for good.
    if (clues !== null || isPossible) {
      unused[at] = unused[unused.length - 1];
      unused.pop();
    }
  }
  return puzzles;
}
