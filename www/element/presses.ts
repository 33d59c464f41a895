// One press does one thing. A press often puts another control, or another question, under the same finger.

/** Two taps this soon after one another and this close are a double tap. Not every browser counts taps as it does clicks. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

/** A mouse that has moved less than this between two presses has not been aimed anew. */
const STILL_PX = 4;

/** Controls on which a quick second press is meant: it undoes one more step, selects a word, or edits a cell. */
const TAKES_REPEATS = ".repeats, input[type=text], textarea, select, .grid";

const controlOf = (event: Event, selector: string): Element | null =>
  (event.composedPath()[0] as Element).closest?.(selector) ?? null;

export function guardPresses(root: ShadowRoot): void {
  let last: PointerEvent | undefined;
  let isSecondTap = false;
  let firstPressed: Element | null = null;
  let wasButton = false;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPointerDown = (event: PointerEvent): void => {
    const distance = last ? Math.hypot(event.screenX - last.screenX, event.screenY - last.screenY) : Infinity;
    const isSoon = event.timeStamp - (last?.timeStamp ?? 0) < DOUBLE_TAP_MS;
    isSecondTap = event.pointerType !== "mouse" && isSoon && distance < DOUBLE_TAP_PX;
    // The grid moves its cursor on this event, which has no count. A button may just have put the grid under the mouse.
    if (wasButton && distance < STILL_PX && controlOf(event, ".grid")) event.stopPropagation();
    last = event;
  };
  const isUnmeant = (event: MouseEvent): boolean => {
    // A key's click counts 0.
    const isSecond = event.detail > 1 || (event.detail === 1 && isSecondTap);
    const control = controlOf(event, TAKES_REPEATS);
    if (!isSecond) [firstPressed, wasButton] = [control, controlOf(event, "button") !== null];
    return isSecond && !(control && control === firstPressed);
  };
  const onClick = (event: MouseEvent): void => {
    if (isUnmeant(event) || controlOf(event, "[aria-busy] > .panel button:not(.fold-head)")) swallow(event);
  };
  // The second press must not take the focus from what a button has opened. On plain text it still selects a word.
  const onPress = (event: MouseEvent): void => {
    if (isUnmeant(event) && wasButton) swallow(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && controlOf(event, "button:not(.repeats)")) swallow(event);
  };
  root.addEventListener("pointerdown", onPointerDown as EventListener, true);
  for (const name of ["mousedown", "dblclick"]) root.addEventListener(name, onPress as EventListener, true);
  root.addEventListener("click", onClick as EventListener, true);
  root.addEventListener("keydown", onKeyDown as EventListener, true);
}
