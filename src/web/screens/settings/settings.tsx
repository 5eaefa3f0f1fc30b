// The dialog for choosing house rules and clue words. During a game, a preset starts another.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInWords } from "../../../game/describe.js";
import { makeRules, PRESETS, sameRules, withoutWords } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { SecretInput } from "../../components/board/secret-input.js";
import { Dialog } from "../../components/controls/dialog.js";
import { Button } from "../../components/controls/forms.js";
import { chooseRules, chooseWords, startNew } from "../../state/open-game.js";
import { withClueWords } from "../../state/stored-game.js";
import { useHouseRules } from "../../state/values.js";
import { ClueWordsPicker } from "./clue-words.js";
import { MoreRules } from "./more-rules.js";

const EASY_START = makeRules({ digits: 2, byPlace: true });

const PRESET_BUTTONS: readonly [name: string, description: string, rules: Rules][] = [
  ["Easy start", "2 digits, and a clue for each", EASY_START],
  ["Classic", "3 digits", PRESETS.classic],
  ["Bulls and Cows", "4 digits", PRESETS["bulls-and-cows"]],
  ["Mastermind", "4 digits from 1 to 6, may repeat", PRESETS.mastermind],
];

export function Settings({ onClose }: { onClose(): void }): JSX.Element {
  const rules = useHouseRules();
  const [isHiding, setHiding] = useState(false);
  const start = (chosen: Rules): void => {
    onClose();
    chooseRules(withClueWords(chosen, rules.words));
  };
  const startHidden = (secret: string): void => {
    onClose();
    startNew(rules, secret);
  };
  return (
    <Dialog title={isHiding ? "Hide a number" : "Settings"} onClose={onClose}>
      {isHiding ? (
        <>
          <p>Rules: {rulesInWords(rules)}. Type a number, and then let your friend find it.</p>
          <SecretInput rules={rules} label="Hidden number" action="Start" onSecret={startHidden} />
        </>
      ) : (
        <>
          <p class="muted">
            The daily game always has the classic rules. These are for everything else.
          </p>
          <div class="presets">
            {PRESET_BUTTONS.map(([name, description, preset]) => (
              <Button
                key={name}
                aria-pressed={sameRules(preset, withoutWords(rules))}
                onClick={() => start(preset)}
              >
                {name} <small>{description}</small>
              </Button>
            ))}
          </div>
          <ClueWordsPicker rules={rules} onChoose={chooseWords} />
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
