// A class, from the lecturer's table to the marks.

import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { App, expect, test } from "./app.js";
import { choose, columnsOf, findings, handIn, phone, uncover } from "./hand-ins.js";

// Made up. Birch is best on both cues that weigh most.
const TABLE = "Flat\tRent (€)\tCommute (min)\tArea ↑\nWeight\t3\t2\t1\nAsh\t900\t40\t70\nBirch\t700\t20\t50";

const BY_CUE = ["Rent for Ash", "Rent for Birch", "Commute for Birch"];
const BY_OPTION = ["Rent for Ash", "Commute for Ash", "Area for Ash"];

test("a lecturer makes a lesson, phones do it, and the pictures and files agree with what they did", async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await app.paste(TABLE);
  await app.button("Done").click();
  await app.button("Share").click();
  await app.dialog.getByRole("radio", { name: "Lesson" }).check();
  await app.button("Make this an exercise").click();
  await app.expectAccessibleAndFitting();
  const link = await app.field("Link for the class").inputValue();
  await app.button("Collect hand-ins").click();
  await expect(app.field("Link for the class")).toHaveValue(link);

  const codes = [];
  for (const [name, looks, choice] of [
    ["=Seat<b>1", BY_CUE.slice(0, 2), "Birch"],
    ["", BY_OPTION, "Ash"],
    ["Seat 3", BY_CUE.toReversed().slice(1), "Birch"],
  ]) {
    const student = await phone(browser, link);
    await uncover(student, looks[0]);
    await expect(student.button("Undo")).toBeDisabled();
    await student.page.reload();
    await expect(student.scope.locator(".lesson-facts")).toContainText("Budget: 2 of 3 left.");
    if (name === "") await student.expectAccessibleAndFitting();
    for (const cell of looks.slice(1)) await uncover(student, cell);
    await choose(student, choice);
    codes.push(await handIn(student, name));
    await expect(student.answer).toContainText(
      choice === "Ash" ? "On the full table, Birch is best." : "it is the best option",
    );
    if (name === "") await student.expectAccessibleAndFitting();
    await student.page.context().close();
  }
  expect(Math.max(...codes.map((code) => code.length))).toBeLessThan(100);

  await app.field("Codes or links").focus();
  await app.paste(
    [
      "Time,Email,Code",
      `10:01,,${codes[0]}`,
      `10:01,two@example.org,${codes[1]}`,
      `10:02,cut@example.org,${codes[2].slice(0, -3)}`,
      `10:02,,${codes[0]}`,
    ].join("\n"),
  );
  await expect(app.scope.locator(".unused li")).toHaveText([
    /^Line 4 \(cut@example.org\): The code is cut short/,
    /^Line 5: This was handed in already/,
  ]);
  await app.field("Codes or links").fill(codes[2].toLowerCase());
  await app.button("Add what I typed").click();
  await page.reload();
  await expect(app.answer).toHaveText("2 of 3 looked first at Rent for Ash.");
  await expect(app.scope.locator(".search tbody tr")).toHaveText(["Ash200", "Birch100"]);
  const found = await findings(app);
  expect(found.slice(1, 4)).toEqual([
    "2 of 3 chose Birch.",
    "On the full table, Birch is best. 2 of 3 chose a best option.",
    "Option by option: 0 of 1 chose a best option. Cue by cue: 2 of 2 chose a best option.",
  ]);

  await app.openFolds();
  await app.select("Student", "two@example.org");
  for (let step = 0; step < 2; step++) await app.button("Next look").click();
  await expect(app.scope.locator(".replayed")).toContainText("Look 2 was at Commute for Ash");
  await app.expectAccessibleAndFitting();

  const columns = ["student", "mark", "looks", "payne_index", "choice", "best"];
  expect(await columnsOf(app, "CSV: students and marks", columns)).toEqual([
    "'=Seat<b>1 | 100 | 2 | -1 | Birch | 1",
    "two@example.org | 0 | 3 | 1 | Ash | 0",
    "Seat 3 | 100 | 2 | -1 | Birch | 1",
  ]);
  expect(await columnsOf(app, "CSV: a row for each look", ["cue", "option"])).toEqual(
    [...BY_CUE.slice(0, 2), ...BY_OPTION, "Rent for Birch", "Rent for Ash"].map((cell) => cell.replace("for", "|")),
  );

  await app.button("Share").click();
  const shared = await app.field("Link").inputValue();
  await app.dialog.getByRole("radio", { name: "Embed" }).check();
  for (const snippet of await app.dialog.locator("textarea").all())
    expect(await snippet.inputValue()).toContain(shared.split("d=").at(-1));
  await app.press("Escape");
  const viewer = await phone(browser, shared);
  await viewer.answer.waitFor();
  expect(await findings(viewer)).toEqual(found);
  await viewer.openFolds();
  expect(await viewer.scope.locator(".app").innerHTML()).not.toMatch(/Seat|example\.org/);
  await viewer.page.context().close();

  await app.button("Remove =Seat<b>1").click();
  await expect(app.scope.locator(".question")).toHaveText("2 students have handed in.");
});

/** A video of these pictures, a second each, in the format that Chromium's fake camera plays. */
function video(pictures) {
  const [width, height] = [640, 480];
  const frame = (picture) => {
    const brightness = Buffer.alloc(width * height, 200);
    for (let y = 0; y < picture.height; y++)
      for (let x = 0; x < picture.width; x++)
        brightness[(y + 40) * width + x + 100] = 30 + 0.7 * picture.data[4 * (y * picture.width + x)];
    return [Buffer.from("FRAME\n"), brightness, Buffer.alloc((width * height) / 2, 128)];
  };
  const path = join(mkdtempSync(join(tmpdir(), "nextcue-")), "phones.y4m");
  const frames = pictures.flatMap((picture) => Array(5).fill(frame(picture)).flat());
  writeFileSync(
    path,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F5:1 Ip A1:1 C420jpeg\n`), ...frames]),
  );
  return path;
}

test("the camera reads one phone after another, and its reader is fetched only then", async ({ browser, site }) => {
  test.slow();
  const pictures = [];
  for (const answer of ["80", "60"]) {
    const student = await phone(browser, `${site}#example=which-cab`);
    await student.scope.locator(".guess input").fill(answer);
    await student.button("Show the answer").tap();
    await student.button("Hand in").tap();
    pictures.push(PNG.sync.read(await student.scope.locator(".qr").screenshot()));
    await student.page.context().close();
  }
  const fakes = [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    `--use-file-for-fake-video-capture=${video(pictures)}`,
  ];
  const lecturers = await chromium.launch({ executablePath: process.env.CHROMIUM, args: fakes });
  const app = new App(await lecturers.newPage({ serviceWorkers: "block" }));
  const fetched = [];
  app.page.on("request", (request) => fetched.push(request.url()));
  await app.page.goto(`${site}#class`);
  await app.button("Use with my class: Which cab was it?").click();
  await app.scope.locator(".qr").waitFor();
  expect(fetched.filter((url) => url.includes("camera"))).toEqual([]);
  await app.button("Read QR codes with the camera").click();
  await expect(app.answer).toHaveText("The median of 2 answers is 70.", { timeout: 30_000 });
  const track = await app.scope.locator("video").evaluateHandle((video) => video.srcObject.getTracks()[0]);
  await app.button("Read QR codes with the camera").click();
  await expect.poll(() => track.evaluate((track) => track.readyState)).toBe("ended");
  await app.button("Next").click();
  await expect(app.answer).toContainText("The answer is 41.4.");
  await lecturers.close();
});
