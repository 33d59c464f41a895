// `nextcue link` and `nextcue html`: a whole file, as the app's Share would give it.

import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { encodeFile, readTable } from "nextcue";
import { singleFile } from "../element/single-file.ts";
import { appFiles } from "./app-files.ts";
import { type ShareCommand, STANDARD_INPUT } from "./command-line.ts";
import { type Input, load, namedCues, question } from "./input.ts";
import { say } from "./terminal.ts";

/** The build puts the app beside the command. */
const APP = fileURLToPath(new URL("app", import.meta.url));

/** Says whether all went well. */
export async function shareFile({ command, file, reading, site, show }: ShareCommand): Promise<boolean> {
  try {
    const input = await load(file, reading);
    // The name becomes the title, which should not give the author's folders away.
    const encoded = encodeFile({ ...input, name: file === STANDARD_INPUT ? input.name : basename(file) });
    if (encoded.page === "table") review(input);
    const parts = show?.trim().split(/\s+/).join(" ");
    const fragment = parts ? `${encoded.fragment}&${new URLSearchParams({ show: parts })}` : encoded.fragment;
    process.stdout.write(
      command === "link" ? `${site}#${fragment}\n` : await singleFile(appFiles(APP, site), encoded.title, fragment),
    );
    return true;
  } catch (error) {
    say((error as Error).message);
    return false;
  }
}

/** The page asks about cues itself. It never sees the file, so it cannot ask how that should have been read. */
function review(input: Input): void {
  const { scenario, open } = readTable({ ...input, keepUnreadable: true });
  const stranger = [...namedCues(input)].find((name) => !scenario.cues.some((cue) => cue.name === name));
  if (stranger !== undefined) throw new Error(`${input.name}: No cue is called “${stranger}”.`);
  for (const point of open.filter(({ kind }) => kind !== "direction" && kind !== "order"))
    say(`${input.name}: ${question(point)}`);
}
