// The advice for a program to read.

import type { Advice, Scenario } from "nextcue";

/** The API's result, with the names that its indices stand for. */
export function jsonLine(file: string, { options, cues }: Scenario, advice: Advice): string {
  return `${JSON.stringify({ file, options, cues: cues.map((cue) => cue.name), ...advice })}\n`;
}

export const CSV_HEADER = "file,option,chance,score\n";

export function csvRows(file: string, { options }: Scenario, { posterior, scores }: Advice): string {
  const source = file === "-" ? file : cell(file);
  return options.map((name, index) => `${source},${cell(name)},${posterior[index]},${scores.totals[index]}\n`).join("");
}

/** By the rule of `spreadsheet_cell` in core/src/spreadsheet.rs: an apostrophe goes before what a spreadsheet would run. */
function cell(name: string): string {
  const isFormula = /^\s*[=+\-@]/.test(name) && !/^[+-]\d([\d.,]|e-?)*$/.test(name);
  const text = isFormula ? `'${name}` : name;
  return /[,;\t\r\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
