// The command as a person or another program runs it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, it } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { COMMAND } from "../../scripts/lib/package.js";
import { root } from "../../scripts/lib/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "nextcue-command-"));
after(() => rmSync(scratch, { recursive: true }));

/** A leads by √3 on the one cue, and the difference has variance 3, so its chance is Φ(1) = 0.8413. */
const cues = [{ name: "Size", prior: { kind: "normal", mean: 0, sd: 1 } }];
const scenario = { options: ["A", "B"], cues, values: [[Math.sqrt(3)], [null]] };
const FILES = {
  "saved.nextcue.json": JSON.stringify({ version: 1, page: "table", title: "Sizes", state: { scenario } }),
  "rents.csv": "Flat,Rent (€)\nA,900\nB,800",
  "floors.csv": "Flat,Floor level\nA,12\nB,4",
  "boards.csv": "Flat,Boards\nA,Oak\nB,Elm",
  "dates.csv": "Firm,Ready ↓\nA,03/04/2027\nB,05/02/2027",
  "marks.tsv": "Tent\tWeight ↓\nA\t1,250\nB\t1,300",
  "typo.csv": "Flat,Rent (€)\nA,9o0\nB,800\nC,700",
  "=names.csv": 'Flat,Rent (€)\n=1+1,900\n"B, ""the loft""",800\nC\x1b[2J,950',
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(scratch, name), content);

const piped = (input, ...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], { cwd: scratch, input, encoding: "utf8", maxBuffer: 1e8 });
const nextcue = (...args) => piped("", ...args);
const step = (...args) => nextcue("advise", ...args).stdout.split("\n")[0];

const fieldsOf = (link) => new URLSearchParams(new URL(link).hash.slice(1));
const documentOf = (link) => JSON.parse(inflateSync(Buffer.from(fieldsOf(link).get("d"), "base64url")));
const SITE = ["--site", "https://pages.example/nextcue"];

it("gives the next step and the chances in words, in JSON and in CSV", () => {
  const { status, stdout, stderr } = nextcue("advise", "saved.nextcue.json");
  assert.deepEqual([status, stderr], [0, ""]);
  assert.equal(stdout, "Find out Size for B next.\nChance of being best:\n   84%  A\n   16%  B\n");

  const advice = JSON.parse(nextcue("advise", "saved.nextcue.json", "--json").stdout);
  assert.deepEqual([advice.file, advice.options, advice.cues], ["saved.nextcue.json", ["A", "B"], ["Size"]]);
  assert.deepEqual(advice.next, { option: 1, cue: 0, reason: "probabilityGain" });

  const rows = piped(FILES["saved.nextcue.json"], "advise", "-", "--csv").stdout.trim().split("\n");
  const [file, option, chance, score] = rows[1].split(",");
  assert.deepEqual([rows[0], rows.length, file, option], ["file,option,chance,score", 3, "-", "A"]);
  assert.ok(Math.abs(chance - 0.841345) < 1e-4 && Math.abs(score - Math.sqrt(3)) < 1e-9, rows[1]);
});

it("gives no advice that rests on a guess, and takes the flags that it names", () => {
  for (const [file, named, answers] of [
    [
      "floors.csv",
      '--higher "Floor level", --lower "Floor level"',
      { A: ["--higher", "Floor level"], B: ["--lower", "Floor level"] },
    ],
    [
      "boards.csv",
      '--order "Boards=Oak < Elm"',
      { A: ["--order", "Boards=Elm<Oak"], B: ["--order", "Boards=Oak < Elm"] },
    ],
    ["dates.csv", "--dates day-first", { A: ["--dates", "month-first"], B: ["--dates", "day-first"] }],
    ["marks.tsv", "--decimal comma", { A: ["--decimal", "comma"] }],
  ]) {
    const { status, stdout, stderr } = nextcue("advise", file);
    assert.deepEqual([status, stdout], [1, ""], file);
    assert.ok(stderr.startsWith(`${file}: `) && stderr.includes(named), stderr);
    for (const [winner, flags] of Object.entries(answers)) assert.equal(step(file, ...flags), `Choose ${winner}.`);
  }
});

it("lets one list of flags serve unlike tables, and fails on a name that fits none", () => {
  assert.equal(nextcue("advise", "rents.csv", "floors.csv", "--lower", "Floor level").status, 0);
  const { status, stderr } = nextcue("advise", "rents.csv", "--higher", "Rant", "--quiet");
  assert.equal(status, 1);
  assert.match(stderr, /^nextcue: A flag names “Rant”/);
});

