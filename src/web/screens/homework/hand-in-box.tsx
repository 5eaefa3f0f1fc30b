// The box for pasting hand-in lines, with a message about each line that was not added.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { totalsOf } from "../../../classroom/class-results.js";
import { type HandIn, homeworkCode, readPastedText } from "../../../classroom/hand-in.js";
import {
  addAsAnotherPupil,
  addHandIns,
  type HomeworkTable,
  mergeSkipped,
  replaceHandIn,
  type SkippedLine,
  type TablesUpdate,
} from "../../../classroom/homework-tables.js";
import type { PuzzleSet } from "../../../classroom/puzzle-set.js";
import { plural, printable } from "../../../game/text.js";
import { Button } from "../../components/controls/forms.js";
import { useMessage } from "../../components/text/announce.js";
import { readValue, writeValue } from "../../state/store.js";
import { HOMEWORK_TABLES } from "../../state/values.js";

type Change = (tables: readonly HomeworkTable[], handIn: HandIn) => TablesUpdate;

function saveTables({ tables, skipped }: TablesUpdate): readonly SkippedLine[] {
  writeValue(HOMEWORK_TABLES, tables);
  return skipped;
}

export function HandInBox({ sheet }: { sheet?: PuzzleSet }): JSX.Element {
  const [text, setText] = useState("");
  const [status, setStatus] = useMessage();
  const [skipped, setSkipped] = useState<readonly SkippedLine[]>([]);
  const add = (): void => {
    const found = readPastedText(text);
    if (!found.ok) {
      setStatus(found.reason);
      return;
    }
    const latest = saveTables(addHandIns(readValue(HOMEWORK_TABLES), found.value, sheet));
    setSkipped(mergeSkipped(skipped, latest));
    setStatus(`Added ${plural(found.value.length - latest.length, "pupil")}.`);
    setText("");
  };
  const resolve = (line: SkippedLine, followUps: readonly SkippedLine[]): void => {
    setSkipped(skipped.flatMap((each) => (each === line ? followUps : [each])));
    setStatus("");
  };
  return (
    <section class="card stack">
      <label>
        <b>Paste what was handed in</b>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder="Any number of lines, with or without the messages around them"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button class="primary" onClick={add}>
        Add to the table
      </Button>
      {status !== "" && <p class="hint">{status}</p>}
      {skipped.map((line, index) => (
        <div class="message stack" key={index}>
          <SkippedMessage line={line} onResolved={(followUps) => resolve(line, followUps)} />
        </div>
      ))}
    </section>
  );
}

interface SkippedMessageProps {
  readonly line: SkippedLine;
  /** A decision may raise another question, such as a name that the other table already has. */
  onResolved(followUps: readonly SkippedLine[]): void;
}

function SkippedMessage({ line, onResolved }: SkippedMessageProps): JSX.Element {
  if (line.reason === "damaged") {
    return (
      <p>
        This line is damaged, so ask for it again:{" "}
        <bdi translate={false}>{printable(line.text.slice(0, 100))}</bdi>
      </p>
    );
  }
  const { handIn } = line;
  const name = <bdi translate={false}>{handIn.name}</bdi>;
  const choice = (label: string, change?: Change): JSX.Element => {
    const apply = (): void =>
      onResolved(change ? saveTables(change(readValue(HOMEWORK_TABLES), handIn)) : []);
    return <Button onClick={apply}>{label}</Button>;
  };
  if (line.reason === "other homework") {
    return (
      <>
        <p>
          The line from {name} is for another sheet,{" "}
          <span translate={false}>{homeworkCode(handIn.sheet)}</span>.
        </p>
        <div class="row">
          {choice("Add it to that sheet's table", (tables) => addHandIns(tables, [handIn]))}
          {choice("Leave it out")}
        </div>
      </>
    );
  }
  const twoPupils = choice("They are two pupils", addAsAnotherPupil);
  if (line.reason === "duplicate") {
    return (
      <div class="title-row">
        <p>The line from {name} was in the table already.</p>
        {twoPupils}
      </div>
    );
  }
  return (
    <>
      <p>
        There is a second line from {name}, with {describeScore(handIn)}. The table has the first,
        with {describeScore(line.first)}.
      </p>
      <div class="row">
        {choice("Keep the first")}
        {choice("Use the second", replaceHandIn)}
        {twoPupils}
      </div>
    </>
  );
}

function describeScore({ results }: HandIn): string {
  const { solved, unaided } = totalsOf(results);
  return `${solved} of ${results.length} solved (${unaided} with no help)`;
}
