// Every sentence of a reason is written here. A count has up to three wordings, the fullest first,
// and the first that is short enough is used.
import { CLUE_WORDS } from "../game/clue-words.js";
import type { Rules } from "../game/rules.js";
import { listOf } from "../game/text.js";
import { type Member, rightDigitsOf, type Subject } from "./counts.js";
import { type Claim, type Fact, placesOf } from "./facts.js";
import { counted, endWithPlace, inLetters, joinClauses, placeName, stateFacts } from "./phrases.js";
import type { CountStep, Known } from "./proof.js";

/** What a sentence is made from. */
interface Line extends CountStep {
  readonly rules: Rules;
  /** The facts that it shows, in words. Empty for a clash. */
  readonly shows: string;
  /** The premises, in words. */
  readonly knowing: string;
  readonly guess: string;
}

export const HOW_TO_READ = `"In" means in the secret, and "out" means not in it. Each ${CLUE_WORDS.pico} or ${CLUE_WORDS.fermi} is one right digit. The lines under a "What if" only pretend: after the clash, rub their marks out.`;

export function wordWhatIf(rules: Rules, suppose: Fact, fact: Fact): string {
  const there = `${fact.digit} is ${fact.status === "at" ? "" : "not "}there`;
  const outcome = fact.place === undefined ? stateFacts(rules, [fact]) : there;
  return `What if ${stateFacts(rules, [suppose])}? That ends in a clash, so ${outcome}.`;
}

export function wordTryAll(rules: Rules, facts: readonly Fact[]): string {
  return `I have no simple reason here, so I tried all the numbers. In every one that fits, ${stateFacts(rules, facts)}.`;
}

export function wordCount(rules: Rules, step: CountStep, facts: readonly Claim[]): string[] {
  const knowing = stateFacts(
    rules,
    step.premises.map((premise) => premise.claim),
  );
  const guess = step.count.turns[0]?.guess ?? "";
  return WORDINGS[step.count.subject]({
    ...step,
    facts,
    rules,
    shows: stateFacts(rules, facts),
    knowing,
    guess,
  });
}

const WORDINGS: Readonly<Record<Subject, (line: Line) => string[]>> = {
  "right digits": rightDigits,
  fermis: (line): string[] => [
    ...wordsOfAClue(line, CLUE_WORDS.fermi),
    ...justTheClue(line, CLUE_WORDS.fermi),
  ],
  picos: (line): string[] => [...picos(line), ...justTheClue(line, CLUE_WORDS.pico)],
  "leading zero": ({ shows }): string[] => [
    shows
      ? `The secret cannot start with 0, so ${shows}.`
      : "Clash! The secret cannot start with 0.",
  ],
  "digits in a place": ({ rules, count, facts }): string[] => {
    const place = `the ${placeName(rules, count.members[0].claims[0].place ?? 0)} place`;
    return [
      facts[0]
        ? `The only digit left for ${place} is ${facts[0].digit}.`
        : `Clash! No digit is left for ${place}.`,
    ];
  },
  "places of a digit": ({ rules, count, facts: [fact], shows }): string[] => {
    const { digit } = count.members[0].claims[0];
    if (!fact) return [`Clash! ${digit} is in, but no place is left for it.`];
    if (fact.place === undefined) return [`No place is left for ${digit}, so ${shows}.`];
    return [`${digit} is in, and only the ${placeName(rules, fact.place)} place is left for it.`];
  },
  "digits in all": ({ rules, side, shows, knowing }): string[] => {
    const digits = counted(rules.digits, "digit");
    if (side === "most") {
      return [
        shows
          ? `${knowing}, and the secret has only ${digits}. So ${shows}.`
          : `Clash! ${knowing}, but the secret has only ${digits}.`,
        shows
          ? `The secret has only ${digits}, and we have found them all. So ${shows}.`
          : `Clash! The secret has only ${digits}, but we have found more.`,
      ];
    }
    return [
      shows
        ? `The secret needs ${digits}, and all the others are out. So ${shows}.`
        : `Clash! The secret needs ${digits}, but too few are left.`,
    ];
  },
  "right digits compared": (line): string[] => compared(line, "right digit", sharedDigits(line)),
  "fermis compared": (line): string[] => compared(line, CLUE_WORDS.fermi, sharedPlaces(line)),
  "right digits added up": addedUp,
};

