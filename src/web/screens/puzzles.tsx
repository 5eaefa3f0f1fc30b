import type { JSX } from "preact";
import type { Rules } from "../../game/rules.js";
import { addressNow, goTo } from "../address.js";
import { Path } from "./puzzles/path.js";
import { Sheets } from "./puzzles/sheets.js";
import { Solve } from "./puzzles/solve.js";

const PARTS = [
  { address: "puzzles", name: "Solve a puzzle", Part: Solve },
  { address: "puzzles/path", name: "Learn how", Part: Path },
  { address: "puzzles/worksheet", name: "Worksheet", Part: Sheets },
];

export function Puzzles({ rules }: { rules: Rules }): JSX.Element {
  const shown = PARTS.find(({ address }) => address === addressNow()) ?? PARTS[0];
  return (
    <div class="puzzles stack">
      <div class="row parts unprinted">
        {PARTS.map((part) => (
          <button
            type="button"
            key={part.address}
            aria-pressed={part === shown}
            onClick={(): void => goTo(part.address)}
          >
            {part.name}
          </button>
        ))}
      </div>
      <shown.Part houseRules={rules} />
    </div>
  );
}
