// Plain JavaScript can pass anything, so the library checks each argument here, and the rest of the
// code can trust its types. The "Like" types are the forms that docs/library.md allows.
import { Refusal } from "../game/checked.js";
import { sameClue } from "../game/clue.js";
import { clueFormatOf, WORD_KINDS } from "../game/clue-formats.js";
import type { Game } from "../game/game.js";
import type { Random } from "../game/random.js";
import { CLASSIC, makeRules, type Preset, RULE_NAMES, type RuleOptions } from "../game/rules.js";
import { plural } from "../game/text.js";
import type { Clue, Rules, Turn } from "../game/types.js";
import { wordKindsOf } from "../game/vocabulary.js";

/** T, with or without extra fields. */
export type WithExtras<T> = T | (T & Readonly<Record<string, unknown>>);

/** An imported JSON file has the type `string` where the exact type lists the choices. */
type RulesFromJson = Omit<Rules, "scoring"> & { readonly scoring: string };

export type RulesLike = Preset | RuleOptions | WithExtras<RulesFromJson>;

/** `120` or `"120"`. */
export type NumberLike = string | number;

export interface ClueLike extends Omit<Clue, "places"> {
  readonly places?: readonly string[];
}

export interface TurnLike {
  readonly guess: NumberLike;
  readonly clue: ClueLike;
}

interface RulesAndTurns {
  readonly rules: RulesLike;
  readonly turns: readonly TurnLike[];
}

export type PositionLike = WithExtras<RulesAndTurns>;
export type GameLike = WithExtras<RulesAndTurns & { readonly secret: NumberLike }>;

type Fields = Readonly<Record<string, unknown>>;

export function asFields(value: unknown, what: string): Fields {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw new Refusal(`${what} must be an object.`);
}

export function asRuleOptions(value: unknown): RuleOptions {
  if (typeof value === "string") return { preset: value as Preset };
  return asFields(value, "The rules, such as { digits: 4 },");
}

/** Frozen rules cannot change, so they are checked only once. */
const checkedRules = new WeakSet<object>();

export function asRules(value: unknown): Rules {
  if (checkedRules.has(value as object)) return value as Rules;
  const options = asRuleOptions(value);
  const isComplete = Object.keys(CLASSIC).every((name) => name in options);
  if (!isComplete) return makeRules(options);
  // Complete rules may carry extra fields, which makeRules would refuse.
  const rules = makeRules(Object.fromEntries(RULE_NAMES.map((name) => [name, options[name]])));
  if (!Object.isFrozen(options)) return rules;
  checkedRules.add(options);
  return options as Rules;
}

/** Null if it is neither text nor a number. */
export function asText(value: unknown): string | null {
  if (typeof value === "string") return value;
  return typeof value === "number" ? String(value) : null;
}

export function asDigits(rules: Rules, value: unknown): string {
  const text = asText(value);
  if (isDigits(rules, text)) return text;
  throw new Refusal(
    `The secret and the guess must be strings of ${plural(rules.digits, "digit")}.`,
  );
}

function isDigits(rules: Rules, text: unknown): text is string {
  return typeof text === "string" && text.length === rules.digits && !/\D/.test(text);
}

export function isClue(value: unknown, digits: number): value is Clue {
  const { picos, fermis, places = [] } = (value ?? {}) as Clue;
  if (!Array.isArray(places) || places.some((kind) => !WORD_KINDS.includes(kind))) return false;
  return (
    [picos, fermis].every((count) => Number.isInteger(count) && count >= 0) &&
    picos + fermis <= digits
  );
}

/** A clue has `places` if and only if the rules are by place. */
function matchesClueFormat(rules: Rules, clue: Clue): boolean {
  const parsed = clueFormatOf(rules).fromWords(rules, wordKindsOf(clue), "");
  return parsed.ok && sameClue(parsed.value, clue);
}

export function asTurns(rules: Rules, value: unknown): readonly Turn[] {
  if (!Array.isArray(value)) throw new Refusal("The turns must be a list, such as game.turns.");
  return Array.from(value, (turn) => asTurn(rules, turn));
}

export function asRulesAndTurns(rules: unknown, turns: unknown): [Rules, readonly Turn[]] {
  const checked = asRules(rules);
  return [checked, asTurns(checked, turns)];
}

function asTurn(rules: Rules, turn: Partial<Turn> | undefined): Turn {
  const guess = asText(turn?.guess);
  if (
    isDigits(rules, guess) &&
    isClue(turn?.clue, rules.digits) &&
    matchesClueFormat(rules, turn.clue)
  )
    return (guess === turn.guess ? turn : { ...turn, guess }) as Turn;
  throw new Refusal(
    `A turn needs a guess, as a string of ${plural(rules.digits, "digit")}, and a clue as scoreGuess gives it.`,
  );
}

/** The rules and turns of a game, which may have been through JSON. */
export function asPosition(value: unknown): Pick<Game, "rules" | "turns"> {
  const fields = asFields(value, "A game, as startGame gives it,");
  if (fields.rules === undefined || fields.turns === undefined) {
    throw new Refusal("A game needs its rules and its turns, as startGame gives them.");
  }
  const rules = asRules(fields.rules);
  return { ...fields, rules, turns: asTurns(rules, fields.turns) };
}

export function asGame(value: unknown): Game {
  const position = asPosition(value);
  return { ...position, secret: asDigits(position.rules, (value as Fields).secret) };
}

export function asRandom(value: unknown): Random {
  const advice = "Pass Math.random, or seededRandom(text).";
  if (typeof value !== "function")
    throw new Refusal(`Random numbers must come from a function. ${advice}`);
  return () => {
    const drawn: unknown = value();
    if (typeof drawn === "number" && drawn >= 0 && drawn < 1) return drawn;
    throw new Refusal(`A random number must be from 0 up to, but never, 1. ${advice}`);
  };
}

export function asRecordData(value: unknown): string | Uint8Array {
  if (typeof value === "string") return value;
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw new Refusal("A record must be its text, or its bytes.");
}
