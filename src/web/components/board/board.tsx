// The one board. Its empty rows are there from the start, and a guess is typed into the next one.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isWin } from "../../../game/clue.js";
import type { Clue, Rules, Turn } from "../../../game/types.js";
import { type Sizes, sizesFor } from "./board-sizes.js";
import { ClueWords } from "./clue.js";
import type { Entry } from "./keypad.js";

/** A limit may be far higher than anyone plays. */
const MOST_EMPTY_ROWS = 20;
/** In ems: the room for what `aside` draws. */
const ASIDE = 2.2;

interface BoardProps {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly label: string;
  /** How many rows to make room for. Later ones scroll. */
  readonly rows: number;
  /** The guesses to light up, because a reason uses their clues. */
  readonly lit?: readonly string[];
  /** What is being typed into the next row. */
  readonly entry?: Entry;
  /** A guess in the next row that waits for its clue. */
  readonly pending?: string;
  aside?(turn: Turn, index: number): ComponentChildren;
}

export function Board(props: BoardProps): JSX.Element {
  const { rules, turns, label, lit = [], entry, pending, aside } = props;
  const rows = Math.min(props.rows, MOST_EMPTY_ROWS);
  const box = useRef<HTMLDivElement>(null);
  const sizes = useSizes(box, rules, rows, aside ? ASIDE : 0);
  const next = entry?.shown ?? pending;
  const empty = Math.max(rows - turns.length, next === undefined ? 0 : 1);
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    const row = list.querySelector<HTMLElement>(".lit, .next");
    const bottom = row ? row.offsetTop + row.offsetHeight : turns.length * (sizes?.row ?? 0);
    list.scrollTo(0, bottom - list.clientHeight);
  }, [turns.length, next, lit.join(), sizes?.row]);
  // With large text, the page too may have scrolled away from what is typed.
  useLayoutEffect(() => {
    if (entry?.shown) box.current?.scrollIntoView({ block: "nearest" });
  }, [entry?.shown]);

  const style = {
    "--rows": rows,
    "--row": `${sizes?.row}px`,
    "--tile": `${sizes?.tile}px`,
    "--word": `${sizes?.word}px`,
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="board" data-look={sizes?.look} style={style} ref={box} tabIndex={0}>
      {sizes && (
        <ol aria-label={label}>
          {turns.map((turn, index) => (
            <li key={index} class={lit.includes(turn.guess) ? "lit" : undefined}>
              <Tiles rules={rules} text={turn.guess} clue={turn.clue} />
              <span class="unseen">: </span>
              <ClueWords rules={rules} clue={turn.clue} />
              {lit.includes(turn.guess) && <span class="unseen">(look at this clue)</span>}
              {aside?.(turn, index)}
            </li>
          ))}
          {Array.from({ length: empty }, (_, index) =>
            index === 0 && next !== undefined ? (
              <NextRow key={`next ${turns.length}`} rules={rules} text={next} entry={entry} />
            ) : (
              <li key={`empty ${turns.length + index}`} class="empty" aria-hidden="true">
                <Tiles rules={rules} text="" />
              </li>
            ),
          )}
        </ol>
      )}
    </div>
  );
}

function NextRow({
  rules,
  text,
  entry,
}: {
  rules: Rules;
  text: string;
  entry?: Entry;
}): JSX.Element {
  const tooMuch = [...text].slice(rules.digits).join("");
  return (
    <li
      class={entry?.hasFocus ? "empty next typing" : "empty next"}
      aria-hidden="true"
      onClick={entry?.focus}
    >
      <Tiles rules={rules} text={text} />
      {tooMuch ? <b class="too-much">{tooMuch}</b> : <span class="quiet">{entry?.label}</span>}
    </li>
  );
}

/** A tile takes a word's colour and shape only if that word belongs to its digit. */
export function Tiles({
  rules,
  text,
  clue,
}: {
  rules: Rules;
  text: string;
  clue?: Clue;
}): JSX.Element {
  return (
    <span translate={false} class={clue && isWin(rules, clue) ? "tiles won" : "tiles"}>
      {Array.from({ length: rules.digits }, (_, place) => (
        <span
          key={place}
          class={`tile ${clue?.places?.[place] ?? ([...text][place] ? "" : "blank")}`}
        >
          {[...text][place]}
        </span>
      ))}
    </span>
  );
}

/** Null only until the board's box is there to be measured. */
function useSizes(
  box: RefObject<HTMLElement | null>,
  rules: Rules,
  rows: number,
  aside: number,
): Sizes | null {
  const [sizes, setSizes] = useState<Sizes | null>(null);
  useLayoutEffect(() => {
    const board = box.current as HTMLElement;
    const measure = (): void => {
      const { fontSize, fontFamily } = getComputedStyle(board);
      const em = Number.parseFloat(fontSize);
      const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      pen.font = `700 100px ${fontFamily}`;
      const isFar = board.matches(".projector .desk > *");
      const room = { width: board.offsetWidth - aside * em, height: board.offsetHeight, em, isFar };
      setSizes(sizesFor(rules, rows, room, (text) => pen.measureText(text).width / 100));
    };
    measure();
    const watcher = new ResizeObserver(measure);
    watcher.observe(board);
    return () => watcher.disconnect();
  }, [rules.digits, rules.words, rows]);
  return sizes;
}