it("goes on after a bad file, and reports its progress on many", () => {
  const files = ["none.csv", "typo.csv", ".", "floors.csv", ...Array(16).fill("rents.csv")];
  const { status, stdout, stderr } = nextcue("advise", "--json", ...files);
  assert.equal(status, 1);
  assert.deepEqual(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).leaders),
    Array(16).fill([1]),
  );
  for (const line of [
    /^none\.csv: There is no such file/m,
    /^typo\.csv: row 2, Rent: “9o0” cannot be read/m,
    /^\.: This is a folder/m,
    /^nextcue: 10 of 20 files are done/m,
    /^nextcue: There is no advice for 4 of 20 files/m,
  ])
    assert.match(stderr, line);
});

it("keeps names as text, for a spreadsheet and for a terminal", () => {
  const rows = nextcue("advise", "--csv", "=names.csv").stdout.split("\n");
  assert.ok(rows[1].startsWith("'=names.csv,'=1+1,"), rows[1]);
  assert.ok(rows[2].startsWith(`'=names.csv,"B, ""the loft""",`), rows[2]);
  assert.match(nextcue("advise", "=names.csv").stdout, /% {2}C ?\[2J\n/);
});

it("stops quietly when its reader leaves", async () => {
  const child = spawn(process.execPath, [COMMAND, "advise", "rents.csv"], { cwd: scratch });
  child.stdout.destroy();
  const [said, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  assert.deepEqual([said, status], ["", 0]);
});

it("refuses a wrong command line before it reads a file", () => {
  for (const [line, message] of [
    ["rents.csv", /one of the commands/],
    ["advise", /Name a file/],
    ["advise rents.csv --jsno", /--jsno/],
    ["advise rents.csv --json --csv", /only one of/],
    ["advise rents.csv --show advice", /does not take --show/],
    ["advise rents.csv --higher Rent --lower Rent", /cannot be both/],
    ["advise rents.csv --order Oak", /from the worst to the best/],
    ["advise rents.csv --decimal dot", /takes point or comma/],
    ["advise - -", /only once/],
    ["link rents.csv", /--site https/],
    ["link rents.csv --site javascript:1", /--site https/],
    ["html rents.csv floors.csv", /takes one file/],
  ]) {
    const { status, stdout, stderr } = nextcue(...line.split(" "));
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
  assert.match(nextcue("--help").stdout, /nextcue advise FILE/);
});

it("links to a table under its file's name, with the parts to show", () => {
  const { stdout, stderr } = nextcue("link", join(scratch, "floors.csv"), ...SITE, "--show", "advice table");
  assert.match(stdout, /^https:\/\/pages\.example\/nextcue\/#d=[\w-]+&show=advice\+table\n$/);
  const { title, state } = documentOf(stdout);
  assert.deepEqual([title, state.scenario.values, stderr], ["floors", [[12], [4]], ""]);
  assert.equal(nextcue("link", "typo.csv", ...SITE).status, 0);
  assert.match(nextcue("link", "marks.tsv", ...SITE).stderr, /--decimal comma/);
  assert.match(nextcue("link", "floors.csv", ...SITE, "--lower", "Flor").stderr, /No cue is called “Flor”/);
});

it("links to a saved file of any page whole", () => {
  const files = ["exercises/three-searches", "exercises/the-course", "exercises/which-cab", "examples/taxi-cab"];
  for (const name of files) {
    const file = join(root, "www", `${name}.json`);
    const [saved, link] = [JSON.parse(readFileSync(file, "utf8")), nextcue("link", file, ...SITE).stdout];
    const { page, title, note, state } = documentOf(link);
    assert.deepEqual([page, title, note, state], [saved.page, saved.title, saved.note, saved.state], name);
    assert.equal(fieldsOf(link).get("page"), saved.page);
  }
});

it("writes an HTML file that asks for an open direction, from disk and with no network", async () => {
  const file = join(scratch, "floors.html");
  writeFileSync(file, nextcue("html", "floors.csv").stdout);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(file).href);
    await expect(page.locator(".headline")).toHaveText("Which is better for Floor level?", { timeout: 30_000 });
    await expect(page.locator(".title")).toHaveText("floors");
  } finally {
    await browser.close();
  }
});
