// The pieces of a proof that a thread can do by itself. Everything in and out is plain data.
import type { Rules } from "../../game/types.js";
import { allSecrets } from "../candidates.js";
import type { Group } from "../clue-table.js";
import type { Option, SearchNode } from "../search.js";
import { makeSolver, perfectChooser } from "../strategy.js";
import { buildTree } from "../tree.js";

/** The secrets that are left after these guesses. */
export interface Subgame {
  readonly group: Group;
  readonly played: readonly string[];
}

export interface SearchJobs {
  /** A number that the total cannot be under. */
  floor(place: Subgame): number;
  /** The least total, if that is under the budget. Otherwise the budget. */
  total(place: Subgame, budget: number): number;
  options(place: Subgame, budget: number): { option: Option; guess: string }[];
  tryOption(place: Subgame, option: Option, budget: number): number;
  /** The best guess here and at every place after it, by `keyOf`. */
  choices(place: Subgame): [key: string, guess: string][];
}

export function keyOf({ group, played }: Subgame): string {
  return `${played} ${group[0]}`;
}

export function createSearchJobs(rules: Rules): SearchJobs {
  const solver = makeSolver(rules, () => {});
  const { search } = solver;
  const choose = perfectChooser(rules, solver);
  const at = ({ group, played }: Subgame): SearchNode =>
    solver.positionOf(group, played, (rules.maxGuesses ?? Infinity) - played.length);
  return {
    floor: (place) => search.floor(at(place)),
    total: (place, budget) => search.total(at(place), budget) ?? budget,
    options: (place, budget) =>
      search
        .options(at(place), budget)
        .map((option) => ({ option, guess: solver.textOf(option.guess) })),
    tryOption: (place, option, budget) => search.tryOption(at(place), option, budget),
    choices(place): [string, string][] {
      const choices: [string, string][] = [];
      buildTree(rules, allSecrets(rules), place.group, (group, since) => {
        const played = [...place.played, ...since];
        const guess = choose(group, played);
        choices.push([keyOf({ group, played }), guess]);
        return guess;
      });
      return choices;
    },
  };
}
