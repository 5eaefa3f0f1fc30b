// The class's words for the clues: a usual choice, or three typed words.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, type Checked } from "../../../game/checked.js";
import { writeClue } from "../../../game/clue.js";
import { CLASSIC, makeRules } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { vocabularyOf, WORD_CHOICES } from "../../../game/vocabulary.js";
import { Form, type FormResult } from "../../components/controls/forms.js";
import { useMessage } from "../../components/text/announce.js";

const CUSTOM = "own";
/** In the order in which the rules hold them. */
const FIELDS = ["Wrong place", "Right place", "Not there"];

interface ClueWordsPickerProps {
  readonly rules: Rules;
  onChoose(words: string | undefined): void;
}

export function ClueWordsPicker({ rules, onChoose }: ClueWordsPickerProps): JSX.Element {
  const { words = WORD_CHOICES[0] } = rules;
  const [customWords, setCustomWords] = useState(
    WORD_CHOICES.includes(words) ? null : words.split(","),
  );
  const [status, setStatus] = useMessage();
  const withWords = (choice: string): Checked<Rules> =>
    attempt(() => makeRules({ ...rules, words: choice }));
  const choose = (choice: string): FormResult => {
    const chosen = withWords(choice);
    if (!chosen.ok) return chosen.reason;
    onChoose(chosen.value.words);
    setStatus("The clues now use these words.");
    return undefined;
  };
  const editWords = (list: string[] | null): void => {
    setCustomWords(list);
    setStatus("");
  };
  const pick = (choice: string): void => {
    editWords(choice === CUSTOM ? ["", "", ""] : null);
    if (choice !== CUSTOM) choose(choice);
  };
  return (
    <>
      <label>
        Clue words
        <select
          value={customWords ? CUSTOM : words}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          {WORD_CHOICES.map((choice) => (
            <option translate={false} key={choice} value={choice} disabled={!withWords(choice).ok}>
              {describeWords(choice)}
            </option>
          ))}
          <option value={CUSTOM}>Our own words</option>
        </select>
      </label>
      {customWords && (
        <Form class="stack" action="Use these words" onSubmit={() => choose(customWords.join())}>
          <div class="row fields">
            {FIELDS.map((label, index) => (
              <label key={label}>
                {label}
                <input
                  type="text"
                  dir="auto"
                  value={customWords[index]}
                  onInput={({ currentTarget }) =>
                    editWords(
                      customWords.map((word, at) => (at === index ? currentTarget.value : word)),
                    )
                  }
                />
              </label>
            ))}
          </div>
        </Form>
      )}
      {status !== "" && <p class="message success">{status}</p>}
    </>
  );
}

/** "Pico, Fermi (right place), Nada", or "1 bull 2 cows". */
function describeWords(words: string): string {
  const rules = { ...CLASSIC, words };
  const { pico, fermi, bagel } = vocabularyOf(rules);
  return bagel
    ? `${pico.one}, ${fermi.one} (right place), ${bagel.one}`
    : writeClue(rules, { picos: 2, fermis: 1 });
}
