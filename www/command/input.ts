// Loads a file that the command line names, and words what is wrong with it or open in it.

import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type FileOptions, type OpenPoint, type ReadTable, readTable } from "nextcue";
import { STANDARD_INPUT } from "./command-line.ts";

export type Input = FileOptions & { name: string; bytes: Uint8Array };

const REASONS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, so name the files in it.",
  EACCES: "You have no permission to read this file.",
};

/** Its error begins with the file's name, as those of the API do. */
export async function load(file: string, reading: FileOptions): Promise<Input> {
  const name = file === STANDARD_INPUT ? "Standard input" : file;
  try {
    return { ...reading, name, bytes: file === STANDARD_INPUT ? await buffer(process.stdin) : readFileSync(file) };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`${name}: ${REASONS[code] ?? message}`);
  }
}

/** A table that is refused may only lack an answer, such as which way round its dates are. Then that is what to ask for. */
export function readOrAsk(input: Input): ReadTable {
  try {
    return readTable(input);
  } catch (refusal) {
    const table = readTable({ ...input, keepUnreadable: true });
    if (table.open.length === 0) throw refusal;
    return table;
  }
}

/** As a shell takes it. */
function flag(name: string, value: string): string {
  const joint = value.startsWith("-") ? "=" : " ";
  if (/^[\p{L}\p{N}_-]+$/u.test(value)) return `--${name}${joint}${value}`;
  return `--${name}${joint}${/["$`\\!]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : `"${value}"`}`;
}

/** What is open, with the flags that settle it. */
export function question(point: OpenPoint): string {
  switch (point.kind) {
    case "direction":
      return `Nothing says which way is better for “${point.cue}”, so give ${flag("higher", point.cue)}, ${flag("lower", point.cue)} or ${flag("ignore", point.cue)}.`;
    case "order":
      return `The words of “${point.cue}” are in no known order, so list them from the worst to the best, as in ${flag("order", `${point.cue}=${point.words.join(" < ")}`)}, or give ${flag("ignore", point.cue)}.`;
    case "decimal":
      return `“${point.text}” in “${point.cue}” could have decimals or thousands, so name the decimal mark with --decimal point or --decimal comma.`;
    case "dayFirst":
      return `“${point.text}” could start with the day or the month, so give --dates day-first or --dates month-first.`;
    case "transposed":
      return `The options seem to be in the ${point.guess ? "columns" : "rows"} but could be the other way round, so give --options-in rows or --options-in columns.`;
  }
}

/** The cues that the flags name. */
export const namedCues = (reading: FileOptions): Set<string> => new Set(reading.cues?.map((answer) => answer.name));
