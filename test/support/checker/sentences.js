// Parses a line of an explanation, and checks each clause. Words that it cannot parse are a fault too.
import { followsByCounting, rightDigits } from "./counting.js";
import { absent, areSame, at, digitsOf, nameOf, notAt, placesOf, present } from "./facts.js";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const ORDINALS = "first second third fourth fifth sixth".split(" ");
const PLACES = "ones tens hundreds thousands ten-thousands hundred-thousands".split(" ");

const list = (item) => `${item}(?:(?:, ${item})* (?:and|or) ${item})?`;
const PLACE = `(?:${PLACES.join("|")})`;
const NAME = `(?:the (?:${ORDINALS.join("|")}) )?\\b\\d\\b`;
const PARTS = {
  GUESSES: `(${list("\\d\\d+")})`,
  GUESS: "(\\d\\d+)",
  DIGITS: `(${list("\\b\\d\\b")})`,
  DIGIT: "\\b(\\d)\\b",
  NAMES: `(${list(`${NAME}(?: \\([^)]+\\))?`)})`,
  NUMBER: `(${NUMBERS.join("|")}|\\d\\d)`,
  NOUN: "(right digit|Fermi|Pico)s?",
  PLACES: `(${list(PLACE)})(?: place)?`,
};
const pattern = (text) =>
  new RegExp(
    text.replace(/\b[A-Z]{4,}\b/g, (part) => PARTS[part]),
    "g",
  );
const split = (text) => text.split(/, | and | or /);
const numberOf = (word) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word));
const placesIn = (rules, text) => split(text).map((name) => rules.digits - PLACES.indexOf(name));
const sameItems = (some, others) => String([...some].sort()) === String([...others].sort());

const FACTS = pattern("DIGITS (?:is|are) (?:(not )?in the PLACES|(in|out)\\b)");
const ONLY_PLACE = pattern("DIGIT (?:can only go in the PLACES|cannot go in any(?: place)?)");
const CONNECTIVES = /\b(and|but|too|The|We know)\b|[ ,.]/g;

/** The facts that a text states, and the words left over. */
function readFacts(rules, text) {
  const facts = [];
  const rest = text
    .replace(FACTS, (_, digits, not, places, status) => {
      for (const digit of split(digits)) {
        if (status) facts.push(status === "in" ? present(digit) : absent(digit));
        else
          facts.push(...placesIn(rules, places).map((place) => (not ? notAt : at)(digit, place)));
      }
      return "";
    })
    .replace(ONLY_PLACE, (_, digit, only) => {
      const others = placesOf(rules).filter((place) => !only || place !== placesIn(rules, only)[0]);
      facts.push(...others.map((place) => notAt(digit, place)));
      return "";
    });
  return { facts, unread: rest.replace(CONNECTIVES, "") === "" ? "" : rest };
}

