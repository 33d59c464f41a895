// A widget that draws only the parts which `show` names: it looks like part of its host, and waits until it is in sight.

/** As the attribute names them, or else a link in the address or in `src`. */
export function shownParts(element: HTMLElement, fragment: string): string | undefined {
  const inLink = (link: string | null): string | null => new URLSearchParams(link?.split("#")[1]).get("show");
  return (element.getAttribute("show") ?? inLink(fragment) ?? inLink(element.getAttribute("src")))?.trim() || undefined;
}

export const isBare = (parts: string | undefined): boolean => parts !== undefined && !/\bheader\b/i.test(parts);

/** As red, green, blue and opacity from 0 to 255. A canvas reads every notation that CSS has. */
function channels(colour: string): Uint8ClampedArray {
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data;
}

function backgroundBehind(element: Element | null): string | undefined {
  if (!element) return undefined;
  const { backgroundColor } = getComputedStyle(element);
  if (channels(backgroundColor)[3] === 255) return backgroundColor;
  return backgroundBehind(element.parentElement ?? (element.getRootNode() as ShadowRoot).host ?? null);
}

export interface Colours {
  theme: "light" | "dark";
  text: string;
  page: string;
}

/** Few hosts declare a `color-scheme`, so it is told from their text. */
export function coloursAround(element: HTMLElement): Colours {
  const text = getComputedStyle(element).color;
  const isLight = (colour: string): boolean => {
    const [red, green, blue] = channels(colour);
    return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
  };
  const [isDark, behind] = [isLight(text), backgroundBehind(element)];
  // A slide's own background may lie in another element, over the page's.
  const page = behind && isLight(behind) !== isDark ? behind : isDark ? "#121212" : "#ffffff";
  return { theme: isDark ? "dark" : "light", text, page };
}

/** In pixels. Without a height, every widget of a page would be in sight at first. */
const HEIGHT_WHILE_WAITING = 300;

/** Ends once the widgets that came into sight earlier have started, or have had this many milliseconds to. */
let line: Promise<unknown> = Promise.resolve();
const PATIENCE_MS = 10_000;

/** Runs `start` once the element is near the screen. Widgets take turns, so that the first does not share its line. */
export async function onceInSight(element: HTMLElement, start: () => Promise<void>): Promise<void> {
  const holder = element.shadowRoot?.querySelector("slot");
  if (!holder) return start();
  Object.assign(holder.style, { display: "block", minHeight: `${HEIGHT_WHILE_WAITING}px` });
  await new Promise<void>((resolve) => {
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting) && holder.isConnected) return;
        watcher.disconnect();
        resolve();
      },
      { rootMargin: "200px" },
    );
    watcher.observe(element);
  });
  const started = line.then(start);
  const patience = line.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
  line = Promise.race([started.catch(() => {}), patience]);
  return started;
}
