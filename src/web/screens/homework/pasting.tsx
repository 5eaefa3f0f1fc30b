// The box for handed-in lines, and what became of each.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Batch } from "../../../classroom/batch.js";
import { findHandIns, type HandIn, homeworkCode, isAlone } from "../../../classroom/hand-in.js";
import { plural, printable } from "../../../game/text.js";
import { Button } from "../../components/controls/button.js";
import { useMessage } from "../../components/text/announce.js";
import { addLines, keepBoth, type Remark, replaceLine } from "./tables.js";

const MOST_LETTERS = 2_000_000;

export function Pasting({ sheet }: { sheet?: Batch }): JSX.Element {
  const [text, setText] = useState("");
  const [news, setNews] = useMessage();
  const [remarks, setRemarks] = useState<readonly Remark[]>([]);
  const add = (): void => {
    const found = text.length > MOST_LETTERS ? [] : findHandIns(text);
    if (found.length === 0) {
      setNews(
        text.length > MOST_LETTERS
          ? "That is too much text. Paste it in parts."
          : "There is no hand-in line in that text. Each one starts with [PFB.",
      );
      return;
    }
    const more = addLines(found, sheet);
    // A question that is still to be answered stays, and is not asked twice.
    const open = remarks.filter(({ kind }) => kind === "same name" || kind === "other sheet");
    setRemarks([
      ...new Map([...open, ...more].map((each) => [JSON.stringify(each), each])).values(),
    ]);
    setNews(`Added ${plural(found.length - more.length, "pupil")}.`);
    setText("");
  };
  const settle = (remark: Remark, more: readonly Remark[]): void => {
    setRemarks(remarks.flatMap((each) => (each === remark ? more : [each])));
    setNews("");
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
      <Button class="main" onClick={add}>
        Add to the table
      </Button>
      {news !== "" && <p class="hint">{news}</p>}
      {remarks.map((remark, index) => (
        <div class="message stack" key={index}>
          <RemarkText remark={remark} onSettled={(more) => settle(remark, more)} />
        </div>
      ))}
    </section>
  );
}

function RemarkText({
  remark,
  onSettled,
}: {
  remark: Remark;
  onSettled(more: Remark[]): void;
}): JSX.Element {
  if (remark.kind === "damaged") {
    return (
      <p>
        This line is damaged, so ask for it again:{" "}
        <bdi translate={false}>{printable(remark.text.slice(0, 100))}</bdi>
      </p>
    );
  }
  const { kind, handIn } = remark;
  const name = <bdi translate={false}>{handIn.name}</bdi>;
  const choice = (label: string, act: () => Remark[] = () => []): JSX.Element => (
    <Button onClick={() => onSettled(act())}>{label}</Button>
  );
  if (kind === "other sheet") {
    return (
      <>
        <p>
          The line from {name} is for another sheet,{" "}
          <span translate={false}>{homeworkCode(handIn.sheet)}</span>.
        </p>
        <div class="row">
          {choice("Add it to that sheet's table", () => addLines([handIn]))}
          {choice("Leave it out")}
        </div>
      </>
    );
  }
  const twoPupils = choice("They are two pupils", () => keepBoth(handIn));
  if (kind === "same line") {
    return (
      <div class="title">
        <p>The line from {name} was in the table already.</p>
        {twoPupils}
      </div>
    );
  }
  return (
    <>
      <p>
        There is a second line from {name}, with {scoreOf(handIn)}. The table has the first, with{" "}
        {scoreOf(remark.first)}.
      </p>
      <div class="row">
        {choice("Keep the first")}
        {choice("Use the second", () => replaceLine(handIn))}
        {twoPupils}
      </div>
    </>
  );
}

function scoreOf({ results }: HandIn): string {
  const solved = results.filter(({ isSolved }) => isSolved).length;
  return `${solved} of ${results.length} solved (${results.filter(isAlone).length} alone)`;
}
