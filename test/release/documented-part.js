// Reduces a result to what the docs promise. Wording and the choice among tied guesses may change,
// so only their shape is kept. A value of the wrong shape is left as it is, and fails the comparison.
const isText = (value) => typeof value === "string" && value !== "";
const isNumeral = (value) => isText(value) && /^\d+$/.test(value);
const listOf = (isRight) => (value) =>
  Array.isArray(value) && value.length > 0 && value.every(isRight);
const isTree = (tree) => isNumeral(tree?.guess) && Object.values(tree.next).every(isTree);
const isStep = ({ digit, status, place, because, text }) =>
  isNumeral(digit) &&
  (["at", "not-at"].includes(status) ? place >= 1 : ["absent", "present"].includes(status)) &&
  because.every(isNumeral) &&
  isText(text);

const TEXT = ["(text)", isText];
const TEXT_OR_NULL = ["(text or null)", (value) => value === null || isText(value)];
const SHAPES = {
  reason: TEXT,
  message: TEXT,
  suggestion: TEXT,
  verdict: TEXT,
  advice: TEXT_OR_NULL,
  note: TEXT_OR_NULL,
  summary: ["(texts)", listOf(isText)],
  sentences: ["(texts)", listOf(isText)],
  steps: ["(steps)", listOf(isStep)],
  reasons: ["(reasons)", listOf(({ technique, text }) => isText(technique) && isText(text))],
  text: TEXT,
  command: TEXT_OR_NULL,
  transcript: [
    "(lines)",
    (lines) => Array.isArray(lines) && lines.every((line) => typeof line === "string"),
  ],
  bestGuess: ["(a guess)", isNumeral],
  tree: ["(a tree)", isTree],
};

export function documentedPart(result) {
  const text = JSON.stringify(result, (key, value) => {
    if (Object.hasOwn(SHAPES, key)) return SHAPES[key][1](value) ? SHAPES[key][0] : value;
    // A later release may add a check, as it may add a field.
    if (key === "checks") return Object.fromEntries(value.map((check) => [check.name, check]));
    if (typeof value === "number") return Number(value.toFixed(6));
    return value?.tree ? withoutTies(value) : value;
  });
  return JSON.parse(text);
}

/** Strategies with the same total may spread it differently, and a rule of thumb may improve. */
function withoutTies({ worst, distribution, total, ...strategy }) {
  const rows = Object.entries(distribution).map(([guesses, count]) => [Number(guesses), count]);
  const addsUp =
    worst === Math.max(...rows.map(([guesses]) => guesses)) &&
    total === rows.reduce((sum, [guesses, count]) => sum + guesses * count, 0);
  return { ...strategy, ...(strategy.exact ? { total } : {}), addsUp };
}
