// Links to games. After the # comes "seed=TEXT" or "challenge=CODE", and then any house rules.

import { Refusal, valueOrThrow } from "../game/checked.js";
import { type Random, randomBelow, seededRandom } from "../game/random.js";
import { parseRules, printRules } from "../game/rule-flags.js";
import { CLASSIC, sameRules } from "../game/rules.js";
import { quote } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { validateSecret } from "../game/validate.js";

export type GameLink = { readonly rules: Rules } & (
  | { readonly kind: "seed"; readonly seed: string }
  | { readonly kind: "challenge"; readonly secret: string; readonly code: string }
);

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const SALT_LETTERS = 4;
const CHECKSUM_LETTERS = 3;
export const DAMAGED_LINK = "It was changed or cut short.";

export function seedLink(rules: Rules, seed: string): string {
  // A lone surrogate, such as half of an emoji, would make encodeURIComponent throw.
  return `seed=${encodeURIComponent(seed.replace(/\p{Cs}/gu, "\ufffd"))}${rulesSuffix(rules)}`;
}

export function challengeLink(rules: Rules, secret: string, random: Random): string {
  return `challenge=${obfuscate(rules, secret, randomLetters(random, SALT_LETTERS))}${rulesSuffix(rules)}`;
}

/** The canonical form that games are stored under, so they are found however the link was typed. */
export function printLink(link: GameLink): string {
  const full =
    link.kind === "seed"
      ? seedLink(link.rules, link.seed)
      : `challenge=${link.code}${rulesSuffix(link.rules)}`;
  return full.replace(/&check=\w+/, "");
}

/** The daily number is the first secret of a date, under the classic rules. */
export function kindOfLink(link: GameLink, round: number): "daily" | "class" | "challenge" {
  if (link.kind === "challenge") return "challenge";
  const isDaily =
    round === 0 && /^\d{4}-\d\d-\d\d$/.test(link.seed) && sameRules(link.rules, CLASSIC);
  return isDaily ? "daily" : "class";
}

/** Throws a Refusal if the link makes no sense. */
export function parseLink(link: string): GameLink {
  const [start, rules] = splitRules(link);
  const parts = /^(seed|challenge)=(.+)$/s.exec(start);
  if (parts === null) throw new Refusal(`${quote(link)} names no game.`);
  if (parts[1] === "seed") return { kind: "seed", rules, seed: decodeLinkPart(parts[2]) };
  return { kind: "challenge", rules, secret: deobfuscate(rules, parts[2]), code: parts[2] };
}

/** The end of a link: "&check=abc&rules=FLAGS". The check comes first, so a cut leaves it behind. */
export function rulesSuffix(rules: Rules): string {
  const flags = printRules(rules);
  return flags === "" ? "" : `&check=${checksumOf(flags)}&rules=${encodeURIComponent(flags)}`;
}

/** Takes the rules off the end of a link. They need no check, but one that is there must be right. */
export function splitRules(link: string): [start: string, rules: Rules] {
  const [, start, check, encoded = ""] =
    /^(.*?)(?:&check=(.*?))?(?:&rules=(.*))?$/s.exec(link) ?? [];
  const flags = decodeLinkPart(encoded);
  const endsBeforeCheck = /&(c|ch|che|chec|check)?$/.test(link);
  if (endsBeforeCheck || (check !== undefined && check !== checksumOf(flags)))
    throw new Refusal(DAMAGED_LINK);
  return [start, parseRules(flags)];
}

function checksumOf(text: string): string {
  return randomLetters(seededRandom(text), CHECKSUM_LETTERS);
}

export function decodeLinkPart(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Refusal("It has a stray % sign, or was cut short.");
  }
}

/** Hides a number from a glance, not from a programmer. The last letters are a checksum. */
function obfuscate(rules: Rules, secret: string, salt: string): string {
  const shifts = seededRandom(salt);
  const letters = [...secret].map(
    (digit) => LETTERS[(Number(digit) + randomBelow(shifts, 26)) % 26],
  );
  return salt + letters.join("") + checksumOf(salt + secret + printRules(rules));
}

function deobfuscate(rules: Rules, code: string): string {
  const salt = code.slice(0, SALT_LETTERS);
  const shifts = seededRandom(salt);
  const letters = [...code.slice(SALT_LETTERS, -CHECKSUM_LETTERS)];
  const secret = letters
    .map((letter) => (LETTERS.indexOf(letter) + 26 - randomBelow(shifts, 26)) % 26)
    .join("");
  if (obfuscate(rules, secret, salt) !== code) throw new Refusal(DAMAGED_LINK);
  return valueOrThrow(validateSecret(rules, secret));
}

function randomLetters(random: Random, count: number): string {
  return Array.from({ length: count }, () => LETTERS[randomBelow(random, 26)]).join("");
}
