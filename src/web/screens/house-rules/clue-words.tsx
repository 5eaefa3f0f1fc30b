// The class's words for the clues: a usual choice, or three typed words.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, type Checked } from "../../../game/checked.js";
import { writeClue } from "../../../game/clue.js";
import { CLASSIC, makeRules } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { vocabularyOf, WORD_CHOICES } from "../../../game/vocabulary.js";
import { useMessage } from "../../components/text/announce.js";
import { CheckedForm } from "./checked-form.js";

const OWN = "own";
/** In the order in which the rules hold them. */
const FIELDS = ["Wrong place", "Right place", "Not there"];

interface ClueWordsProps {
  readonly rules: Rules;
  onChoose(words: string | undefined): void;
}

export function ClueWords({ rules, onChoose }: ClueWordsProps): JSX.Element {
  const { words = WORD_CHOICES[0] } = rules;
  const [typed, setTyped] = useState(WORD_CHOICES.includes(words) ? null : words.split(","));
  const [news, setNews] = useMessage();
  const worded = (choice: string): Checked<Rules> =>
    attempt(() => makeRules({ ...rules, words: choice }));
  const choose = (chosen: Rules): void => {
    onChoose(chosen.words);
    setNews("The clues now use these words.");
  };
  const type = (list: string[] | null): void => {
    setTyped(list);
    setNews("");
  };
  const pick = (choice: string): void => {
    type(choice === OWN ? ["", "", ""] : null);
    if (choice !== OWN) choose(makeRules({ ...rules, words: choice }));
  };
  return (
    <>
      <label>
        Clue words
        <select value={typed ? OWN : words} onChange={(event) => pick(event.currentTarget.value)}>
          {WORD_CHOICES.map((choice) => (
            <option translate={false} key={choice} value={choice} disabled={!worded(choice).ok}>
              {readAloud(choice)}
            </option>
          ))}
          <option value={OWN}>Our own words</option>
        </select>
      </label>
      {typed && (
        <CheckedForm rules={worded(typed.join())} action="Use these words" onChoose={choose}>
          <div class="row fields">
            {FIELDS.map((label, index) => (
              <label key={label}>
                {label}
                <input
                  type="text"
                  dir="auto"
                  value={typed[index]}
                  onInput={({ currentTarget }) =>
                    type(typed.map((word, at) => (at === index ? currentTarget.value : word)))
                  }
                />
              </label>
            ))}
          </div>
        </CheckedForm>
      )}
      {news !== "" && <p class="message good">{news}</p>}
    </>
  );
}

/** "Pico, Fermi (right place), Nada", or "1 bull 2 cows". */
function readAloud(words: string): string {
  const rules = { ...CLASSIC, words };
  const { pico, fermi, bagel } = vocabularyOf(rules);
  return bagel
    ? `${pico.one}, ${fermi.one} (right place), ${bagel.one}`
    : writeClue(rules, { picos: 2, fermis: 1 });
}
