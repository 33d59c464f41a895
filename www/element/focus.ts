// Keeps the keyboard's place when a key removes the control that it was pressed on.

const CONTROLS = ":is(button, select, input, textarea):enabled";

/** The focus goes to the first control in the nearest part that is left, unless the app has moved it. */
export function keepFocus(root: ShadowRoot): void {
  const watch = (event: Event): void => {
    const [target, ...parts] = event.composedPath().filter((part) => part instanceof Element);
    requestAnimationFrame(() => {
      if (target.isConnected || document.activeElement !== document.body) return;
      const part = parts.find((part) => root.contains(part) && part.querySelector(CONTROLS));
      part?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
    });
  };
  // Space presses a button when it comes up.
  for (const name of ["keydown", "keyup"]) root.addEventListener(name, watch, true);
}
