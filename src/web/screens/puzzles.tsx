import type { JSX } from "preact";
import { isPuzzleLink, parsePuzzleLink } from "../../classroom/puzzle-links.js";
import { attempt } from "../../game/checked.js";
import { addressNow, goTo } from "../address.js";
import { Button } from "../components/controls/button.js";
import { useChosenRules } from "../storage/chosen-rules.js";
import { Homework } from "./homework/homework.js";
import { LinkedPuzzle } from "./puzzles/linked.js";
import { OwnClues } from "./puzzles/own-clues.js";
import { Path } from "./puzzles/path.js";
import { Sheets } from "./puzzles/sheets.js";
import { Solve } from "./puzzles/solve.js";

const PARTS = [
  { address: "puzzles", name: "Solve a puzzle", Part: Solve },
  { address: "puzzles/path", name: "Learn how", Part: Path },
  { address: "puzzles/worksheet", name: "Worksheet", Part: Sheets },
  { address: "puzzles/own", name: "Your clues", Part: OwnClues },
];

export function Puzzles(): JSX.Element {
  const rules = useChosenRules();
  const here = addressNow();
  const read = isPuzzleLink(here) ? attempt(() => parsePuzzleLink(here)) : undefined;
  const link = read?.ok ? read.value : undefined;
  if (link?.isHomework) {
    return (
      <div class="puzzles homework stack">
        {link.number ? <LinkedPuzzle link={link} /> : <Homework key={here} sheet={link} />}
      </div>
    );
  }
  const place = link && !link.number ? "puzzles/worksheet" : here;
  const shown = PARTS.find(({ address }) => address === place) ?? PARTS[0];
  return (
    <div class="puzzles stack">
      <div class="parts unprinted">
        {PARTS.map((part) => (
          <Button
            key={part.address}
            aria-pressed={part === shown}
            onClick={() => goTo(part.address)}
          >
            {part.name}
          </Button>
        ))}
      </div>
      {read?.ok === false ? (
        <p class="message" role="alert">
          This link does not work. {read.reason}
        </p>
      ) : link?.number ? (
        <LinkedPuzzle link={link} />
      ) : (
        <shown.Part houseRules={rules} link={link} />
      )}
    </div>
  );
}
