// `nextcue advise`: goes through the files, and lets none of them stop the rest.

import { advise } from "nextcue";
import type { AdviseCommand } from "./command-line.ts";
import { CSV_HEADER, csvRows, jsonLine } from "./formats.ts";
import { load, namedCues, question, readOrAsk } from "./input.ts";
import { report } from "./report.ts";
import { say } from "./terminal.ts";

/** From this many files on, each tenth of them is reported. */
const MANY_FILES = 20;

/** Says whether all went well. */
export async function adviseOnFiles({ files, reading, format, isQuiet }: AdviseCommand): Promise<boolean> {
  const unseenCues = namedCues(reading);
  let [failures, wasAnyRead] = [0, false];

  const adviseOn = async (file: string): Promise<boolean> => {
    const input = await load(file, reading);
    const { scenario, notes, open } = readOrAsk(input);
    wasAnyRead = true;
    for (const cue of scenario.cues) unseenCues.delete(cue.name);
    for (const point of open) say(`${input.name}: ${question(point)}`);
    if (open.length > 0) return false;
    if (!isQuiet) for (const note of notes) say(`${input.name}: ${note}`);
    const advice = advise({ scenario });
    if (format === "json") process.stdout.write(jsonLine(file, scenario, advice));
    else if (format === "csv") process.stdout.write(csvRows(file, scenario, advice));
    else process.stdout.write(report(scenario, advice, files.length > 1 ? input.name : undefined));
    return true;
  };

  if (format === "csv") process.stdout.write(CSV_HEADER);
  const tenths = (done: number): number => Math.floor((10 * done) / files.length);
  for (const [index, file] of files.entries()) {
    if (!process.stdout.writable) return failures === 0;
    const isAdvised = await adviseOn(file).catch((error: Error) => say(error.message));
    if (!isAdvised) failures++;
    if (!isQuiet && files.length >= MANY_FILES && tenths(index + 1) > tenths(index))
      say(`nextcue: ${index + 1} of ${files.length} files are done.`);
  }

  const strangers = wasAnyRead ? [...unseenCues] : [];
  for (const name of strangers) say(`nextcue: A flag names “${name}”, but no table has a cue of just that name.`);
  if (failures > 0 && files.length > 1) say(`nextcue: There is no advice for ${failures} of ${files.length} files.`);
  return failures === 0 && strangers.length === 0;
}