/** "A, so B.", "A, and P. So B.", or "Clash! A, but P." */
function conclude({ shows }: Line, observed: string, knowing: string = ""): string {
  if (!shows) return `Clash! ${observed}${knowing && `, but ${knowing}`}.`;
  const grounds = knowing ? `${observed}, and ${knowing}` : observed;
  return /[,.(]/.test(grounds) ? `${grounds}. So ${shows}.` : `${grounds}, so ${shows}.`;
}

function rightDigits(line: Line): string[] {
  const { guess, side, about, settled, knowing } = line;
  const total = rightDigitsOf(line.count.turns[0]);
  if (total === 0) return [conclude(line, `${guess} was a ${CLUE_WORDS.bagel}`, knowing)];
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
function wordsOfAClue(line: Line, word: string): string[] {
  const { guess, side, settled, premises, shows } = line;
  const total = line.count.most;
  const has = `${guess} has ${side === "most" && total > 0 ? "only " : ""}${counted(total, word)}`;
  if (settled.length === 0) return [conclude(line, has)];
  const names = settled.map((member) => nameIn(guess, member));
  const the = `${total > 1 ? `${inLetters(total)} ${word}s` : word} in ${guess}`;
  if (side === "most") {
    if (shows)
      return [
        conclude(
          line,
          `The ${total > 1 ? "" : "only "}${the} ${total > 1 ? "are" : "is"} ${listOf(names)}`,
        ),
      ];
    return [
      conclude(line, has, `${listOf(names)} would ${names.length > 1 ? "each " : ""}be a ${word}`),
    ];
  }
  const excuses = premises.map((premise, index) => excuse(premise, settled[index]));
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
function justTheClue(line: Line, word: string): string[] {
  const has = `${line.guess} has ${counted(line.count.most, word)}`;
  return line.shows ? lastResort(line, has) : [conclude(line, has, "now that cannot be")];
}

/** Why a digit earns no such word: said of one digit, and of several. */
function excuse({ claim, stated }: Known, member: Member): [string, string] {
  if (stated.status === "absent") return ["it is out", "they are out"];
  if (claim.status === "at")
    return [`it is a ${CLUE_WORDS.fermi}`, `they are ${CLUE_WORDS.fermi}s`];
  if (stated.status === "not-at") return ["it cannot go there", "they cannot go there"];
  if (stated.digit === digitOf(member)) return ["it goes elsewhere", "they go elsewhere"];
  return ["its place is taken", "their places are taken"];
}

function picos(line: Line): string[] {
  const { rules, guess, about, settled, premises, facts, side } = line;
  const word = CLUE_WORDS.pico;
  if (side === "least" || facts.length === 0) return wordsOfAClue(line, word);
  const names = settled.map((member) => nameIn(guess, member));
  const only = `The only ${word}${names.length > 1 ? "s" : ""} in ${guess} ${names.length > 1 ? "are" : "is"} ${listOf(names)}`;
  const has = names.length > 0 ? only : `${guess} has no ${word}`;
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
    const plain = conclude(line, has, stateFacts(rules, [claim]));
    // "The only Pico is the first 4, and 4 is in" would not say what becomes of the second 4.
    const hasTwin = settled.some((member) => digitOf(member) === claim.digit);
    if (!hasTwin) return [plain];
    return [conclude(line, `${has}. Then ${nameIn(guess, about)} is a ${CLUE_WORDS.fermi}`), plain];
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

function compared(line: Line, noun: string, common: string): string[] {
  const { count, shows, knowing } = line;
  const [more, fewer] = count.turns.map((turn) => turn.guess);
  const gap = counted(count.most, `more ${noun}`);
  const pair = `${more} and ${fewer} ${common}, and ${count.most === 0 ? `have the same number of ${noun}s` : `${more} has ${gap}`}`;
  const brief =
    count.most === 0
      ? `${more} has as many ${noun}s as ${fewer}`
      : `${more} has ${gap} than ${fewer}`;
  if (!shows)
    return [
      conclude(line, pair, knowing),
      conclude(line, brief, knowing),
      conclude(line, brief, "now that cannot be"),
    ];
  if (!knowing) return [conclude(line, pair), conclude(line, brief)];
  return [
    conclude(line, `${pair}. We know ${knowing}`),
    conclude(line, brief, knowing),
    ...lastResort(line, brief),
  ];
}

function sharedDigits({ count }: Line): string {
  const [one, other] = count.turns.map((turn) => turn.guess);
  return `share ${listOf([...new Set(one)].filter((digit) => other.includes(digit)))}`;
}

function sharedPlaces({ count }: Line): string {
  const [one, other] = count.turns.map((turn) => turn.guess);
  const same = [...one].filter((digit, index) => other[index] === digit);
  return `have ${listOf(same)} in the same place${same.length > 1 ? "s" : ""}`;
}

function addedUp(line: Line): string[] {
  const { rules, count, side, shows, settled } = line;
  const total = count.turns.reduce((sum, turn) => sum + rightDigitsOf(turn), 0);
  const guesses = listOf(count.turns.map((turn) => turn.guess));
  const right = `${side === "least" && total > 0 ? "only " : ""}${counted(total, "right digit")}`;
  const have =
    count.turns.length > 1 ? `${guesses} have ${right} in all` : `${guesses} has ${right}`;
  const twice = (members: readonly Member[]): string =>
    listOf(members.map((member) => `${digitOf(member)} counts ${times(1 - member.weight)}`));
  if (side === "least") {
    const doubled = twice(settled.filter((member) => member.weight < 0));
    const left = count.members.filter((member) => member.weight > 0 && !settled.includes(member));
    const rest =
      left.length === 0
        ? "No other digit is left"
        : `Only ${listOf(left.map(digitOf))} can fill the gap`;
    const grounds = `${have}${doubled && `, and ${doubled}`}`;
    if (!shows)
      return [
        conclude(line, grounds, `too few other digits are left to make ${inLetters(rules.digits)}`),
        conclude(line, have, "that is too few"),
      ];
    return [conclude(line, `${grounds}. ${rest}`), conclude(line, grounds), conclude(line, have)];
  }
  const shared = settled.filter((member) => member.weight < 0).map(digitOf);
  const others = settled.filter((member) => member.weight > 0).map((member) => member.claims[0]);
  const isInTwo = (digit: string): boolean =>
    count.turns.filter((turn) => turn.guess.includes(digit)).length > 1;
  const kind = shared.every(isInTwo) ? "shared" : "repeated";
  const grounds = joinClauses([
    have,
    ...(shared.length > 0
      ? [`the ${kind} ${listOf(shared)} ${shared.length > 1 ? "are" : "is"} out`]
      : []),
    ...(others.length > 0 ? [`${stateFacts(rules, others)} too`] : []),
  ]);
  const all = inLetters(rules.digits);
  if (!shows)
    return [
      `Clash! ${grounds}. That makes more than ${all}.`,
      `${conclude(line, have, line.knowing)} Too many!`,
      conclude(line, have, "now that is too many"),
    ];
  const doubled = twice(
    count.members.filter((member) => member.weight < 0 && !settled.includes(member)),
  );
  const verdicts = doubled
    ? [`. That is too many, unless ${doubled}`, `, so ${doubled}`]
    : [". The secret has no others", ""];
  return [
    ...verdicts.map((verdict) => conclude(line, grounds + verdict)),
    conclude(line, have, line.knowing),
    ...lastResort(line, have),
  ];
}

/** Leaves the premises out. Several facts are better told one at a time. */
function lastResort({ facts, shows }: Line, observed: string): string[] {
  return facts.length > 1 ? [] : [`${observed}. With what we know, ${shows}.`];
}

function digitOf(member: Member): string {
  return member.claims[0].digit;
}

/** "5", or "the second 5" where the guess has more than one. */
function nameIn(guess: string, member: Member): string {
  const { digit, place = 0 } = member.claims[member.claims.length - 1];
  if (guess.indexOf(digit) === guess.lastIndexOf(digit)) return digit;
  const earlier = [...guess.slice(0, place - 1)].filter((other) => other === digit).length;
  return `the ${ORDINALS[earlier]} ${digit}`;
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

function times(count: number): string {
  return count === 2 ? "twice" : `${inLetters(count)} times`;
}
