// Share: the link and its code, lessons, files and exports.

import { inflateSync } from "node:zlib";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { App, downloaded, expect, holdBack, LARGE, PHONE, printed, test } from "./app.js";

const tab = (app, name) => app.dialog.getByRole("radio", { name }).check();

test("the QR code scans as the link, and undo survives opening Share", async ({ app, page }) => {
  await app.enter("Rent for Flat A", "700");
  await app.button("Share").click();
  const link = await app.field("Link").inputValue();
  const picture = PNG.sync.read((await downloaded(page, app.button("Download the code"))).bytes);
  expect(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data).toBe(link);
  await app.press("Escape");
  await expect(app.button("Share")).toBeFocused();
  await app.button("Undo").click();
  await expect(app.cell("Rent for Flat A")).toContainText("820");
});

test("a lesson: guess first, uncover against a budget, stay within the locks, try again", async ({ app, browser }) => {
  await app.example("naval-defence-full");
  await app.scope.getByRole("radio", { name: "Projector" }).check();
  await app.button("Share").click();
  await tab(app, "Lesson");
  await app.dialog.getByRole("group", { name: "Show" }).getByLabel("Strategies").uncheck();
  await app.dialog.getByRole("group", { name: "Lock" }).getByLabel("Values").check();
  await app.dialog.getByLabel("Ask for a guess").check();
  for (const value of ["1200", "5000", "7"]) await app.dialog.getByRole("button", { name: value, exact: true }).click();
  await app.set("Budget", "1");
  await app.button("Preview").click();
  await expect(app.headline).toHaveText("Which would you choose?");
  await app.button("End the preview").click();
  await expect(app.strategies).toHaveCount(7);
  const link = await app.field("Link").inputValue();

  const student = new App(await (await browser.newContext(PHONE)).newPage());
  await student.page.goto(link);
  await expect(student.scope.locator(".app")).toHaveClass("app narrow");
  await expect(student.scope.locator(".chance, .worth-line, .best, .worst, .next, .pick, .picks-summary")).toHaveCount(
    0,
  );
  await student.expectAccessibleAndFitting();
  await student.button("Target A").tap();
  await expect(student.headline).toHaveText("Find out Speed for Target A next.");
  await student.button("Uncover for 1").tap();
  await expect(student.scope.locator(".lesson-facts")).toHaveText("You guessed Target A. Budget: 0 of 1 left.");
  expect(await student.picks()).toEqual([]);
  await student.cell("Altitude for Target A").tap();
  await expect(student.button("Uncover for 1")).toBeDisabled();
  await student.press("9", "Enter");
  await student.cell("Speed for Target A").tap();
  await student.press("9", "Enter", "Delete");
  const afterwards = ["? 1500", "1200 1500", "5 ?", "0.2 0.2"];
  expect(await student.values()).toEqual(afterwards);

  await student.button("Share").tap();
  await expect(student.dialog.getByRole("radio")).toHaveCount(2);
  await expect(student.field("Hand-in code")).toHaveValue(/^NC1-\w+$/);
  await student.press("Escape");
  await student.button("Try again").tap();
  await expect(student.headline).toHaveText("Which would you choose?");
  await expect(student.scope.locator(".attempt-place")).toContainText("This is attempt 2");

  // The lecturer gets back to their own view from the link alone.
  await app.go("#class", "Class results");
  await app.field("Codes or links").focus();
  await app.paste(link);
  await app.button("Edit this lesson").click();
  await expect.poll(() => app.values()).toEqual(["5000 1200 5 0.2", "1500 1500 7 0.2"]);
});

test("a saved file opens again", async ({ app, page }) => {
  await app.enter("Rent for Flat A", "7o0");
  await app.button("Share").click();
  const { name, bytes } = await downloaded(page, app.button("Save a file"));
  expect(name).toBe("choosing-a-flat.nextcue.json");
  await app.press("Escape");
  await app.example("task-a");
  await app.button("Paste or open").click();
  await app.scope.getByLabel("Open a spreadsheet").setInputFiles({ name, mimeType: "application/json", buffer: bytes });
  await expect(app.cell("Rent for Flat A")).toContainText("7o0");
});