/** Each clause that a line may hold, and what makes it true. `needs` takes premises. */
function clauses(rules, turns, line, shown, needs) {
  const guesses = turns.map((turn) => turn.guess);
  const count = (guess, noun) => {
    const turn = turns.find((each) => each.guess === guess);
    return (
      turn &&
      { Pico: turn.clue.picos, Fermi: turn.clue.fermis, "right digit": rightDigits(turn) }[noun]
    );
  };
  const other = (guess) => guesses.find((each) => each !== guess);
  const copies = (digit) => guesses.join("").split(digit).length - 1;
  const found = digitsOf(rules).filter((digit) => shown.has(present(digit)));
  const notOut = digitsOf(rules).filter((digit) => !shown.has(absent(digit)));
  const unguessed = notOut.filter((digit) => copies(digit) === 0);
  const total = turns.reduce((sum, turn) => sum + rightDigits(turn), 0);
  const withOthers = total + found.filter((digit) => copies(digit) === 0).length;
  const isLength = (word) => numberOf(word) === rules.digits;

  /** "the second 5 (it is out)" as a place in the guess. A bare digit must stand there only once. */
  const placesNamedIn = (names) =>
    [...names.matchAll(/(?:the (\w+) )?(\d)/g)].map(({ 1: ordinal, 2: digit, index }) => {
      const places = placesOf(rules).filter((place) => guesses[0][place - 1] === digit);
      const place = ordinal ? places[ORDINALS.indexOf(ordinal)] : places.length === 1 && places[0];
      return { digit, place, why: /\((.*?)\)/.exec(names.slice(index))?.[1] };
    });
  const earn = (names, noun) =>
    placesNamedIn(names).every(({ digit, place }) =>
      noun === "Fermi" ? needs(at(digit, place)) : needs(present(digit), notAt(digit, place)),
    );
  const cannotEarn = ({ digit, place, why = "" }, noun) => {
    if (/ out$/.test(why)) return needs(absent(digit));
    if (/Fermis?$/.test(why)) return noun === "Pico" && needs(at(digit, place));
    if (noun === "Pico") return !why && [absent(digit), at(digit, place)].some(shown.has);
    if (!needs(notAt(digit, place))) return false;
    if (/ taken$/.test(why)) return digitsOf(rules).some((each) => shown.has(at(each, place)));
    if (/ elsewhere$/.test(why)) return placesOf(rules).some((each) => shown.has(at(digit, each)));
    return ["", "it cannot go there", "they cannot go there"].includes(why);
  };
  const counts = (digit, word) => copies(digit) === (word ? numberOf(word) : 2);
  const mustBeIn = (digit) =>
    followsByCounting(rules, turns, { ...line, facts: [present(digit)] }, shown);

  return {
    "GUESS was a Bagel": (guess) => count(guess, "right digit") === 0,
    "GUESS and GUESS share DIGITS": (one, two, digits) =>
      sameItems([one, two], guesses) &&
      sameItems(split(digits), new Set([...one].filter((digit) => two.includes(digit)))),
    "GUESS and GUESS have DIGITS in the same places?": (one, two, digits) =>
      sameItems([one, two], guesses) &&
      sameItems(
        split(digits),
        [...one].filter((digit, index) => two[index] === digit),
      ),
    "have the same number of NOUN": (noun) => count(guesses[0], noun) === count(guesses[1], noun),
    "GUESS has as many NOUN as GUESS": (one, noun, two) =>
      two === other(one) && count(one, noun) === count(two, noun),
    "GUESS has NUMBER more NOUN(?: than GUESS)?": (one, gap, noun, two = other(one)) =>
      count(one, noun) - count(two, noun) === numberOf(gap),
    "GUESSES have (?:only )?NUMBER right digits? in all": (some, number) =>
      sameItems(split(some), guesses) && total === numberOf(number),
    "GUESS has (?:only )?NUMBER NOUN": (guess, number, noun) =>
      count(guess, noun) === numberOf(number),
    "The (?:only )?(?:NUMBER )?NOUN in GUESS (?:is|are) NAMES": (number, noun, guess, names) =>
      count(guess, noun) === placesNamedIn(names).length &&
      (!number || numberOf(number) === count(guess, noun)) &&
      earn(names, noun),
    "The (?:NUMBER )?NOUN in GUESS cannot (?:be|include) NAMES": (number, noun, guess, names) =>
      count(guess, noun) === numberOf(number ?? "one") &&
      placesNamedIn(names).every((named) => cannotEarn(named, noun)),
    "Then NAMES is a Fermi": (name) =>
      areSame(
        line.facts,
        placesNamedIn(name).map(({ digit, place }) => at(digit, place)),
      ),
    "NAMES would (?:each )?be a NOUN": earn,
    "DIGIT (?:cannot stay|would be (?:one|another), as it is not) in the PLACES": (digit, name) => {
      const [place] = placesIn(rules, name);
      return guesses[0][place - 1] === digit && needs(notAt(digit, place));
    },
    "Without DIGIT there are too few": (digit) => areSame(line.facts, [present(digit)]),
    "DIGIT would count (?:twice|NUMBER times)": counts,
    "(?:That is too many, unless|so) ((?:\\d counts (?:twice|\\w+ times)(?:, | and )?)+)": (some) =>
      withOthers > rules.digits &&
      [...some.matchAll(/(\d) counts (?:twice|(\w+) times)/g)].every(
        ([, digit, word]) => counts(digit, word) && mustBeIn(digit),
      ),
    "DIGIT counts (?:twice|NUMBER times)": (digit, word) =>
      counts(digit, word) && needs(present(digit)),
    "the shared DIGITS (?:is|are) out": (digits) =>
      split(digits).every(
        (digit) =>
          guesses.filter((guess) => guess.includes(digit)).length > 1 && needs(absent(digit)),
      ),
    "the repeated DIGITS (?:is|are) out": (digits) =>
      split(digits).every((digit) => copies(digit) > 1 && needs(absent(digit))),
    "No other digit is left": () => unguessed.length === 0,
    "Only DIGITS can fill the gap": (digits) => sameItems(split(digits), unguessed),
    "too few other digits are left to make NUMBER": isLength,
    "The secret has no others": () => withOthers === rules.digits,
    "That makes more than NUMBER": (number) => isLength(number) && withOthers > rules.digits,
    "[Tt]he secret (?:has only|needs) NUMBER digits?": isLength,
    "we have found them all": () => found.length === rules.digits,
    "we have found more": () => found.length > rules.digits,
    "all the others are out": () => notOut.length === rules.digits,
    "too few are left": () => notOut.length < rules.digits,
    "The secret cannot start with 0": () => line.technique === "leading-zero",
    "No digit is left for the PLACES": (name) =>
      digitsOf(rules).every((digit) => needs(notAt(digit, placesIn(rules, name)[0]))),
    "No place is left for DIGIT": (digit) =>
      placesOf(rules).every((place) => needs(notAt(digit, place))),
    "DIGIT is in, but no place is left for it": (digit) =>
      needs(present(digit), ...placesOf(rules).map((place) => notAt(digit, place))),
    // These only point at the count, which is checked apart from the words.
    "now that cannot be|that is too few|now that is too many|Too many!": () =>
      line.facts.length === 0,
    "I have no simple reason here, so I tried all the numbers": () => line.technique === "try-all",
  };
}

