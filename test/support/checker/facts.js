// Facts, and the set of them that a reader has been shown.
// Nothing in this folder shares code with the product.

export const digitsOf = (rules) =>
  [..."0123456789"].filter((digit) => digit >= rules.lowest && digit <= rules.highest);
export const placesOf = (rules) => Array.from({ length: rules.digits }, (_, index) => index + 1);

export const present = (digit) => ({ digit, status: "present" });
export const absent = (digit) => ({ digit, status: "absent" });
export const at = (digit, place) => ({ digit, status: "at", place });
export const notAt = (digit, place) => ({ digit, status: "not-at", place });

const OPPOSITES = { present: "absent", absent: "present", at: "not-at", "not-at": "at" };
export const opposite = (fact) => ({ ...fact, status: OPPOSITES[fact.status] });
export const nameOf = ({ digit, status, place }) => `${digit} ${status}${place ? ` ${place}` : ""}`;
export const areSame = (some, others) =>
  String([...new Set(some.map(nameOf))].sort()) === String([...new Set(others.map(nameOf))].sort());

/** A fact, and what it implies without a line of its own. The ban on a leading 0 needs a line. */
function implications(rules, fact) {
  const { digit, status, place } = fact;
  const elsewhere = placesOf(rules)
    .filter((other) => other !== place)
    .map((other) => notAt(digit, other));
  if (status === "absent") return [fact, ...elsewhere];
  if (status !== "at") return [fact];
  const others = digitsOf(rules)
    .filter((other) => other !== digit)
    .map((other) => notAt(other, place));
  return [fact, present(digit), ...others, ...(rules.repeats ? [] : elsewhere)];
}

export function shownOf(rules, facts = []) {
  const names = new Set(facts.flatMap((fact) => implications(rules, fact)).map(nameOf));
  return {
    facts,
    has: (fact) => names.has(nameOf(fact)),
    plus: (more) => shownOf(rules, [...facts, ...more]),
  };
}
