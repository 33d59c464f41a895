// The command line, checked and turned into what the API takes.

import { parseArgs } from "node:util";
import type { CueAnswer, FileOptions } from "nextcue";

export const STANDARD_INPUT = "-";

/** The command line is wrong, whatever the files hold. */
export class Misuse extends Error {}

export interface AdviseCommand {
  command: "advise";
  files: string[];
  reading: FileOptions;
  format: "words" | "json" | "csv";
  isQuiet: boolean;
}

export interface ShareCommand {
  command: "link" | "html";
  file: string;
  reading: FileOptions;
  /** Empty for an HTML file that has none. */
  site: string;
  show: string | undefined;
}

const FLAGS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean" },
  json: { type: "boolean" },
  csv: { type: "boolean" },
  quiet: { type: "boolean" },
  site: { type: "string" },
  show: { type: "string" },
  higher: { type: "string", multiple: true },
  lower: { type: "string", multiple: true },
  order: { type: "string", multiple: true },
  ignore: { type: "string", multiple: true },
  "options-in": { type: "string" },
  decimal: { type: "string" },
  dates: { type: "string" },
  "blank-is-no": { type: "boolean" },
  sheet: { type: "string" },
} as const;

type Flags = ReturnType<typeof parse>["values"];

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new Misuse((error as Error).message.replace(/\.?$/, "."));
  }
}

export function commandLine(
  args: string[],
): AdviseCommand | ShareCommand | { command: "help" } | { command: "version" } {
  const { values: flags, positionals } = parse(args);
  const [command, ...files] = positionals;
  if (flags.help || args.length === 0) return { command: "help" };
  if (flags.version) return { command: "version" };
  if (command !== "advise" && command !== "link" && command !== "html")
    throw new Misuse("Begin with one of the commands advise, link and html.");
  const foreign = command === "advise" ? (["site", "show"] as const) : (["json", "csv", "quiet"] as const);
  const stray = foreign.find((flag) => flags[flag] !== undefined);
  if (stray) throw new Misuse(`The command ${command} does not take --${stray}.`);
  if (files.length === 0) throw new Misuse("Name a file, or - for standard input.");
  const reading = readingOf(flags);

  if (command === "advise") {
    if (flags.json && flags.csv) throw new Misuse("Give only one of --json and --csv.");
    if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT))
      throw new Misuse("Standard input can be read only once.");
    const format = flags.json ? "json" : flags.csv ? "csv" : "words";
    return { command, files, reading, format, isQuiet: flags.quiet === true };
  }
  if (files.length > 1) throw new Misuse(`The command ${command} takes one file.`);
  const site = command === "html" && flags.site === undefined ? "" : siteOf(flags.site ?? "");
  return { command, file: files[0], reading, site, show: flags.show };
}

function siteOf(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Misuse("Give the app's address, as in --site https://you.github.io/nextcue/.");
  const folderOrPage = /\.html?$/.test(url.pathname) ? url.pathname : url.pathname.replace(/\/?$/, "/");
  return url.origin + folderOrPage + url.search;
}

function readingOf(flags: Flags): FileOptions {
  const choice = <Value>(flag: "options-in" | "decimal" | "dates", meanings: Record<string, Value>) => {
    const word = flags[flag];
    if (word === undefined) return undefined;
    if (Object.hasOwn(meanings, word)) return meanings[word];
    throw new Misuse(`The flag --${flag} takes ${Object.keys(meanings).join(" or ")}.`);
  };
  return {
    transposed: choice("options-in", { rows: false, columns: true }),
    decimal: choice("decimal", { point: "point", comma: "comma" } as const),
    dayFirst: choice("dates", { "day-first": true, "month-first": false }),
    blankIsNo: flags["blank-is-no"],
    sheet: flags.sheet,
    cues: answersOf(flags),
  };
}

function answersOf({ higher = [], lower = [], order = [], ignore = [] }: Flags): CueAnswer[] {
  const both = higher.find((name) => lower.includes(name));
  if (both !== undefined) throw new Misuse(`“${both}” cannot be both --higher and --lower.`);
  const answers: CueAnswer[] = [
    ...order.map(orderOf),
    ...higher.map((name) => ({ name, direction: "higher" as const })),
    ...lower.map((name) => ({ name, direction: "lower" as const })),
    ...ignore.map((name) => ({ name, ignore: true })),
  ];
  // The reader composes the accents of a heading too.
  return answers.map((answer) => ({ ...answer, name: answer.name.trim().normalize() }));
}

/** With spaces around the signs, a word may itself hold one, as “<5 min” does. */
function orderOf(text: string): CueAnswer {
  const [, name, words] = /^(.+?)=(.+<.+)$/s.exec(text) ?? [];
  if (!words) throw new Misuse('Write an order from the worst to the best, as in --order "Road=Gravel < Paved".');
  return { name, labels: words.split(words.includes(" < ") ? " < " : "<").map((word) => word.trim().normalize()) };
}
