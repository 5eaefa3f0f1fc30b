// The dialog for choosing house rules. A preset starts a game at once.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInWords } from "../../../game/describe.js";
import { makeRules, PRESETS, sameRules, withoutWords } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { SecretInput } from "../../components/board/secret-input.js";
import { Dialog } from "../../components/controls/dialog.js";
import { Button } from "../../components/controls/forms.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { withClueWords } from "../../storage/stored-game.js";
import { useHouseRules } from "../../storage/values.js";
import { ClueWordsPicker } from "./clue-words.js";
import { MoreRules } from "./more-rules.js";

export const EASY_START = makeRules({ digits: 2, byPlace: true });

const PRESET_BUTTONS: readonly [name: string, description: string, rules: Rules][] = [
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
  const rules = useHouseRules();
  const [isHiding, setHiding] = useState(false);
  const start = (chosen: Rules): void => {
    onClose();
    current.chooseRules(withClueWords(chosen, rules.words));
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
          <SecretInput rules={rules} label="Hidden number" action="Start" onSecret={startHidden} />
        </>
      ) : (
        <>
          <div class="presets">
            {PRESET_BUTTONS.map(([name, description, preset]) => (
              <Button
                key={name}
                class={preset === EASY_START ? "secondary" : undefined}
                aria-pressed={sameRules(preset, withoutWords(rules))}
                onClick={() => start(preset)}
              >
                {name} <small>{description}</small>
              </Button>
            ))}
          </div>
          <ClueWordsPicker rules={rules} onChoose={(words) => current.chooseWords(words)} />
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