test("exports keep names as text", async ({ app, page }) => {
  const markup = "</text><script>alert(1)</script>";
  await app.paste(`x\tsize\n=1+1\t3\n${markup}\t9`);
  await app.preferMore();
  await app.button("Share").click();
  await tab(app, "Export");
  const table = await downloaded(page, app.button("CSV: The table"));
  expect(table.bytes.toString()).toBe(`\ufeffOption,size\r\n'=1+1,3\r\n${markup},9\r\n`);

  const svg = (await downloaded(page, app.button("SVG: Chart of the chances"))).bytes.toString();
  const parsed = await page.evaluate((svg) => {
    const file = new DOMParser().parseFromString(svg, "image/svg+xml");
    return {
      faults: file.querySelectorAll("script, parsererror").length,
      text: file.documentElement.textContent,
      bar: file.querySelector("rect:last-child").getAttribute("fill"),
    };
  }, svg);
  expect(parsed).toEqual({ faults: 0, text: expect.stringContaining(markup), bar: "rgb(42, 111, 208)" });
  expect(PNG.sync.read((await downloaded(page, app.button("PNG: Chart of the chances"))).bytes).width).toBe(1920);
});

test.describe("with a slow worker", () => {
  test.use({ serviceWorkers: "block" });

  test("results that arrive while Export is open join its list and the print sheet", async ({ app, page }) => {
    const release = await holdBack(page, "worker.js");
    await app.open({ page: "table", state: { scenario: LARGE } });
    await app.button("Share").click();
    await tab(app, "Export");
    await expect(app.button("CSV: The table")).toBeVisible();
    await expect(app.button("SVG: Chart of the chances")).toHaveCount(0);
    release();
    await expect(app.button("SVG: Chart of the chances")).toBeVisible();
    expect(await printed(page)).toMatch(/Chance of being best.*Made with nextcue/);
  });
});

test("a chart's PNG looks as the browser draws its SVG", async ({ app, page }) => {
  await app.go("#detection", "Did my phone buzz?");
  await app.button("Share").click();
  await tab(app, "Export");
  const svg = (await downloaded(page, app.button(/^SVG/).first())).bytes.toString();
  const painted = PNG.sync.read((await downloaded(page, app.button(/^PNG/).first())).bytes);
  await page.setViewportSize({ width: painted.width, height: painted.height });
  await page.goto("about:blank");
  await page.setContent(`<style>body { margin: 0; zoom: 3 } svg { display: block }</style>${svg}`);
  const drawn = PNG.sync.read(await page.screenshot());
  const count = (isIt) => painted.data.reduce((sum, level, place) => sum + isIt(level, drawn.data[place]), 0);
  expect(count((own, other) => Math.abs(own - other) > 100)).toBeLessThan(0.1 * count((_, other) => other < 155));
});

test("a class gets no projector theme, and its link says that it is local", async ({ app, page }) => {
  await app.go("#bayes", "Bayes’ rule");
  await app.scope.getByRole("radio", { name: "Projector" }).check();
  await app.button("Share").click();
  const links = [await app.field("Link").inputValue()];
  await tab(app, "Lesson");
  await app.button("Make this an exercise").click();
  links.push(await app.field("Link for the class").inputValue());
  await expect(app.dialog).toContainText("works only on this computer");
  await app.button("Collect hand-ins").click();
  await expect(app.scope.locator(".hand-out")).toContainText("works only on this computer");
  links.push(await app.scope.locator(".hand-out textarea").inputValue());
  await expect(page.locator(".app.projector")).toBeVisible();
  for (const link of links)
    expect(inflateSync(Buffer.from(link.split("d=")[1], "base64url")).toString()).not.toContain("projector");
});

test("the print sheet is one page, with inputs, assumptions, advice and version", async ({ app, page }) => {
  await app.button("Share").click();
  await expect(app.dialog).toBeVisible();
  const paper = await printed(page);
  expect(paper).toMatch(/Find out Commute for Flat B next.*820.*From 650 to 1150.*nextcue \d+\.\d+/);
  expect(paper.match(/Find out Commute for Flat B next/g)).toHaveLength(1);
  await expect(app.scope.locator(".print-sheet")).toHaveCount(0);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test.describe("on a phone in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("every tab is accessible", async ({ app }) => {
    await app.button("Share").tap();
    for (const name of ["Link", "Embed", "Lesson", "Export"]) {
      await tab(app, name);
      await app.expectAccessibleAndFitting();
    }
  });
});
