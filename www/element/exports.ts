// Getting things out of the page: the clipboard, downloads, and charts as SVG files.

/** What a chart takes from the style sheet, and so must carry along. */
const CHART_STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-opacity",
  "stroke-linejoin",
  "paint-order",
  "opacity",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** Unlike navigator.clipboard, this works in a frame that has no permission for it. */
export function copy(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  // Safari copies only if something is selected, or if this is cancelled.
  const allow = (event: Event): void => event.preventDefault();
  addEventListener("beforecopy", allow, true);
  addEventListener("copy", fill, true);
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  removeEventListener("beforecopy", allow, true);
  return copied;
}

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A mixed colour is computed as `color(srgb …)`, which older drawing programs cannot read. */
function withPlainColours(value: string): string {
  return value.replace(/color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)/, (_, red, green, blue, alpha) => {
    const parts = [red, green, blue].map((part) => Math.round(255 * Number(part))).join(", ");
    return alpha ? `rgba(${parts}, ${alpha})` : `rgb(${parts})`;
  });
}

export function svgText(chart: SVGSVGElement): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const parts = (svg: Element): Element[] => [...svg.querySelectorAll("*")];
  const copies = parts(copy);
  for (const [index, part] of parts(chart).entries()) {
    const style = getComputedStyle(part);
    for (const name of CHART_STYLES) copies[index].setAttribute(name, withPlainColours(style.getPropertyValue(name)));
    copies[index].removeAttribute("class");
  }
  const { width, height } = chart.viewBox.baseVal;
  for (const [name, value] of Object.entries({ width, height, "font-family": "system-ui, sans-serif" }))
    copy.setAttribute(name, String(value));
  // XML has no way to write most control characters, nor U+FFFE and U+FFFF, which a pasted name may hold.
  return new XMLSerializer().serializeToString(copy).replace(/[^\P{Cc}\t\n\r]|[\ufffe\uffff]/gu, "");
}
