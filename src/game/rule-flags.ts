// Rules as text. The command line, the "# rules:" line of a record and links all use these flags.
import { Refusal } from "./checked.js";
import { CLASSIC, makeRules, PRESETS, type Preset, type Rules, sameRules } from "./rules.js";
import { quote } from "./text.js";

export interface Flag {
  readonly name: string;
  /** What follows the flag. A flag without it is a switch. */
  readonly value?: string;
  readonly help: string;
}

/** The flags that were given, by name: text for a value, true or false for a switch. */
export type FlagValues = Record<string, string | boolean | undefined>;

export const RULE_FLAGS: readonly Flag[] = [
  { name: "rules", value: "NAME", help: `start from ${Object.keys(PRESETS).join(", ")}` },
  { name: "digits", value: "N", help: "how many digits the secret has, 1 to 10" },
  { name: "range", value: "LO-HI", help: "the digits in play, such as 1-6" },
  { name: "leading-zero", help: "numbers may start with 0" },
  { name: "repeats", help: "the secret may repeat a digit" },
  { name: "distinct-guesses", help: "a guess may not repeat a digit" },
  { name: "scoring", value: "HOW", help: "each-digit, or matched: a digit answers only once" },
  { name: "hard", help: "a guess must still be able to be the secret" },
  { name: "max-guesses", value: "N", help: "the game is lost after N guesses" },
  { name: "by-place", help: "a clue has a word for each digit, in order (up to 4 digits)" },
  {
    name: "words",
    value: "WORDS",
    help: "your own clue words, such as Pico,Fermi,Nada; or bulls-cows, or digit-place",
  },
];

export function rulesFromFlags(flags: FlagValues): Rules {
  const range = flags.range === undefined ? undefined : String(flags.range);
  const ends = range === undefined ? [] : (/^(\d)-(\d)$/.exec(range)?.slice(1) ?? ["", ""]);
  // makeRules checks every value, so the casts let nothing wrong through.
  return makeRules({
    preset: flags.rules as Preset | undefined,
    digits: wholeNumber(flags.digits),
    lowest: wholeNumber(ends[0]),
    highest: wholeNumber(ends[1]),
    leadingZero: flags["leading-zero"] as boolean | undefined,
    repeats: flags.repeats as boolean | undefined,
    distinctGuesses: flags["distinct-guesses"] as boolean | undefined,
    scoring: flags.scoring as Rules["scoring"] | undefined,
    hard: flags.hard as boolean | undefined,
    maxGuesses: wholeNumber(flags["max-guesses"]),
    byPlace: flags["by-place"] as boolean | undefined,
    words: flags.words as string | undefined,
  });
}

export function flagsOf(rules: Rules): FlagValues {
  return {
    digits: String(rules.digits),
    range: `${rules.lowest}-${rules.highest}`,
    "leading-zero": rules.leadingZero,
    repeats: rules.repeats,
    "distinct-guesses": rules.distinctGuesses,
    scoring: rules.scoring,
    hard: rules.hard,
    "max-guesses": rules.maxGuesses?.toString(),
    "by-place": rules.byPlace === true,
    words: rules.words,
  };
}

/** The flags that turn the classic rules into these. Empty for the classic rules. */
export function printRules(rules: Rules): string {
  const classic = flagsOf(CLASSIC);
  return Object.entries(flagsOf(rules))
    .filter(([name, value]) => value !== classic[name])
    .map(([name, value]) => (value === true ? `--${name}` : `--${name} ${value}`))
    .join(" ");
}

const CLUE_WORDS_FLAG = /(^|[\s,;])[-–—]*words[\s=]+([^\s,;]+(?:, ?[^\s,;]+, ?[^\s,;]+)?)/i;

/** Reads what printRules wrote. People may also name a preset or leave the dashes out. */
export function parseRules(text: string): Rules {
  const flags: FlagValues = {};
  // The clue words keep their capitals and their commas, so they are taken out first.
  const rest = text.replace(CLUE_WORDS_FLAG, (_, before: string, list: string) => {
    flags.words = list;
    return before;
  });
  const words = rest.toLowerCase().match(/[^\s=,;]+/g) ?? [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index].replace(/^[-–—]+/, "");
    const flag = RULE_FLAGS.find(
      ({ name, value }) => word === name || (!value && word === `no-${name}`),
    );
    if (word === "mode") continue; // As in "hard mode".
    if (Object.hasOwn(PRESETS, word)) flags.rules = word;
    else if (flag === undefined)
      throw new Refusal(`There is no rule called ${quote(words[index])}.`);
    else flags[flag.name] = flag.value ? (words[++index] ?? "") : word === flag.name;
  }
  return rulesFromFlags(flags);
}

/** A preset's name where there is one, or else the flags. */
export function nameRules(rules: Rules): string {
  const preset = Object.entries(PRESETS).find(([, preset]) => sameRules(preset, rules));
  return preset?.[0] ?? printRules(rules);
}

export function wholeNumber(text: string | boolean | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\d+$/.test(String(text)) ? Number(text) : Number.NaN;
}
