// Paints a chart's marks on a canvas. Loading its SVG as an image would need more than `default-src 'self'` allows.

const SCALE = 3;

type Brush = OffscreenCanvasRenderingContext2D;

const ALIGNMENTS: Record<string, CanvasTextAlign> = { start: "left", middle: "center", end: "right" };

/** A computed length may be written as `calc(2px)`. */
const numbersIn = (value: string): number[] => (value.match(/[\d.]+/g) ?? []).map(Number);

function outline(mark: SVGGraphicsElement, style: CSSStyleDeclaration): Path2D {
  const attribute = (name: string): string => mark.getAttribute(name) ?? "";
  if (mark instanceof SVGPathElement) return new Path2D(attribute("d"));
  if (mark instanceof SVGPolylineElement) return new Path2D(`M${attribute("points")}`);
  if (mark instanceof SVGLineElement) return new Path2D(`M${["x1", "y1", "x2", "y2"].map(attribute).join(" ")}`);
  const [path, { x, y, width, height }] = [new Path2D(), mark.getBBox()];
  if (mark instanceof SVGCircleElement) path.arc(x + width / 2, y + height / 2, width / 2, 0, 2 * Math.PI);
  else path.roundRect(x, y, width, height, numbersIn(style.getPropertyValue("rx"))[0] ?? Number(attribute("rx")));
  return path;
}

function paint(brush: Brush, mark: SVGGraphicsElement): void {
  const style = getComputedStyle(mark);
  const [x, y] = ["x", "y"].map((name) => Number(mark.getAttribute(name)));
  const path = mark instanceof SVGTextElement ? undefined : outline(mark, style);
  const text = mark.textContent?.trim() ?? "";
  const { a, b, c, d, e, f } = mark.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
  brush.transform(a, b, c, d, e, f);
  brush.setLineDash(numbersIn(style.strokeDasharray));
  Object.assign(brush, {
    font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
    textAlign: ALIGNMENTS[style.textAnchor],
    lineWidth: numbersIn(style.strokeWidth)[0],
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
  });
  const fill = (): void => {
    if (style.fill === "none") return;
    Object.assign(brush, { fillStyle: style.fill, globalAlpha: Number(style.fillOpacity) });
    if (path) brush.fill(path);
    else brush.fillText(text, x, y);
  };
  const stroke = (): void => {
    if (style.stroke === "none") return;
    Object.assign(brush, { strokeStyle: style.stroke, globalAlpha: Number(style.strokeOpacity) });
    if (path) brush.stroke(path);
    else brush.strokeText(text, x, y);
  };
  for (const step of style.paintOrder.startsWith("stroke") ? [stroke, fill] : [fill, stroke]) step();
}

export function png(chart: SVGSVGElement): Promise<Blob> {
  const { width, height } = chart.viewBox.baseVal;
  const canvas = new OffscreenCanvas(width * SCALE, height * SCALE);
  const brush = canvas.getContext("2d") as Brush;
  brush.scale(SCALE, SCALE);
  for (const mark of chart.querySelectorAll<SVGGraphicsElement>("rect, circle, line, polyline, path, text")) {
    brush.save();
    paint(brush, mark);
    brush.restore();
  }
  return canvas.convertToBlob();
}
