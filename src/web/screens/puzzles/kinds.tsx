// A puzzle is asked for by its level or by its skill.

import type { JSX } from "preact";
import * as v from "valibot";
import type { Batch, Kind } from "../../../classroom/batch.js";
import { LESSONS } from "../../../coach/puzzles/lessons.js";
import { defaultLevel, LEVELS, SKILLS } from "../../../coach/puzzles/options.js";
import type { Rules } from "../../../game/types.js";

export interface PartProps {
  readonly houseRules: Rules;
  readonly link?: Batch;
}

export const KIND = v.picklist([...LEVELS, ...SKILLS]);

/** Where easy is the usual level, it is the only one. */
function isOnlyEasy(rules: Rules): boolean {
  return defaultLevel(rules) === "easy";
}

export function kindUnder(rules: Rules, wanted: Kind): Kind {
  return isOnlyEasy(rules) ? "easy" : wanted;
}

export function KindChoice({
  rules,
  kind,
  onChange,
}: {
  rules: Rules;
  kind: Kind;
  onChange(kind: Kind): void;
}): JSX.Element {
  const groups: Record<string, readonly string[]> = isOnlyEasy(rules)
    ? { Levels: ["easy"] }
    : { Levels: LEVELS, Skills: SKILLS };
  return (
    <label>
      <span>Level or skill</span>
      <select
        value={kindUnder(rules, kind)}
        onChange={(event) => onChange(event.currentTarget.value as Kind)}
      >
        {Object.entries(groups).map(([label, names]) => (
          <optgroup key={label} label={label}>
            {names.map((name) => (
              <option key={name} value={name}>
                {LESSONS.find(({ technique }) => technique === name)?.title ?? name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
