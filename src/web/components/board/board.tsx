// The board that every screen uses. Its empty rows are there from the start, so nothing moves.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isWin } from "../../../game/clue.js";
import type { Clue, Rules, Turn } from "../../../game/types.js";
import { type BoardSizes, boardSizes, maxWords, projectedWidth } from "./board-sizes.js";
import { ClueWords } from "./clue.js";
import type { NumberInput } from "./keypad.js";

/** A limit may be far higher than anyone plays. */
const MAX_EMPTY_ROWS = 20;
/** In ems. board.css gives the caption this height. */
const [ROW_ACTION_WIDTH, CAPTION_HEIGHT] = [2.2, 1.2];

interface BoardProps {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly label: string;
  /** How many rows to make room for. Later ones scroll. */
  readonly rows: number;
  /** The guesses to highlight, because an explanation uses their clues. */
  readonly highlighted?: readonly string[];
  /** What is being typed into the next row. */
  readonly input?: NumberInput;
  /** A guess in the next row that waits for its clue. */
  readonly pending?: string;
  /** A line below the rows, such as what perfect play needs. */
  readonly caption?: string;
  rowAction?(turn: Turn, index: number): ComponentChildren;
}

export function Board(props: BoardProps): JSX.Element {
  const { rules, turns, label, highlighted = [], input, pending, caption, rowAction } = props;
  const rows = Math.min(props.rows, MAX_EMPTY_ROWS);
  const box = useRef<HTMLDivElement>(null);
  const sizes = useSizes(
    box,
    rules,
    rows,
    rowAction ? ROW_ACTION_WIDTH : 0,
    caption ? CAPTION_HEIGHT : 0,
  );
  const nextText = input?.shown ?? pending;
  const emptyRows = Math.max(rows - turns.length, nextText === undefined ? 0 : 1);
  useLayoutEffect(() => {
    const list = box.current as HTMLElement;
    // The next row sticks to the bottom, so an earlier row has to be scrolled clear of it.
    const index = input?.shown ? -1 : turns.findIndex(({ guess }) => highlighted.includes(guess));
    const shownRows = (index < 0 ? turns.length : index + 1) + Number(nextText !== undefined);
    list.scrollTo(0, shownRows * (sizes?.row ?? 0) - list.clientHeight);
  }, [turns.length, nextText, highlighted.join(), sizes?.row]);
  // With large text, the page too may have scrolled away from what is typed.
  useLayoutEffect(() => {
    if (input?.shown) box.current?.scrollIntoView({ block: "nearest" });
  }, [input?.shown]);

  const style = {
    "--rows": rows,
    "--words": maxWords(rules),
    "--row": `${sizes?.row}px`,
    "--tile": `${sizes?.tile}px`,
    "--word": `${sizes?.word}px`,
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="board" data-clue-style={sizes?.clueStyle} style={style} ref={box} tabIndex={0}>
      {sizes && (
        <ol aria-label={label}>
          {turns.map((turn, index) => (
            <li key={index} class={highlighted.includes(turn.guess) ? "highlighted" : undefined}>
              <Tiles rules={rules} text={turn.guess} clue={turn.clue} />
              <span class="visually-hidden">: </span>
              <ClueWords rules={rules} clue={turn.clue} />
              {highlighted.includes(turn.guess) && (
                <span class="visually-hidden">(look at this clue)</span>
              )}
              {rowAction?.(turn, index)}
            </li>
          ))}
          {Array.from({ length: emptyRows }, (_, index) =>
            index === 0 && nextText !== undefined ? (
              <NextRow key={`next ${turns.length}`} rules={rules} text={nextText} input={input} />
            ) : (
              <li key={`empty ${turns.length + index}`} class="empty" aria-hidden="true">
                <Tiles rules={rules} text="" />
              </li>
            ),
          )}
        </ol>
      )}
      {caption && sizes && turns.length + emptyRows <= rows && <p class="caption">{caption}</p>}
    </div>
  );
}

function NextRow(props: { rules: Rules; text: string; input?: NumberInput }): JSX.Element {
  const { rules, text, input } = props;
  const extraDigits = [...text].slice(rules.digits).join("");
  return (
    <li
      class={input?.hasFocus ? "empty next typing" : "empty next"}
      aria-hidden="true"
      onClick={input?.focus}
    >
      <Tiles rules={rules} text={text} />
      {extraDigits ? (
        <b class="extra-digits">{extraDigits}</b>
      ) : (
        <span class="muted">{input?.label}</span>
      )}
    </li>
  );
}

/** A tile takes a word's colour and shape only if that word belongs to its digit. */
function Tiles({ rules, text, clue }: { rules: Rules; text: string; clue?: Clue }): JSX.Element {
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
  rowAction: number,
  caption: number,
): BoardSizes | null {
  const [sizes, setSizes] = useState<BoardSizes | null>(null);
  useLayoutEffect(() => {
    const board = box.current as HTMLElement;
    const measure = (): void => {
      const { fontSize, fontFamily } = getComputedStyle(board);
      const em = Number.parseFloat(fontSize);
      const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
      context.font = `700 100px ${fontFamily}`;
      const isProjector = board.matches(".projector .game-layout > *");
      const widthOf = (text: string): number => context.measureText(text).width / 100;
      if (isProjector) {
        const width = projectedWidth(rules, widthOf) * em;
        board.parentElement?.style.setProperty("--board-width", `${width}px`);
      }
      const area = {
        width: board.offsetWidth - rowAction * em,
        height: board.offsetHeight - caption * em,
        em,
        isProjector,
      };
      setSizes(boardSizes(rules, rows, area, widthOf));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(board);
    return () => observer.disconnect();
  }, [rules.digits, rules.words, rows]);
  return sizes;
}
