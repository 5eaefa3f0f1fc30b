// The Puzzles screen and its tabs.

import type { JSX } from "preact";
import { isPuzzleLink, parsePuzzleLink } from "../../../classroom/puzzle-links.js";
import { attempt } from "../../../game/checked.js";
import { Button } from "../../components/controls/forms.js";
import { address, goTo } from "../../state/router.js";
import { useHouseRules } from "../../state/values.js";
import { Homework } from "../homework/homework.js";
import { WorksheetForm } from "../worksheet/worksheet-form.js";
import { Lessons } from "./lessons.js";
import { LinkedPuzzle } from "./linked-puzzle.js";
import { OwnClues } from "./own-clues.js";
import { RandomPuzzle } from "./random-puzzle.js";

const TABS = [
  { address: "puzzles", name: "Solve a puzzle", Content: RandomPuzzle },
  { address: "puzzles/path", name: "Learn how", Content: Lessons },
  { address: "puzzles/worksheet", name: "Worksheet", Content: WorksheetForm },
  { address: "puzzles/own", name: "Your clues", Content: OwnClues },
];

export function Puzzles(): JSX.Element {
  const rules = useHouseRules();
  const place = address.value;
  const parsed = isPuzzleLink(place) ? attempt(() => parsePuzzleLink(place)) : undefined;
  const link = parsed?.ok ? parsed.value : undefined;
  if (link?.isHomework) {
    return (
      <div class="puzzles homework stack">
        <Homework link={link} />
      </div>
    );
  }
  const tabAddress = link && !link.number ? "puzzles/worksheet" : place;
  const openTab = TABS.find((tab) => tab.address === tabAddress) ?? TABS[0];
  return (
    <div class="puzzles stack">
      <div class="tabs no-print">
        {TABS.map((tab) => (
          <Button
            key={tab.address}
            aria-pressed={tab === openTab}
            onClick={() => goTo(tab.address)}
          >
            {tab.name}
          </Button>
        ))}
      </div>
      {parsed?.ok === false ? (
        <p class="message" role="alert">
          This link does not work. {parsed.reason}
        </p>
      ) : link?.number ? (
        <LinkedPuzzle link={link} />
      ) : (
        <openTab.Content houseRules={rules} link={link} />
      )}
    </div>
  );
}
