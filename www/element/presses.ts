// One press does one thing. A press often puts another control, or another question, under the same finger.

/** Two taps this soon after one another and this close are a double tap. Not every browser counts taps as it does clicks. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

/** Controls on which a quick second press is meant: it undoes one more step, selects a word, or edits a cell. */
const TAKES_REPEATS = ".repeats, input[type=text], textarea, select, .grid";

const controlOf = (event: Event, selector: string): Element | null =>
  (event.composedPath()[0] as Element).closest?.(selector) ?? null;

export function guardPresses(root: ShadowRoot): void {
  let last: PointerEvent | undefined;
  let isSecondTap = false;
  let firstPressed: Element | null = null;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointerDown = (event: PointerEvent): void => {
    isSecondTap =
      event.pointerType !== "mouse" &&
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) < DOUBLE_TAP_PX;
    last = event;
  };
  const onClick = (event: MouseEvent): void => {
    // A key's click counts 0.
    const isSecond = event.detail > 1 || (event.detail === 1 && isSecondTap);
    const control = controlOf(event, TAKES_REPEATS);
    if (!isSecond) firstPressed = control;
    const isOutdated = controlOf(event, "[aria-busy] > .panel button:not(.fold-head)");
    if (isOutdated || (isSecond && !(control && control === firstPressed))) swallow(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && controlOf(event, "button:not(.repeats)")) swallow(event);
  };
  root.addEventListener("pointerdown", onPointerDown as EventListener, true);
  root.addEventListener("click", onClick as EventListener, true);
  root.addEventListener("keydown", onKeyDown as EventListener, true);
}
