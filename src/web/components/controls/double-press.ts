// A press that follows another too quickly is a slip: a double tap, or a bouncing Enter. It would
// land on whatever has taken the first control's place, so it is dropped here, for every control.
// A control that is meant to be pressed again and again, such as a digit, says so with data-repeats.

const TOO_SOON_MS = 400;
const SAME_SPOT_PX = 32;

interface Press {
  readonly time: number;
  readonly control: Element | null;
  /** Null for a key, which goes wherever the focus has moved. */
  readonly spot: { readonly x: number; readonly y: number } | null;
}

export function ignoreSecondPresses(): void {
  let last: Press | null = null;
  const judge = (event: Event, spot: Press["spot"]): void => {
    const control = (event.target as Element).closest("button, a, summary, input, select");
    const press = { time: event.timeStamp, control, spot };
    const isHeld = event instanceof KeyboardEvent && event.repeat;
    if (last !== null && (isHeld || isSecond(last, press)) && !(repeats(last) && repeats(press))) {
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
      if (event.detail > 0 && !isForLabel) judge(event, { x: event.clientX, y: event.clientY });
    },
    { capture: true },
  );
  addEventListener(
    "keydown",
    (event) => {
      const target = event.target as Element;
      const presses =
        event.key === "Enter"
          ? !target.matches("textarea")
          : event.key === " " && target.matches("button, summary");
      if (presses) judge(event, null);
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

function isSecond(first: Press, second: Press): boolean {
  if (second.time - first.time > TOO_SOON_MS) return false;
  // After a tap on a digit, Enter is the usual way to send the guess.
  if (second.spot === null) return !repeats(first);
  if (first.spot === null) return false;
  return Math.hypot(second.spot.x - first.spot.x, second.spot.y - first.spot.y) < SAME_SPOT_PX;
}

function repeats({ control }: Press): boolean {
  return control?.isConnected === true && control.closest("[data-repeats]") !== null;
}
