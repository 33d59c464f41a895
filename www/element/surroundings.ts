// Getting on with the page around the widget: slide decks, frames and security policies.

const USES_ALL_KEYS = "input, textarea, select, .grid, .scroller, .chart, .task, dialog";

/** Keeps the keys that the widget uses from a slide deck, which cannot tell that a field in a shadow root has the focus. */
export function keepOwnKeys(element: HTMLElement): void {
  const keep = (event: KeyboardEvent): void => {
    const usesAllKeys = event.defaultPrevented || element.shadowRoot?.activeElement?.closest(USES_ALL_KEYS);
    const isClicker = event.key === "PageUp" || event.key === "PageDown";
    if (!isClicker && (usesAllKeys || event.key === " " || event.key === "Enter")) event.stopPropagation();
  };
  for (const name of ["keydown", "keypress", "keyup"] as const) element.addEventListener(name, keep);
}

/** A file that is dropped anywhere on the widget goes to its page. The browser would otherwise leave for the file. */
export function takeDrops(root: ShadowRoot): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop" && !(event.target as Element).closest(".page, dialog"))
      root.querySelector(".page")?.dispatchEvent(new DragEvent("drop", event));
  };
  for (const name of ["dragover", "drop"]) root.addEventListener(name, take as EventListener);
}

/** Less than this shows too little to work with, and the slide may as well overflow. */
const LEAST_SLIDE_ROOM = 300;

/** A reveal.js slide does not scroll, so the widget does. The deck centred the slide before the widget had a size. */
export function fitSlide(element: HTMLElement): void {
  const [slide, deck] = [element.closest("section"), element.closest<HTMLElement>(".reveal .slides")];
  if (!slide || !deck) return;
  const room = deck.offsetHeight - (slide.scrollHeight - element.offsetHeight);
  Object.assign(element.style, { maxHeight: `${Math.max(room, LEAST_SLIDE_ROOM)}px`, overflowY: "auto" });
  dispatchEvent(new Event("resize"));
}

/** An editor or dialog begins this far above the press, which is about the height of a cell's editor. */
const ABOVE_PRESS = 200;

/** A frame may be far taller than the screen, and cannot see which part of it shows. So panels open by the last press. */
export function openBesidePress(element: HTMLElement): void {
  const follow = (y: number): void => {
    if (parent === window || element.shadowRoot?.querySelector("dialog, .cell-sheet")) return;
    const room = Math.min(innerHeight, 0.7 * screen.height);
    const top = Math.max(0, y - ABOVE_PRESS);
    element.style.setProperty("--editor-top", `${Math.min(top, Math.max(0, innerHeight - 1.5 * ABOVE_PRESS))}px`);
    element.style.setProperty("--dialog-top", `${Math.min(top, innerHeight - room) + 8}px`);
    element.style.setProperty("--dialog-height", `${room - 16}px`);
  };
  element.addEventListener("pointerdown", (event) => follow(event.clientY), true);
  element.addEventListener(
    "keydown",
    () => follow(element.shadowRoot?.activeElement?.getBoundingClientRect().top ?? 0),
    true,
  );
}

/** Asks the page around a frame to fit it. Neither message holds anything of the user's. */
export function reportHeight(element: HTMLElement): void {
  if (parent === window) return;
  const height = Math.ceil(element.getBoundingClientRect().height);
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
  parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
}

/** Runs `start`. If the page's content security policy stops it, the error names what the policy lacks. */
export async function namingRefusals<T>(start: () => Promise<T>): Promise<T> {
  let lacks: string | undefined;
  const note = ({ effectiveDirective, blockedURI, disposition }: SecurityPolicyViolationEvent): void => {
    if (disposition !== "enforce" || !/^(script|connect)-src/.test(effectiveDirective)) return;
    lacks = `${effectiveDirective.replace("-elem", "")} ${blockedURI.endsWith("eval") ? "'wasm-unsafe-eval'" : blockedURI.replace(/(\/\/[^/]+).*/, "$1")}`;
  };
  addEventListener("securitypolicyviolation", note);
  try {
    return await start();
  } catch (error) {
    // The browser reports a violation in a task of its own, after the failure.
    await new Promise((resolve) => setTimeout(resolve, 50));
    throw lacks ? new Error(`this page's content security policy needs ${lacks}`) : error;
  } finally {
    removeEventListener("securitypolicyviolation", note);
  }
}
