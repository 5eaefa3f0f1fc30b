// A sentence about clues. A translator must leave its digits and clue words as they are on the board.
import type { JSX } from "preact";
import type { Rules } from "../../../game/types.js";
import { announceUnder } from "./announce.js";
import { cutAtClues } from "./cut-at-clues.js";

export function GameText({ rules, text }: { rules: Rules; text: string }): JSX.Element {
  announceUnder(rules);
  return (
    <span key={text} data-fixed>
      {cutAtClues(rules, text).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <span key={index} translate={false}>
            {piece}
          </span>
        ),
      )}
    </span>
  );
}
