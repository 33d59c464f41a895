// The operator's desk: files, learning, what-if, the plan and the race.

import { downloaded, expect, fragmentOf, PHONE, test } from "./app.js";

const csv = (name, text) => ({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/** Made up: y is twice a, and b is nearly a. */
function pastCases(count) {
  const row = (index) => [`case ${index}`, index % 50, (index % 50) + (index % 3), 2 * (index % 50)].join(";");
  return csv(
    "past.csv",
    ["Past cases", "", "name;a;b;y", ...Array.from({ length: count }, (_, index) => row(index))].join("\r\n"),
  );
}

async function learn(app, file) {
  await app.tab("Past cases");
  await app.page.locator(".drop input").setInputFiles(file);
  await app.select("Outcome", "y");
}

test("a dropped file becomes the table, and can be read the other way round", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["x;A;B\nrent;1,5;2\nsize;60;\nage;3;4"], "homes.csv"));
    return transfer;
  });
  await page.locator(".page").dispatchEvent("drop", { dataTransfer });
  await expect(app.title).toHaveText("homes");
  await expect(app.cell("size for A")).toContainText("60");
  await app.button("Check or change how it was read").click();
  await page.getByRole("radio", { name: "Rows" }).check();
  await expect(app.cell("A for size")).toContainText("60");
  expect(await app.values()).toEqual(["1,5 2", "60 ?", "3 4"]);
});

test("a file past a limit is refused, and the table is untouched", async ({ app, page }) => {
  const before = await app.values();
  await app.tab("Past cases");
  await page.locator(".drop input").setInputFiles(csv("huge.csv", "1,2\n".repeat(5_000_001)));
  await expect(page.locator(".drop")).toContainText("huge.csv: This is over 20 MB");
  await page.locator(".drop input").setInputFiles(csv("long.csv", `a,b\n${"1,2\n".repeat(100_001)}`));
  await expect(page.locator(".computed")).toContainText("long.csv: This has more than 100,000 rows");
  expect(await app.values()).toEqual(before);
});

test("a learned model sharpens the unknowns, and is saved without the cases", async ({ app, page }) => {
  await app.paste("x\ta\tb\nP\t\t41\nQ\t20\t");
  await learn(app, pastCases(100_000));
  await expect(app.answer).toContainText("picks the better 100% of the time", { timeout: 30_000 });
  await app.button("Use in my table").click();
  await expect(app.cell("a for P").locator(".forecast")).toHaveText(/^(39\.9|40)\d* ±\s0\.8\d$/);
  await expect(app.headline).toHaveText("Choose P.");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("case 1");
  await page.reload();
  await expect(app.cell("b for Q").locator(".forecast")).toHaveText(/^(20\.9|21)[.\d]* ±/);
});

test("options are picked from the file, and Undo brings the table back", async ({ app, page }) => {
  await learn(app, pastCases(200));
  await app.button("Pick options from this file").click();
  await page.getByRole("checkbox", { name: "case 4", exact: true }).check();
  await app.set("Search by name", "CASE 199");
  await page.getByRole("checkbox", { name: "case 199" }).check();
  await app.button("Compare these").click();
  await expect(app.headline).toHaveText("case 199 is best on your cues.");
  expect(await app.values()).toEqual(["4 5", "49 50"]);
  await app.button("Undo").click();
  await expect(app.title).toHaveText("Choosing a flat");
});

test("a race can be cancelled, run again and exported", async ({ app, page }) => {
  await learn(app, pastCases(200));
  await app.button("Is the advice any good?").click();
  await page.getByRole("group", { name: "Options in a task" }).getByRole("radio", { name: "5" }).check();
  await app.button("Start the race").click();
  await app.button("Cancel").click();
  await expect(page.getByRole("alert").filter({ hasText: "Stopped" })).toBeVisible();
  await app.button("Try again").click();
  await expect(page.getByRole("img", { name: /^The advice beats random looks/ })).toBeVisible({ timeout: 50_000 });
  await app.button("Share").click();
  await page.getByRole("radio", { name: "Export" }).check();
  const { bytes } = await downloaded(page, app.button(/^CSV.*Accuracy against cost/));
  expect(bytes.toString()).toMatch(
    /^\ufeffSeries,Mean cost of the looks,Chose the best,Standard error\r\nThe advice,0,0\.\d+,/,
  );
});

test("a smallest change is tried, kept and made the table, which leaves the earlier one to go back to", async ({
  app,
  page,
}) => {
  const leader = app.scope.locator(".grid .leader");
  await app.tab("What if");
  await app.button(/^Rent for Flat C 1010/).click();
  await expect(page.locator(".outcomes tbody tr").last().locator("strong")).toHaveCount(1);
  await expect(leader).toHaveText("Flat A");
  await app.button("Save as a what-if").click();
  await page.reload();
  await app.tab("What if", /^Make it the table/);
  await expect(leader).toHaveText("Flat C");
  await app.button("What differs").click();
  await expect(page.locator(".differences tbody tr")).toHaveText(/Rent for Flat C1010\d+/);
  await app.button(/^Make it the table: Before/).click();
  await expect(app.cell("Rent for Flat C")).toContainText("1010");
});

