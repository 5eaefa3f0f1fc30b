// Asks for a pupil's name before their homework, because several may share one device.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sortedByName } from "../../../classroom/class-list.js";
import { homeworkCode } from "../../../classroom/hand-in.js";
import type { HomeworkWork } from "../../../classroom/homework-work.js";
import { isSameName, nameKey, validateName } from "../../../classroom/names.js";
import { hasWork } from "../../../classroom/puzzle-progress.js";
import type { PuzzleSet } from "../../../classroom/puzzle-set.js";
import { Button, type FormResult, TextForm } from "../../components/controls/forms.js";
import { Name } from "../../components/text/names.js";
import { begunWork, workAs } from "../../state/pupil.js";

function workOn(sheet: PuzzleSet, name: string): HomeworkWork | undefined {
  const code = homeworkCode(sheet);
  return begunWork.value.find((each) => each.code === code && isSameName(each.work.name, name))
    ?.work;
}

export function WhoAreYou({ sheet }: { sheet: PuzzleSet }): JSX.Element {
  // Those who did an earlier homework here are offered too, so that a name keeps its spelling.
  const named = begunWork.value.map(({ work }) => work).filter(({ name }) => name !== "");
  const known = sortedByName([
    ...new Map(named.map((work) => [nameKey(work.name), work])).values(),
  ]);
  const unnamed = workOn(sheet, "");
  const hasUnnamedWork = Object.values(unnamed?.puzzles ?? {}).some(
    (each) => each && hasWork(each),
  );
  const [isClaiming, setClaiming] = useState(false);
  return (
    <section class="card stack" aria-label="Homework">
      <h2>Who is doing this homework?</h2>
      <NameForm sheet={sheet} action="Start" earlier={isClaiming ? unnamed : undefined} />
      {hasUnnamedWork && (
        <label class="checkbox">
          <input type="checkbox" checked={isClaiming} onChange={() => setClaiming(!isClaiming)} />
          <span>Some work here has no name on it. It is mine.</span>
        </label>
      )}
      <div class="presets">
        {!isClaiming &&
          known.map(({ name }) => (
            <Button key={name} onClick={() => workAs(sheet, name)}>
              I am <Name>{name}</Name>
            </Button>
          ))}
      </div>
    </section>
  );
}

interface NameFormProps {
  readonly sheet: PuzzleSet;
  readonly action: string;
  /** Work that takes the name. */
  readonly earlier?: HomeworkWork;
  onDone?(): void;
}

export function NameForm({ sheet, action, earlier, onDone }: NameFormProps): JSX.Element {
  const submit = (text: string): FormResult => {
    const name = validateName(text);
    if (!name.ok) return name.reason;
    const taken = workOn(sheet, name.value);
    if (taken && taken.name !== earlier?.name)
      return `${taken.name} has already begun this homework here. If that is you, press "I am ${taken.name}". If not, add your last name, or a 2 if that is the same too.`;
    workAs(sheet, name.value, earlier);
    onDone?.();
    return undefined;
  };
  return (
    <TextForm
      kind="text"
      label="Your name"
      action={action}
      initial={earlier?.name}
      autoFocus
      onSubmit={submit}
    />
  );
}
