// The house rules but the clue words.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../../game/checked.js";
import { type FlagValues, flagsOf, RULE_FLAGS, rulesFromFlags } from "../../../game/rule-flags.js";
import type { Rules } from "../../../game/types.js";
import { Form, type FormResult } from "../../components/controls/forms.js";

const FIELDS = { digits: "Digits", range: "Range", "max-guesses": "Guess limit" };

interface MoreRulesProps {
  readonly rules: Rules;
  onChoose(rules: Rules): void;
}

export function MoreRules({ rules, onChoose }: MoreRulesProps): JSX.Element {
  const [flags, setFlags] = useState<FlagValues>(flagsOf(rules));
  const set = (name: string, value: FlagValues[string]): void =>
    setFlags((now) => ({ ...now, [name]: value }));
  // Form renders again on input, which would reset a checkbox that waited for its change event.
  const checkbox = (name: string, label: string, on: string | true = true): JSX.Element => (
    <label class="checkbox" key={name}>
      <input
        type="checkbox"
        checked={flags[name] === on}
        onInput={(event) => set(name, event.currentTarget.checked ? on : undefined)}
      />
      <span>{label}</span>
    </label>
  );
  const submit = (): FormResult => {
    const chosen = attempt(() => rulesFromFlags({ ...flags, words: rules.words }));
    return chosen.ok ? void onChoose(chosen.value) : chosen.reason;
  };
  return (
    <Form class="stack" action="Start with these rules" onSubmit={submit}>
      <div class="row fields">
        {Object.entries(FIELDS).map(([name, label]) => (
          <label key={name}>
            {label}
            <input
              type="text"
              value={String(flags[name] ?? "")}
              onInput={(event) => set(name, event.currentTarget.value.trim() || undefined)}
            />
          </label>
        ))}
      </div>
      {RULE_FLAGS.filter((flag) => !flag.value).map(({ name, help }) => checkbox(name, help))}
      {checkbox("scoring", "each digit of the secret counts only once", "matched")}
    </Form>
  );
}