test("one click saves a what-if that is still being typed, and an option that is out stays so while one is tried", async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site}#example=suppliers`);
  await app.tab("What if");
  await app.select("Cue", "Unit price");
  for (const text of ["=50*0.9", "41"]) {
    await app.field("New value").fill(text);
    await app.button("Save as a what-if").click();
  }
  await expect(page.locator(".outcomes thead th")).toHaveText(["Option", "As it is", /^Unit .* 45/, /^Unit .* 41/]);
  await expect(app.slider("Drag it")).toBeEnabled();
  await app.slider("Drag it").press("Home");
  await expect(
    page
      .locator(".outcomes")
      .getByRole("row", { name: /^Supplier C/ })
      .locator("td"),
  ).toHaveText(Array(4).fill("Out"));
});

test("a merge waits until it is told whose value to keep", async ({ app }) => {
  await app.enter("Rent for Flat A", "777");
  await app.button("Share").click();
  const link = await app.field("Link").inputValue();
  await app.press("Escape");
  await app.enter("Rent for Flat A", "800");
  await app.enter("Rent for Flat B", "950");
  await app.paste(link);
  await expect(app.button("Merge")).toBeDisabled();
  await app.scope.getByRole("radio", { name: "Mine", exact: true }).check();
  await app.scope.getByRole("radio", { name: "Theirs: 777" }).check();
  await app.button("Merge").click();
  await expect(app.cell("Rent for Flat A").locator(".value")).toHaveText("777");
  await expect(app.cell("Rent for Flat B").locator(".value")).toHaveText("950");
});

test("a value is dragged with the chances following, and the table stays as it is", async ({ app, page }) => {
  const [values, chances] = [await app.values(), page.locator(".outcomes tbody tr").nth(1).locator(".chance")];
  await app.tab("What if");
  await expect(app.slider("Drag it")).toBeEnabled();
  await app.slider("Drag it").press("Home");
  await expect(chances.last().locator("strong")).toBeVisible();
  await app.slider("Drag it").press("End");
  await expect(chances.last().locator("strong")).toHaveCount(0);
  expect(await app.values()).toEqual(values);
  await expect(app.button("Undo")).toBeDisabled();
});

test("a plan is followed step by step, and says whether it is exact", async ({ app, page, site }) => {
  const cues = [4, 1].map((weight, cue) => ({ name: `c${cue}`, weight, labels: ["No", "Yes"] }));
  await page.goto(
    site +
      fragmentOf(
        {},
        {
          scenario: {
            options: ["A", "B"],
            cues,
            values: [
              [null, null],
              [null, null],
            ],
            noise: 0,
          },
        },
      ),
  );
  await app.tab("To find out", "Plan what to find out");
  // By hand: the heavy cue settles half of the tables, and one more look is right in ¾ of the rest.
  await expect(app.answer).toHaveText(
    "With 3 to spend, this plan raises your chance of choosing the best from 50% to 88%, and costs 2.5 on average.",
  );
  await expect(page.locator(".computed")).toContainText("This plan is exact");
  await app.button("And then? Yes").click();
  await expect(page.locator(".branches li").last()).toHaveText("If Yes (50%): Stop, and choose A (88%).");
  await app.example("flats");
  await expect(page.locator(".computed")).toContainText("This plan is greedy");
});

test("validities and reading errors move the chances as worked by hand", async ({ app, page, site }) => {
  const cues = [{ name: "size", prior: { kind: "normal", mean: 0, sd: 1 } }];
  await page.goto(site + fragmentOf({}, { scenario: { options: ["A", "B"], cues, values: [[1], [-1]], noise: 0 } }));
  await app.tab("Strategies", "Use validities in place of weights");
  await app.set("size, % validity", "0,8");
  await expect(page.getByText("Enter a percentage, such as 80.")).toBeVisible();
  await app.set("size, % validity", "80%");
  await expect(app.answer).toHaveText("By validities, A leads with 80%.");
  await app.tab("What matters");
  await app.button(/Settings.*size/).click();
  await app.set("Reading error", "1");
  // Each reading counts for half and leaves a variance of ½, so A leads by 1 sd.
  await expect(app.chances.first()).toHaveText("84%");
});

for (const [name, setting] of [
  ["a desk", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(`on ${name}`, () => {
    test.use(setting);
    test("every tool is accessible and fits", async ({ app }) => {
      await app.tab("What if", "Pin the whole table", "What differs", /^Rent for all/, "Save as a what-if");
      await app.openFolds();
      await app.expectAccessibleAndFitting();
      await app.tab("To find out", "Plan what to find out", "The steps as a list");
      await app.expectAccessibleAndFitting();
      await app.tab("Past cases", "Try made-up cases");
      await app.select("Outcome", "Happiness");
      for (const name of ["Use in my table", "Pick options from this file", "Is the advice any good?"])
        await app.button(name).click();
      await app.expectAccessibleAndFitting();
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cap that is set under What matters rules an option out, and survives a reload", async ({ app, page }) => {
    await app.paste("Printers\n\nModel\tPrice\tSpeed\nA\t£390\t30\nB\t£300\t\nC\t£700\t45");
    await app.button("Done").click();
    await expect(app.title).toHaveText("Printers");
    await app.tab("What matters");
    await app.field("Must be at most for Price").fill("500");
    await app.press("Enter");
    await expect(app.chances.last()).toHaveText("Out");
    await app.expectAccessibleAndFitting();
    await page.reload();
    await app.tab("Record");
    await expect(app.scope.locator(".record")).toContainText("C: Price is £700, but must be at most £500.");
  });
});
