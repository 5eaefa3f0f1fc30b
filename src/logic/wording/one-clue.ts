// The sentences for what one clue tells.

import { listOf } from "../../game/text.js";
import type { WordKind } from "../../game/types.js";
import type { Noun } from "../../game/vocabulary.js";
import { type Member, rightDigitsOf } from "../constraints.js";
import { placesOf } from "../facts.js";
import type { Known } from "../proof.js";
import { conclude, digitOf, type Line, lastResort, times } from "./line.js";
import {
  counted,
  describeFacts,
  endWithPlace,
  inLetters,
  joinClauses,
  placeName,
} from "./phrases.js";

export function rightDigits(line: Line): string[] {
  const { guess, side, about, settled, knowing } = line;
  const total = rightDigitsOf(line.count.turns[0]);
  const { bagel } = line.words;
  if (total === 0)
    return [conclude(line, `${guess} ${bagel ? `was ${bagel.a}` : "has no right digit"}`, knowing)];
  const has = `${guess} has ${side === "most" ? "only " : ""}${counted(total, "right digit")}`;
  if (side === "least") {
    if (!about) return [conclude(line, has, knowing)];
    return [
      conclude(
        line,
        `${has}${knowing && `, and ${knowing}`}. Without ${digitOf(about)} there are too few`,
      ),
    ];
  }
  const heavy = [...settled, ...(about ? [about] : [])].filter((member) => member.weight > 1);
  if (heavy.length === 0) return [conclude(line, has, knowing)];
  const counts = listOf(
    heavy.map(
      (member) =>
        `${digitOf(member)} ${member === about ? "would count" : "counts"} ${times(member.weight)}`,
    ),
  );
  return [
    conclude(line, has, knowing ? `${knowing}. The ${counts}` : counts),
    conclude(line, has, knowing || counts),
  ];
}

/** The Fermis or the Picos of one clue. */
export function wordsOfAClue(line: Line, word: Noun): string[] {
  const { guess, side, settled, premises, shows } = line;
  const total = line.count.most;
  const has = `${guess} has ${side === "most" && total > 0 ? "only " : ""}${counted(total, word)}`;
  if (settled.length === 0) return [conclude(line, has)];
  const names = settled.map((member) => nameIn(guess, member));
  const the = `${total > 1 ? `${inLetters(total)} ${word.many}` : word.one} in ${guess}`;
  if (side === "most") {
    if (shows)
      return [
        conclude(
          line,
          `The ${total > 1 ? "" : "only "}${the} ${total > 1 ? "are" : "is"} ${listOf(names)}`,
        ),
      ];
    return [
      conclude(line, has, `${listOf(names)} would ${names.length > 1 ? "each " : ""}be ${word.a}`),
    ];
  }
  const excuses = premises.map((premise, index) => excuse(line, premise, settled[index]));
  const isAlike = excuses.every(([one]) => one === excuses[0][0]);
  const explained = isAlike
    ? `${listOf(names, "or")} (${excuses[0][names.length > 1 ? 1 : 0]})`
    : listOf(
        names.map((name, index) => `${name} (${excuses[index][0]})`),
        "or",
      );
  return [explained, listOf(names, "or")].map((who) =>
    shows
      ? conclude(line, `The ${the} cannot ${total > 1 ? "include" : "be"} ${who}`)
      : `Clash! The ${the} cannot ${total > 1 ? "include" : "be"} ${who}.`,
  );
}

/** For a long guess with repeated digits, where "the first 8, the second 8" takes too long. */
export function justTheClue(line: Line, word: Noun): string[] {
  const has = `${line.guess} has ${counted(line.count.most, word)}`;
  return line.shows ? lastResort(line, has) : [conclude(line, has, "now that cannot be")];
}

/** Why a digit earns no such word: said of one digit, and of several. */
function excuse({ words }: Line, { claim, stated }: Known, member: Member): [string, string] {
  if (stated.status === "absent") return ["it is out", "they are out"];
  if (claim.status === "at") return [`it is ${words.fermi.a}`, `they are ${words.fermi.many}`];
  if (stated.status === "not-at") return ["it cannot go there", "they cannot go there"];
  if (stated.digit === digitOf(member)) return ["it goes elsewhere", "they go elsewhere"];
  return ["its place is taken", "their places are taken"];
}

export function picos(line: Line): string[] {
  const { rules, guess, about, settled, premises, facts, side } = line;
  const word = line.words.pico;
  if (side === "least" || facts.length === 0) return wordsOfAClue(line, word);
  const names = settled.map((member) => nameIn(guess, member));
  const only = `The only ${names.length > 1 ? word.many : word.one} in ${guess} ${names.length > 1 ? "are" : "is"} ${listOf(names)}`;
  const has = names.length > 0 ? only : `${guess} has no ${word.one}`;
  if (about) {
    const { claim } = premises[premises.length - 1];
    if (claim.place !== undefined) {
      const place = `the ${placeName(rules, claim.place)} place`;
      const wouldBe = `${claim.digit} would be ${names.length > 0 ? "another" : "one"}`;
      return [
        conclude(line, `${has}, but ${wouldBe}, as it is not in ${place}`),
        conclude(line, has, `${claim.digit} cannot stay in ${place}`),
      ];
    }
    const plain = conclude(line, has, describeFacts(rules, [claim]));
    // "The only Pico is the first 4, and 4 is in" would not say what becomes of the second 4.
    const hasTwin = settled.some((member) => digitOf(member) === claim.digit);
    if (!hasTwin) return [plain];
    return [conclude(line, `${has}. Then ${nameIn(guess, about)} is ${line.words.fermi.a}`), plain];
  }
  const clauses = [...new Set(facts.map((fact) => fact.digit))].map((digit) => {
    const isBarred = (place: number): boolean =>
      facts.some((fact) => fact.digit === digit && fact.place === place);
    const place = placesOf(rules).find((each) => !isBarred(each));
    return place
      ? `${digit} can only go in the ${placeName(rules, place)}`
      : `${digit} cannot go in any`;
  });
  return [conclude({ ...line, shows: joinClauses(endWithPlace(clauses)) }, has)];
}

function nameIn(guess: string, { claims }: Member): string {
  return nameAt(guess, claims[claims.length - 1].place ?? 0);
}

/** "5", or "the second 5" where the guess has more than one. */
function nameAt(guess: string, place: number): string {
  const digit = guess[place - 1];
  if (guess.indexOf(digit) === guess.lastIndexOf(digit)) return digit;
  const earlier = [...guess.slice(0, place - 1)].filter((other) => other === digit).length;
  return `the ${ORDINALS[earlier]} ${digit}`;
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** A clue by place: "In 120, 2 and 0 each got a Bagel." */
export function marked(line: Line, kind: WordKind): string[] {
  const { guess, facts, premises, count, words } = line;
  const told = [...facts, ...premises.map(({ claim }) => claim)].map((claim) => claim.digit);
  const names = [...guess].flatMap((digit, index) =>
    count.turns[0].clue.places?.[index] === kind && told.includes(digit)
      ? nameAt(guess, index + 1)
      : [],
  );
  const got = `${names.length > 1 ? "each " : ""}got ${words[kind]?.a}`;
  return [conclude(line, `In ${guess}, ${listOf(names)} ${got}`, line.knowing)];
}
