// What `nextcue --help` prints.

export const HELP = `What to find out next, and what to choose, from a table of options and cues.

Usage:
  nextcue advise FILE… [--json | --csv]   The next step and each option's chance
  nextcue link FILE --site URL            A link that opens the file in the app
  nextcue html FILE > page.html           One HTML file with the app and the file

A FILE is a table (CSV, TSV, XLSX, XLS, ODS or Markdown) or a saved .nextcue.json.
A FILE of - is standard input. Results go to standard output, and notes to standard error.

For advise:
  --json                    The API's result, as one line for each file
  --csv                     A row for each file and option: file, option, chance, score
  --quiet                   No notes and no progress

For link and html:
  --site URL                The app's address. In an HTML file, Share makes its links from it.
  --show "advice table"     Shows only these parts of the page

What a table leaves open (give each flag as often as needed):
  --higher CUE              More of this cue is better.
  --lower CUE               Less of this cue is better.
  --order "CUE=A < B < C"   The cue's words, from the worst to the best
  --ignore CUE              This cue does not count.

How to read a table:
  --options-in rows|columns
  --decimal point|comma     The decimal mark, where 1,250 could be read either way
  --dates day-first|month-first
  --blank-is-no             A blank among ticks is a no, and not unknown.
  --sheet NAME              A workbook's sheet

  --help, --version
`;
