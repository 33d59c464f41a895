// Writes the app and one document as a single HTML file that runs from disk, or as the files of a SCORM package.

import type { Files } from "./files.ts";

export type AppFiles = Pick<Files, "site" | "program" | "read" | "text">;

export const SCRIPT = "standalone.js";
const BLOCKS = ["app.css", "page.css", "worker.js"];

/** For HTML and for XML, which has no way to write a control character. */
export const escaped = (text: string): string =>
  text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** A call takes only so many arguments. */
const BYTES_AT_ONCE = 0x2000;

/** In base64. The command runs this too, so it uses nothing that Node lacks. */
export async function compressed(bytes: BlobPart, format: CompressionFormat): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream(format));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  let letters = "";
  for (let start = 0; start < packed.length; start += BYTES_AT_ONCE)
    letters += Reflect.apply(String.fromCharCode, null, packed.subarray(start, start + BYTES_AT_ONCE));
  return btoa(letters);
}

/** The name and text of each block that standalone.ts reads, and of any further files. */
export function packedBlocks(files: AppFiles, ...further: string[]): Promise<[string, string][]> {
  const names = [...BLOCKS, ...files.program, ...further];
  return Promise.all(names.map(async (name) => [name, await compressed(await files.read(name), "gzip")]));
}

/** `head` and `script` hold whole elements. */
async function page(files: AppFiles, title: string, fragment: string, head: string, script: string): Promise<string> {
  const blocks = (await packedBlocks(files)).map(
    ([name, text]) => `<script type="text/plain" id="${name}">${text}</script>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
${head}
<next-cue owns-page src="#${escaped(fragment)}"><main><h1>${escaped(title)}</h1><p>If this page does not start, save it and open it in a browser.</p><noscript><p>Scripts may not run here. A frame needs <code>allow-scripts</code> in its <code>sandbox</code>, and a browser needs JavaScript switched on.</p></noscript></main></next-cue>
${blocks.join("\n")}
${script}
</html>
`;
}

export async function singleFile(files: AppFiles, title: string, fragment: string): Promise<string> {
  const script = `<script data-site="${escaped(files.site)}">${await files.text(SCRIPT)}</script>`;
  const head = `<link rel="icon" href="data:,">\n<style>${await files.text("page.css")}</style>`;
  return page(files, title, fragment, head, script);
}

/** By name. A course system's content security policy may refuse inline scripts and styles, so those lie beside the page. */
export async function packageFiles(files: AppFiles, title: string, fragment: string): Promise<Record<string, string>> {
  const script = `<script src="${SCRIPT}" data-scorm data-site="${escaped(files.site)}"></script>`;
  const beside = [SCRIPT, "page.css", "worker.js"].map(async (name) => [name, await files.text(name)]);
  return {
    "index.html": await page(files, title, fragment, '<link rel="stylesheet" href="page.css">', script),
    ...Object.fromEntries(await Promise.all(beside)),
  };
}
