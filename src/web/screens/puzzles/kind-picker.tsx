// A puzzle is asked for by its level or by its skill.

import type { JSX } from "preact";
import type { PuzzleKind, PuzzleSet } from "../../../classroom/puzzle-set.js";
import { LESSONS } from "../../../coach/puzzles/lessons.js";
import { defaultLevel, LEVELS, SKILLS } from "../../../coach/puzzles/options.js";
import type { Rules } from "../../../game/types.js";

export interface PuzzleTabProps {
  readonly houseRules: Rules;
  readonly link?: PuzzleSet;
}

/** Where easy is the usual level, it is the only one. */
function isOnlyEasy(rules: Rules): boolean {
  return defaultLevel(rules) === "easy";
}

export function availableKind(rules: Rules, wanted: PuzzleKind): PuzzleKind {
  return isOnlyEasy(rules) ? "easy" : wanted;
}

interface KindPickerProps {
  readonly rules: Rules;
  readonly kind: PuzzleKind;
  onChange(kind: PuzzleKind): void;
}

export function KindPicker({ rules, kind, onChange }: KindPickerProps): JSX.Element {
  const groups: Record<string, readonly string[]> = isOnlyEasy(rules)
    ? { Levels: ["easy"] }
    : { Levels: LEVELS, Skills: SKILLS };
  return (
    <label>
      <span>Level or skill</span>
      <select
        value={availableKind(rules, kind)}
        onChange={(event) => onChange(event.currentTarget.value as PuzzleKind)}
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
