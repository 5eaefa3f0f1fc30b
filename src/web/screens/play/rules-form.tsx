import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "../../../game/checked.js";
import { rulesInWords } from "../../../game/describe.js";
import { type FlagValues, flagsOf, RULE_FLAGS, rulesFromFlags } from "../../../game/rule-flags.js";
import { PRESETS, type Rules, sameRules } from "../../../game/rules.js";
import { useMessage } from "../../parts/announce.js";

export function RulesForm({
  rules,
  onChoose,
}: {
  rules: Rules;
  onChoose(rules: Rules): void;
}): JSX.Element {
  const [flags, setFlags] = useState<FlagValues>(flagsOf(rules));
  const [message, setMessage] = useMessage();
  const chosen = attempt(() => rulesFromFlags(flags));
  const submit = (event: Event): void => {
    event.preventDefault();
    if (chosen.ok) onChoose(chosen.value);
    else setMessage(chosen.reason);
  };
  const set = (name: string, value: FlagValues[string]): void =>
    setFlags((now) => ({ ...now, [name]: value }));
  const text = (name: string, label: string): JSX.Element => (
    <label>
      {label}
      <input
        type="text"
        value={String(flags[name] ?? "")}
        onInput={(event): void => set(name, event.currentTarget.value.trim() || undefined)}
      />
    </label>
  );
  const tick = (label: string, isOn: boolean, onTick: (isOn: boolean) => void): JSX.Element => (
    <label class="tick" key={label}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event): void => onTick(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
  return (
    <form class="stack rules-form" onSubmit={submit}>
      <div class="row presets">
        {Object.entries(PRESETS).map(([name, preset]) => (
          <button
            type="button"
            key={name}
            aria-pressed={chosen.ok && sameRules(chosen.value, preset)}
            onClick={(): void => setFlags(flagsOf(preset))}
          >
            {rulesInWords(preset)}
          </button>
        ))}
      </div>
      <div class="row fields">
        {text("digits", "Digits")}
        {text("range", "Range")}
        {text("max-guesses", "Guess limit")}
      </div>
      {RULE_FLAGS.filter((flag) => !flag.value).map(({ name, help }) =>
        tick(help, flags[name] === true, (isOn) => set(name, isOn)),
      )}
      {tick("each digit of the secret answers only once", flags.scoring === "matched", (isOn) =>
        set("scoring", isOn ? "matched" : "each-digit"),
      )}
      {message !== "" && <p class="message">{message}</p>}
      <button type="submit" class="main">
        Start with these rules
      </button>
    </form>
  );
}
