// The whole app as one classic script, which is all that a page on the disk may load.

import { appFiles } from "../command/app-files.ts";
import { packedBlocks, SCRIPT } from "../element/single-file.ts";

/** It lays the blocks into the page, where standalone.ts looks for them. `site` is the address that links are made from. */
export async function appScript(folder: string, site: string): Promise<string> {
  const files = appFiles(folder, site);
  // Share needs the bare script for its HTML file, and could not fetch it.
  const blocks = await packedBlocks(files, SCRIPT);
  return `document.currentScript.dataset.site = ${JSON.stringify(site)};
for (const [id, text] of ${JSON.stringify(blocks)})
  document.head.append(Object.assign(document.createElement("script"), { type: "text/plain", id, text }));
${await files.text(SCRIPT)}`;
}
