// A press that follows another too quickly is an accident: a double tap, or a bouncing Enter key. It
// would land on whatever has taken the first control's place, so it is ignored for every control.
// Controls that are meant for quick presses, such as digits, have data-allow-double-press.

const DOUBLE_PRESS_MS = 400;
const SAME_SPOT_PX = 32;

interface Press {
  readonly time: number;
  readonly control: Element | null;
  /** Null for a key, which goes wherever the focus has moved. */
  readonly spot: { readonly x: number; readonly y: number } | null;
}

export function ignoreDoublePresses(): void {
  let last: Press | null = null;
  const filterPress = (event: Event, spot: Press["spot"]): void => {
    const control = (event.target as Element).closest("button, a, summary, input, select");
    const press = { time: event.timeStamp, control, spot };
    const isHeld = event instanceof KeyboardEvent && event.repeat;
    if (
      last !== null &&
      (isHeld || isDoublePress(last, press)) &&
      !(allowsDoublePress(last) && allowsDoublePress(press))
    ) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = press;
    }
  };
  addEventListener(
    "click",
    (event) => {
      // The browser makes clicks of its own: for a key, and for the box that a label belongs to.
      const isForLabel = event.target instanceof HTMLInputElement && event.timeStamp === last?.time;
      if (event.detail > 0 && !isForLabel)
        filterPress(event, { x: event.clientX, y: event.clientY });
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      const target = event.target as Element;
      const isPress =
        event.key === "Enter"
          ? !target.matches("textarea")
          : event.key === " " && target.matches("button, summary");
      if (isPress) filterPress(event, null);
      else last = null; // Someone who types or moves the focus means what comes next.
    },
    { capture: true },
  );
  // So does someone who pastes, or whose keyboard sends text but no keys.
  addEventListener(
    "input",
    ({ target }) => {
      if (!(target as Element).matches("[type=checkbox], [type=radio]")) last = null;
    },
    { capture: true },
  );
}

function isDoublePress(first: Press, second: Press): boolean {
  if (second.time - first.time > DOUBLE_PRESS_MS) return false;
  // After a tap on a digit, Enter is the usual way to send the guess.
  if (second.spot === null) return !allowsDoublePress(first);
  if (first.spot === null) return false;
  return Math.hypot(second.spot.x - first.spot.x, second.spot.y - first.spot.y) < SAME_SPOT_PX;
}

function allowsDoublePress({ control }: Press): boolean {
  return control?.isConnected === true && control.closest("[data-allow-double-press]") !== null;
}
