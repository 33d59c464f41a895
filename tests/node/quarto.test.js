// The Quarto extension, added from its zip and rendered by Quarto itself.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { zipSync } from "fflate";
import { extractText } from "unpdf";
import { quartoExtension } from "../../scripts/lib/quarto.js";
import { root } from "../../scripts/lib/shell.js";

const [program, ...start] = JSON.parse(process.env.QUARTO_COMMAND ?? "[]");
const skip = !program && "Quarto is not here. Install it or, in CI, micromamba.";

const SHORTCODES = `{{< nextcue "my flats.csv" show="advice table" id='a"><b>' theme=dark locked=values >}}

## Second

{{< nextcue example=suppliers >}}
`;

const source = (format, body = SHORTCODES) => `---\ntitle: Flats\nformat: ${format}\n---\n\n## First\n\n${body}`;

const FILES = {
  "_quarto.yml": "project:\n  type: website\n  render: [week/*.qmd]\nwebsite:\n  search: false\n",
  // As Excel saves it in Germany. The second flat is both cheaper and nearer.
  "week/my flats.csv": Buffer.from('Flat;Rent (\x80);Commute (min)\nL\xf6we *1*;820,5;35\n"B; $2$";700;20\n', "latin1"),
  "week/page.qmd": source("html"),
  "week/deck.qmd": source("revealjs"),
  "week/whole-page.qmd": source("{ html: { embed-resources: true } }"),
  "week/whole-deck.qmd": source("{ revealjs: { embed-resources: true } }"),
  "paper.qmd": source("typst", '{{< nextcue "/week/my flats.csv" >}}\n\n{{< nextcue trees.nextcue.json >}}'),
  "missing.qmd": source("html", "{{< nextcue none.csv >}}"),
};

describe("the Quarto extension", { skip }, () => {
  let folder, browser;
  const quarto = (...args) => spawnSync(program, [...start, ...args], { cwd: folder, encoding: "utf8" });
  const succeed = (...args) => {
    const { status, stderr } = quarto(...args);
    assert.equal(status, 0, stderr);
  };

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "nextcue-quarto-"));
    const zip = zipSync(await quartoExtension("https://pages.example/nextcue/"), { level: 0 });
    for (const [name, content] of Object.entries({ ...FILES, "extension.zip": zip })) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    copyFileSync(join(root, "tests/samples/version-4.trees.json"), join(folder, "trees.nextcue.json"));
    succeed("add", "--no-prompt", "extension.zip");
    succeed("render");
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  async function opened(file) {
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  const chooses = (scope) => expect(scope.locator(".headline")).toContainText("B; $2$", { timeout: 30_000 });

  it("brings the app once for the whole site", () => {
    const files = readdirSync(join(folder, "_site"), { recursive: true });
    assert.equal(files.filter((name) => name.endsWith("nextcue.js")).length, 1);
  });

  for (const name of ["page", "deck", "whole-page", "whole-deck"]) {
    it(`runs in the ${name.replace("-", " ")} from disk, with no network`, async () => {
      let file = join(folder, "_site", "week", `${name}.html`);
      if (name.startsWith("whole")) {
        const alone = join(mkdtempSync(join(folder, "alone-")), "index.html");
        copyFileSync(file, alone);
        file = alone;
      }
      const page = await opened(file);
      const [first, second] = [0, 1].map((index) => page.locator("next-cue").nth(index));
      await chooses(first);
      if (name.endsWith("deck")) await page.keyboard.press("PageDown");
      await expect(first.locator(".headline")).toBeVisible();
      await expect(first.locator('td[aria-label^="Rent for Löwe *1*,"]')).toContainText("820");
      for (const [attribute, value] of Object.entries({
        show: "advice table",
        id: 'a"><b>',
        theme: "dark",
        locked: "values",
      }))
        await expect(first).toHaveAttribute(attribute, value);
      await expect(second.locator(".headline")).toContainText("Supplier");
      await page.close();
    });
  }

  it("names the work after its file, and can still share it as a link and as an HTML file", async () => {
    const page = await opened(join(folder, "_site", "week", "page.html"));
    const widget = page.locator("next-cue").nth(1);
    const src = await page.locator("next-cue").first().getAttribute("src");
    await widget.evaluate((element, src) => element.setAttribute("src", src), src);
    await expect(widget.locator(".title")).toHaveText("my flats", { timeout: 30_000 });
    await widget.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(
      /^https:\/\/pages\.example\/nextcue\/#d=/,
    );
    await page.getByRole("radio", { name: "Embed" }).check();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download the HTML file" }).click(),
    ]);
    await download.saveAs(join(folder, "shared.html"));
    await chooses(await opened(join(folder, "shared.html")));
  });

  it("gives the table as a table in PDF, and names another page's work", async () => {
    succeed("render", "paper.qmd");
    const { text } = await extractText(new Uint8Array(readFileSync(join(folder, "paper.pdf"))), { mergePages: true });
    const { title } = JSON.parse(readFileSync(join(folder, "trees.nextcue.json"), "utf8"));
    const words = text.replace(/\s+/g, " ");
    assert.ok(words.includes("Option Rent Commute Unit € min Löwe *1* 820,5 35 B; $2$ 700 20"), words);
    assert.ok(words.includes(`“${title}” is interactive`), words);
  });

  it("stops the render at a missing file, and names it", () => {
    const { status, stderr } = quarto("render", "missing.qmd");
    assert.notEqual(status, 0);
    assert.match(stderr, /nextcue, in missing\.qmd: The file “none\.csv” could not be read/);
  });
});
