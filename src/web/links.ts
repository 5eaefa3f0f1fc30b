// What follows the # in a link: "seed=TEXT" or "challenge=CODE", and then maybe "&rules=FLAGS".
import { Refusal, valueOrThrow } from "../game/checked.js";
import { type Random, randomBelow, seededRandom } from "../game/random.js";
import { parseRules, printRules } from "../game/rule-flags.js";
import { CLASSIC, type Rules, sameRules } from "../game/rules.js";
import { quote } from "../game/text.js";
import { validateSecret } from "../game/validate.js";

export type Link = { readonly rules: Rules } & (
  | { readonly kind: "seed"; readonly seed: string }
  | { readonly kind: "challenge"; readonly secret: string; readonly code: string }
);

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const SALT_LETTERS = 4;
const CHECK_LETTERS = 3;

export function seedLink(rules: Rules, seed: string): string {
  // Half of an emoji, left by a cut, cannot be written in a link.
  return `seed=${encodeURIComponent(seed.replace(/\p{Cs}/gu, "\ufffd"))}${rulesPart(rules)}`;
}

export function challengeLink(rules: Rules, secret: string, random: Random): string {
  return `challenge=${disguise(rules, secret, randomLetters(random, SALT_LETTERS))}${rulesPart(rules)}`;
}

/** One spelling for each link, so that its games are found however it was typed. */
export function printLink(link: Link): string {
  return link.kind === "seed"
    ? seedLink(link.rules, link.seed)
    : `challenge=${link.code}${rulesPart(link.rules)}`;
}

/** The daily number is the first secret of a date, under the classic rules. */
export function kindOfLink(link: Link, round: number): "daily" | "class" | "challenge" {
  if (link.kind === "challenge") return "challenge";
  const isDaily =
    round === 0 && /^\d{4}-\d\d-\d\d$/.test(link.seed) && sameRules(link.rules, CLASSIC);
  return isDaily ? "daily" : "class";
}

/** Throws a Refusal if the link makes no sense. */
export function parseLink(link: string): Link {
  const parts = /^(seed|challenge)=(.+?)(?:&rules=(.*))?$/s.exec(link);
  if (parts === null) throw new Refusal(`${quote(link)} names no game.`);
  const rules = parseRules(decode(parts[3] ?? ""));
  if (parts[1] === "seed") return { kind: "seed", rules, seed: decode(parts[2]) };
  return { kind: "challenge", rules, secret: undisguise(rules, parts[2]), code: parts[2] };
}

function rulesPart(rules: Rules): string {
  return printRules(rules) === "" ? "" : `&rules=${encodeURIComponent(printRules(rules))}`;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal("It has a stray % sign, or was cut short.");
  }
}

/** This hides a number from a glance, not from a programmer. The last letters catch damage. */
function disguise(rules: Rules, secret: string, salt: string): string {
  const shifts = seededRandom(salt);
  const letters = [...secret].map(
    (digit) => LETTERS[(Number(digit) + randomBelow(shifts, 26)) % 26],
  );
  return (
    salt +
    letters.join("") +
    randomLetters(seededRandom(salt + secret + printRules(rules)), CHECK_LETTERS)
  );
}

function undisguise(rules: Rules, code: string): string {
  const salt = code.slice(0, SALT_LETTERS);
  const shifts = seededRandom(salt);
  const letters = [...code.slice(SALT_LETTERS, -CHECK_LETTERS)];
  const secret = letters
    .map((letter) => (LETTERS.indexOf(letter) + 26 - randomBelow(shifts, 26)) % 26)
    .join("");
  if (disguise(rules, secret, salt) !== code) throw new Refusal("It was changed or cut short.");
  return valueOrThrow(validateSecret(rules, secret));
}

function randomLetters(random: Random, count: number): string {
  return Array.from({ length: count }, () => LETTERS[randomBelow(random, 26)]).join("");
}
