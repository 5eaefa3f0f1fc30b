// A puzzle is asked for by its level or by its skill.
import type { JSX } from "preact";
import { LESSONS } from "../../../coach/puzzles/lesson-list.js";
import {
  LEVELS,
  type Level,
  type PuzzleOptions,
  SKILLS,
  type Skill,
} from "../../../coach/puzzles/options.js";

export type Kind = Level | Skill;

export function isKind(kind: Kind): boolean {
  return [...LEVELS, ...SKILLS].includes(kind);
}

export function optionsFor(kind: Kind): PuzzleOptions {
  const skill = SKILLS.find((name) => name === kind);
  return skill ? { skill } : { level: kind as Level };
}

export function KindChoice({
  kind,
  onChange,
}: {
  kind: Kind;
  onChange(kind: Kind): void;
}): JSX.Element {
  return (
    <label>
      Level or skill
      <select value={kind} onChange={(event): void => onChange(event.currentTarget.value as Kind)}>
        {Object.entries({ Levels: LEVELS, Skills: SKILLS }).map(([label, names]) => (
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
