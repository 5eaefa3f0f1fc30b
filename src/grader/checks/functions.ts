// The check of the source: one function picks the secret, and another checks the input.
import { listOf, plural } from "../../game/text.js";
import type { FunctionFacts, Trait } from "../source/functions.js";
import { isEntryPoint } from "../source/syntax.js";
import { fail, pass, undecided, type Verdict } from "./verdict.js";

/** Names only choose between functions that both do the job. */
const NAME_HINTS = {
  picker: /secret|number|num|pick|gen|answer|code|digit/i,
  validator: /valid|check|verif|legal/i,
};
const MAX_LISTED = 12;

const describe = ({ name, file, line }: FunctionFacts): string => `${name} (${file}, line ${line})`;
const quoteSource = ({ file, line, code }: FunctionFacts): string => `${file}:${line}: ${code}`;

/** `isWhole` is false if part of the source could not be parsed. */
export function checkFunctions(all: readonly FunctionFacts[], isWhole: boolean): Verdict {
  const functions = all.filter(({ name }) => name !== "" && !isEntryPoint(name));
  const listed = functions.slice(0, MAX_LISTED).map(quoteSource);
  if (functions.length < 2) {
    if (!isWhole)
      return undecided(
        "I could not parse all of the source, so I cannot count its functions.",
        listed,
      );
    return fail(
      `It has ${functions.length === 0 ? "no function" : "only one function"} besides its entry point. It needs one that picks the secret, and one that checks the input.`,
      listed,
    );
  }

  const reach = new Map(all.map((one) => [one, reachableFrom(one, all)]));
  const does = (one: FunctionFacts, trait: Trait): boolean =>
    [...(reach.get(one) ?? [])].some(({ traits }) => traits.has(trait));
  const callersOf = (one: FunctionFacts): FunctionFacts[] =>
    all.filter(({ mentions }) => mentions.has(one.name));
  // A function that plays the whole game does both jobs, but is neither function.
  const helpers = functions.filter((one) => callersOf(one).length > 0 && !does(one, "clue words"));
  const pickers = helpers.filter((one) => does(one, "random") && !does(one, "input"));
  const seesInput = (one: FunctionFacts): boolean =>
    does(one, "input") ||
    all.some(
      (caller) =>
        !pickers.includes(caller) &&
        does(caller, "input") &&
        reachableFrom(caller, all, pickers).has(one),
    );
  const validators = helpers.filter(
    (one) => one.traits.has("tests a guess") && !does(one, "random") && seesInput(one),
  );

  // Of a function that picks one digit and one that calls it, the caller picks the secret.
  const outermost = pickers.filter(
    (one) => !callersOf(one).some((caller) => pickers.includes(caller)),
  );
  const picker =
    outermost.length === 1
      ? outermost[0]
      : outermost.find(({ name }) => NAME_HINTS.picker.test(name));
  const validator = validators.find(({ name }) => NAME_HINTS.validator.test(name)) ?? validators[0];
  if (picker && validator)
    return pass(
      `${describe(picker)} picks the secret, and ${describe(validator)} checks the input.`,
      [picker, validator].map(quoteSource),
    );

  const jobs = [
    ...(picker ? [] : ["picks the secret"]),
    ...(validator ? [] : ["checks the input"]),
  ];
  const candidates = functions
    .filter((one) => one !== picker && one !== validator)
    .slice(0, MAX_LISTED);
  return undecided(
    `It has ${plural(functions.length, "function")}, but I could not tell which ${listOf(jobs, "or which")}. The candidates are ${listOf(candidates.map(describe))}.`,
    candidates.map(quoteSource),
  );
}

/** The function itself, and all that it calls, directly or not. */
function reachableFrom(
  start: FunctionFacts,
  all: readonly FunctionFacts[],
  avoided: readonly FunctionFacts[] = [],
): Set<FunctionFacts> {
  const found = new Set([start]);
  for (const { mentions } of found)
    for (const other of all)
      if (mentions.has(other.name) && !avoided.includes(other)) found.add(other);
  return found;
}
