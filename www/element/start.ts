// What a widget should open with, from the address bar or the element's attributes.

import type { Edition } from "./edition.ts";
import { Jobs } from "./jobs.ts";

/** src/web/host.rs reads it. */
export interface Start {
  page?: string;
  content?: { example: string } | { link: string } | { file: string } | { given: string } | { carried: string };
}

const ofExample = (page: string | undefined, example: string | undefined): Start => ({
  page,
  content: example === undefined ? undefined : { example },
});

/** `#trees`, `#example=route-choice`, or a link's `#d=…`. */
function fromFragment(fragment: string): Start {
  const fields = new URLSearchParams(fragment.replace(/^#\/?/, ""));
  const route = [...fields].find(([, value]) => value === "")?.[0];
  if (fields.has("d")) return { page: fields.get("page") ?? undefined, content: { link: `d=${fields.get("d")}` } };
  return ofExample(fields.get("page") ?? route, fields.get("example") ?? undefined);
}

export async function startOf(element: HTMLElement, fragment: string, edition: Edition): Promise<Start> {
  const attribute = (name: string): string | undefined => element.getAttribute(name) || undefined;
  const source = attribute("src");
  const namesWork = !/^#?(lang=[^&]*)?$/.test(fragment);
  // A SCORM package is its one lesson, whatever its address says.
  if (namesWork && !edition.files.source.course) return fromFragment(fragment);
  if (!source) return ofExample(attribute("page"), attribute("example"));
  if (/#(.*&)?(d|example)=/.test(source)) return fromFragment(source.slice(source.indexOf("#")));
  return { content: { file: await openFile(source, edition) } };
}

/** The pieces that an address is sure to need, so that they can be fetched beside the program and not after it. */
export function piecesOf({ page, content }: Start): string[] {
  const isKnown = content && "example" in content && Object.hasOwn(PIECES_OF_EXAMPLES, content.example);
  const pieces = isKnown ? PIECES_OF_EXAMPLES[content.example] : page ? [page.replace("-", "_")] : [];
  return pieces.some((piece) => piece === "course" || piece === "lesson") ? [...pieces, "classroom"] : pieces;
}

async function openFile(address: string, edition: Edition): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded (${response.status})`);
  const { protocol, pathname } = new URL(response.url);
  // A data address has no path, but may name its file, as in data:text/csv;name=flats.csv;base64,…
  const written = protocol === "data:" ? /^[^,]*;name=([^;,]*)/.exec(pathname)?.[1] : pathname.split("/").pop();
  const name = decodeURIComponent(written ?? "Cue table");
  const [jobs, file] = [new Jobs(edition), await response.blob()];
  return new Promise<string>((resolve, reject) => {
    jobs.run({ call: "openAsDocument", request: JSON.stringify({ name }) }, file, (...report) => {
      if (report[0] === "done") resolve(JSON.parse(report[1]));
      if (report[0] === "refused") reject(new Error(report[2]));
      if (report[0] === "broken") reject(new Error(report[1]));
    });
  }).finally(() => jobs.close());
}
