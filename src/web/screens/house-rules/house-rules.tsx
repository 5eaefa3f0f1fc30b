// The player's choices. The usual ones come first, and apply at once.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInWords } from "../../../game/describe.js";
import { PRESETS, sameRules, withoutWords } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { Button } from "../../components/controls/button.js";
import { Dialog } from "../../components/controls/dialog.js";
import { EASY_START, inWords, useChosenRules } from "../../storage/chosen-rules.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { HiddenNumber } from "../projector/hidden-number.js";
import { ClueWords } from "./clue-words.js";
import { MoreRules } from "./more-rules.js";

const GAMES: readonly [name: string, about: string, rules: Rules][] = [
  ["Easy start", "2 digits, and a clue for each", EASY_START],
  ["Classic", "3 digits", PRESETS.classic],
  ["Bulls and Cows", "4 digits", PRESETS["bulls-and-cows"]],
  ["Mastermind", "4 digits from 1 to 6, may repeat", PRESETS.mastermind],
];

interface HouseRulesProps {
  readonly current: CurrentGame;
  onClose(): void;
}

export function HouseRules({ current, onClose }: HouseRulesProps): JSX.Element {
  const rules = useChosenRules();
  const [isHiding, setHiding] = useState(false);
  const start = (chosen: Rules): void => {
    onClose();
    current.choose(inWords(chosen, rules.words));
  };
  const startHidden = (secret: string): void => {
    onClose();
    current.startNew(rules, secret);
  };
  return (
    <Dialog title={isHiding ? "Hide a number" : "House rules"} onClose={onClose}>
      {isHiding ? (
        <>
          <p>Rules: {rulesInWords(rules)}. Type a number, and then let your friend find it.</p>
          <HiddenNumber rules={rules} label="Hidden number" action="Start" onSecret={startHidden} />
        </>
      ) : (
        <>
          <div class="presets">
            {GAMES.map(([name, about, preset]) => (
              <Button
                key={name}
                class={preset === EASY_START ? "try" : undefined}
                aria-pressed={sameRules(preset, withoutWords(rules))}
                onClick={() => start(preset)}
              >
                {name} <small>{about}</small>
              </Button>
            ))}
          </div>
          <ClueWords rules={rules} onChoose={(words) => current.chooseWords(words)} />
          <Button onClick={() => setHiding(true)}>Hide a number for a friend</Button>
          <details>
            <summary>More</summary>
            <MoreRules rules={rules} onChoose={start} />
          </details>
        </>
      )}
    </Dialog>
  );
}
