// An independent checker for explanations. It lists every fault in one as a sentence.
import { naiveFits, naiveSecrets, written } from "../naive.js";
import { holds } from "../naive-logic.js";
import { followsByCounting, SUMS } from "./counting.js";
import { areSame, at, digitsOf, nameOf, opposite, placesOf, present, shownOf } from "./facts.js";
import { isWhatIfAsWorded, leavesPremisesOut, readLine } from "./sentences.js";

export const wordsIn = (text) => text.split(/\s+/).length;
export const linesIn = (reasons) => reasons.flatMap((line) => [line, ...(line.inner ?? [])]);

const secrets = new WeakMap();
export function secretsOf(rules) {
  if (!secrets.has(rules)) secrets.set(rules, naiveSecrets(rules));
  return secrets.get(rules);
}

function countFaults(rules, turns, line, shown) {
  const cited = line.because.map((guess) => turns.find((turn) => turn.guess === guess));
  if (cited.includes(undefined)) return ["cites a guess that was not made"];
  const { faults, premises } = readLine(rules, cited, line, shown);
  if (line.technique === "try-all") return faults;
  if (!SUMS[line.technique]?.[0].includes(cited.length)) return ["cites the wrong number of clues"];
  if (!followsByCounting(rules, cited, line, shown))
    return [...faults, "does not follow by counting"];
  // These two techniques say all that they rest on, so their own words must be enough.
  const namesAll =
    ["right-digits", "compare"].includes(line.technique) && !leavesPremisesOut(line.text);
  if (namesAll && !followsByCounting(rules, cited, line, shownOf(rules, premises)))
    faults.push("leaves a premise unsaid");
  return faults;
}

function whatIfFaults(rules, line) {
  const { suppose, inner, facts, because } = line;
  const cited = new Set(inner.flatMap((each) => each.because));
  return [
    !areSame(facts, [opposite(suppose)]) && "does not conclude the opposite of what it supposes",
    !isWhatIfAsWorded(rules, line) && "is worded other than its facts",
    inner.length > 8 && "has more than 8 lines",
    inner.at(-1)?.facts.length !== 0 && "does not end in a clash",
    inner.some((each) => !SUMS[each.technique]) && "holds a line that is no count",
    String([...cited].sort()) !== String([...because].sort()) && "cites other clues than its lines",
  ].filter(Boolean);
}

function lineFaults(rules, turns, lines, start, isInner) {
  let shown = start;
  return lines.flatMap((line) => {
    const isWhatIf = line.technique === "what-if";
    const faults = isWhatIf ? whatIfFaults(rules, line) : countFaults(rules, turns, line, shown);
    if (wordsIn(line.text) > 25) faults.push("has more than 25 words");
    if (line.facts.map(opposite).some(shown.has)) faults.push("goes against a fact above it");
    if (line.facts.length === 0 && !(isInner && line === lines.at(-1)))
      faults.push("shows nothing");
    if (line.facts.length > 0 && line.facts.every(shown.has)) faults.push("shows nothing new");
    const inner = isWhatIf
      ? lineFaults(rules, turns, line.inner, shown.plus([line.suppose]), true)
      : [];
    shown = shown.plus(line.facts);
    return [...faults.map((fault) => `${fault}: ${line.text}`), ...inner];
  });
}

function stepFaults(rules, turns, { reasons, steps, sentences }) {
  const fit = naiveFits(rules, secretsOf(rules), written(turns));
  const told = reasons.flatMap((reason) => reason.facts);
  const faults = [...told, ...steps]
    .filter((fact) => !fit.every(holds(fact)))
    .map((fact) => `${nameOf(fact)} is not certain`);
  const listed = shownOf(rules, steps);
  if (fit.length === 1) {
    const shown = shownOf(rules, told);
    const answer = [...fit[0]].map((digit, index) => at(digit, index + 1));
    if (!answer.every((fact) => shown.has(fact) && listed.has(fact)))
      faults.push("stops short of the answer");
  } else if (fit.length > 1) {
    const missing = digitsOf(rules)
      .flatMap((digit) => [present(digit), ...placesOf(rules).map((place) => at(digit, place))])
      .flatMap((fact) => [fact, opposite(fact)])
      .filter((fact) => !listed.has(fact) && fit.every(holds(fact)))
      .filter((fact) => !secretsOf(rules).every(holds(fact)));
    faults.push(...missing.map((fact) => `no step says ${nameOf(fact)}`));
  }
  const joined = reasons.map((reason) =>
    linesIn([reason])
      .map((line) => line.text)
      .join(" "),
  );
  if (JSON.stringify(sentences) !== JSON.stringify(joined))
    faults.push("the sentences are not the reasons");
  return faults;
}

export function faultsOf(rules, turns, explanation) {
  return [
    ...lineFaults(rules, turns, explanation.reasons, shownOf(rules), false),
    ...stepFaults(rules, turns, explanation),
  ];
}
