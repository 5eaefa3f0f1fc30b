// The parts of a parallel search that one thread does by itself. Inputs and results are plain data.
import type { Rules } from "../../game/types.js";
import { allSecrets } from "../candidates.js";
import type { Group } from "../clue-table.js";
import type { RankedGuess, SearchNode } from "../search.js";
import { createSolver, optimalChooser } from "../strategy.js";
import { buildTree, type Chooser } from "../tree.js";

/** The secrets that are left after these guesses. */
export interface Subgame {
  readonly group: Group;
  readonly played: readonly string[];
}

/** The best guess in a subgame, which is named by `subgameKey`. */
export type Choice = [key: string, guess: string];

/** All but the last are the methods of Search. */
export interface SearchJobs {
  lowerBound(subgame: Subgame): number;
  total(subgame: Subgame, cutoff: number): number | null;
  rankGuesses(subgame: Subgame, cutoff: number): (RankedGuess & { text: string })[];
  tryGuess(subgame: Subgame, guess: RankedGuess, cutoff: number): number;
  /** The best guess here, and in every subgame that can follow. */
  listChoices(subgame: Subgame): Choice[];
}

export function subgameKey({ group, played }: Subgame): string {
  return `${played} ${group[0]}`;
}

export function createSearchJobs(rules: Rules): SearchJobs {
  const solver = createSolver(rules);
  const { search } = solver;
  const choose = optimalChooser(rules, solver);
  const nodeFor = ({ group, played }: Subgame): SearchNode =>
    solver.nodeFor(group, played, (rules.maxGuesses ?? Infinity) - played.length);
  return {
    lowerBound: (subgame) => search.lowerBound(nodeFor(subgame)),
    total: (subgame, cutoff) => search.total(nodeFor(subgame), cutoff),
    rankGuesses: (subgame, cutoff) =>
      search
        .rankGuesses(nodeFor(subgame), cutoff)
        .map((ranked) => ({ ...ranked, text: solver.guessText(ranked.guess) })),
    tryGuess: (subgame, guess, cutoff) => search.tryGuess(nodeFor(subgame), guess, cutoff),
    listChoices(subgame): Choice[] {
      const choices: Choice[] = [];
      const chooseAndRecord: Chooser = (group, since) => {
        const played = [...subgame.played, ...since];
        const guess = choose(group, played);
        choices.push([subgameKey({ group, played }), guess]);
        return guess;
      };
      buildTree(rules, allSecrets(rules), chooseAndRecord, subgame.group);
      return choices;
    },
  };
}
