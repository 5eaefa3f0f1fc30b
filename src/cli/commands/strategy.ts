import { nameRules } from "../../game/rule-flags.js";
import { plural, withCommas } from "../../game/text.js";
import { findStrategy, type Strategy } from "../../solver/strategy.js";
import { EXIT } from "../exit.js";
import { type Arguments, rulesOf } from "../flag-values.js";
import { histogram, sayJson } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { stoppable } from "../terminal/stoppable.js";

export function strategy(given: Arguments): number {
  const rules = rulesOf(given);
  let shownSeconds = 0;
  const onProgress = (steps: number): void => {
    const seconds = Math.floor(process.uptime());
    if (seconds === shownSeconds || !process.stderr.isTTY) return;
    shownSeconds = seconds;
    const millions = withCommas(Math.round(steps / 1e6));
    process.stderr.write(`\rSearching: ${millions} million steps in ${seconds} s. Ctrl-C stops. `);
  };
  let found: Strategy;
  try {
    found = stoppable(() => findStrategy(rules, { quick: given.flags.quick === true, onProgress }));
  } finally {
    if (shownSeconds > 0 && process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
  if (given.flags.json) {
    sayJson(found);
    return EXIT.done;
  }
  say(
    `Rules: ${nameRules(rules)} (${plural(found.secrets, "secret")})`,
    found.exact
      ? "This strategy is proved best."
      : "This strategy comes from a rule of thumb, and may not be the best.",
    `  First guess  ${found.tree.guess}`,
    `  Total        ${found.total}`,
    `  Mean         ${(found.total / found.secrets).toFixed(3)}`,
    `  Worst case   ${found.worst}`,
    "Secrets by number of guesses:",
    ...histogram(found.distribution),
  );
  return EXIT.done;
}
