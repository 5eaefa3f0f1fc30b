// The one box for pupils.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Coded } from "../../../classroom/codes.js";
import { addressOf, readWordOrCode, tidyWord } from "../../../classroom/joining.js";
import { DAMAGED } from "../../../classroom/links.js";
import { attempt } from "../../../game/checked.js";
import { shorten } from "../../../game/text.js";
import { addressNow, goTo, isCodeLink } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { type FormResult, OneLineForm } from "../../components/controls/forms.js";
import { useChosenRules } from "../../storage/chosen-rules.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { recall } from "../../storage/remembered.js";
import { LAST_HOMEWORK } from "../puzzles/progress.js";

export function Join({ current }: { current: CurrentGame }): JSX.Element {
  const { words } = useChosenRules();
  const homework = recall(LAST_HOMEWORK);
  const [unchecked, setUnchecked] = useState<Coded | null>(null);
  const open = (coded: Coded): void => {
    // A whole sheet comes with its answers, so a pupil is taken to its first puzzle.
    const address = addressOf(coded.kind && !coded.isHomework ? { number: 1, ...coded } : coded);
    if (!coded.kind) current.openLink(address);
    goTo(address);
  };
  const join = (text: string): FormResult => {
    if (tidyWord(text) === "") return "Type your teacher's word or code first.";
    // An installed app has no address bar, so a link is pasted here.
    const [, linked] = /^(?:https?|file):\S*?#(\S+)$/.exec(text.trim()) ?? [];
    if (linked) return void goTo(linked);
    const read = attempt(() => readWordOrCode(text, words));
    if (!read.ok) return read.reason;
    if (read.value.isBare) setUnchecked(read.value);
    else open(read.value);
    return undefined;
  };
  return (
    <section class="card stack join">
      <h2>Join your class</h2>
      {isCodeLink(addressNow()) && (
        <p class="message" role="alert">
          That link does not work. {DAMAGED} Type the word or code here, or ask for the link again.
        </p>
      )}
      <OneLineForm kind="code" label="Your teacher's word or code" action="Join" onAnswer={join} />
      {homework !== "" && <Button onClick={() => goTo(homework)}>Back to your homework</Button>}
      {unchecked && (
        <ConfirmDialog
          question={`A class's word usually ends in six figures or more. Is “${shorten(unchecked.seed)}” all that your teacher wrote?`}
          yes="Yes, that is all"
          no="No, I will type the rest"
          onYes={() => open(unchecked)}
          onClose={() => setUnchecked(null)}
        />
      )}
    </section>
  );
}