/** Wordings that rest on earlier lines without naming them, since naming them takes too long. */
export const leavesPremisesOut = (text) => /With what we know|now that|that is too few/.test(text);

/** The grounds and the conclusion. A contradiction has no conclusion. */
function splitSentence(text) {
  const digit = /^The only digit left for (the \S+ place) is (\d)\.$/.exec(text);
  if (digit) return ["", `${digit[2]} is in ${digit[1]}`];
  const place = /^(\d) is in, and only (the \S+ place) is left for it\.$/.exec(text);
  if (place) return [`${place[1]} is in`, `${place[1]} is in ${place[2]}`];
  if (text.startsWith("Clash! ")) return [text.slice("Clash! ".length), ""];
  const parts = /^(.*)(?:, so|\. So|\. With what we know,|\. In every one that fits,) (.*)\.$/.exec(
    text,
  );
  return parts ? parts.slice(1) : [text, ""];
}

/** The faults in a line's words, and the premises that it names. `turns` are the cited ones. */
export function readLine(rules, turns, line, shown) {
  const faults = [];
  const premises = [];
  const needs = (...facts) => {
    premises.push(...facts);
    return facts.every(shown.has);
  };
  let [grounds, conclusion] = splitSentence(line.text);
  for (const [clause, isTrue] of Object.entries(clauses(rules, turns, line, shown, needs))) {
    grounds = grounds.replace(pattern(clause), (said, ...groups) => {
      if (!isTrue(...groups.slice(0, -2))) faults.push(`"${said}" is false or not shown`);
      return "";
    });
  }
  const [named, concluded] = [grounds, conclusion].map((text) => readFacts(rules, text));
  for (const fact of named.facts) if (!needs(fact)) faults.push(`${nameOf(fact)} is not shown`);
  for (const { unread } of [named, concluded]) if (unread) faults.push(`cannot read "${unread}"`);
  if (!areSame(concluded.facts, line.facts)) faults.push("concludes other than its facts");
  if (line.text.startsWith("Clash!") !== (line.facts.length === 0)) faults.push("is half a clash");
  if ((line.technique === "leading-zero") !== line.text.includes("start with 0"))
    faults.push("does not name the rule that it uses");
  if (line.technique !== "try-all" && !line.because.every((guess) => line.text.includes(guess)))
    faults.push("does not name a clue that it uses");
  return { faults, premises };
}

export function isWhatIfAsWorded(rules, { text, suppose, facts }) {
  const [, asked, outcome] = /^What if (.*)\? That ends in a clash, so (.*)\.$/.exec(text) ?? [];
  const says = (words, expected) => {
    const read = readFacts(rules, words);
    return !read.unread && areSame(read.facts, expected);
  };
  if (!asked) return false;
  const there = /in the \S+ place/.exec(asked)?.[0] ?? "there";
  return says(asked, [suppose]) && says(outcome.replace("there", there), facts);
}
