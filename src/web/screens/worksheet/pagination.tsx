// Splits a worksheet into pages. Browsers cannot be told to start a new sheet of paper, so pages are
// counted here, to keep the answers off the back of a pupil's page.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const PIXELS_PER_MM = 96 / 25.4;
/** This fits A4 and Letter with margins of up to 19 mm. Safari before 18.2 sets margins of its own. */
const PAGE_HEIGHT = 240 * PIXELS_PER_MM;

interface PagesProps {
  /** What stands at the top of each page. */
  readonly header: JSX.Element;
  readonly items: readonly JSX.Element[];
  /** The CSS class of the element that holds one page's items. */
  readonly layout: string;
  /** Fills the back of the last page, if their number is odd. */
  readonly backPage?: JSX.Element | false;
}

/** It measures once, so new items need a new key. */
export function Pages({ header, items, layout, backPage }: PagesProps): JSX.Element {
  const first = useRef<HTMLDivElement>(null);
  const [starts, setStarts] = useState([0]);
  useLayoutEffect(() => setStarts(findPageStarts(first.current as HTMLElement)), []);
  return (
    <>
      {starts.map((start, index) => (
        <div class="page" key={start} ref={index === 0 ? first : undefined}>
          {header}
          <div class={layout}>{items.slice(start, starts[index + 1])}</div>
        </div>
      ))}
      {backPage && starts.length % 2 === 1 && <div class="page back">{backPage}</div>}
    </>
  );
}

/** Given one long page with every item, finds the item that starts each real page. */
function findPageStarts(page: HTMLElement): number[] {
  page.style.maxWidth = "none"; // As wide as on paper, however narrow the screen.
  const boxes = [...(page.lastElementChild as Element).children].map((item) =>
    item.getBoundingClientRect(),
  );
  const availableHeight = PAGE_HEIGHT - (boxes[0].top - page.getBoundingClientRect().top);
  page.style.maxWidth = "";
  const starts = [0];
  for (const [index, { top, bottom }] of boxes.entries()) {
    const pageTop = boxes[starts[starts.length - 1]].top;
    if (top > pageTop && bottom - pageTop > availableHeight) starts.push(index);
  }
  return starts;
}
