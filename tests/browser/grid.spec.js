// The grid as a spreadsheet.

import { expect, test } from "./app.js";

const FLATS = ["820 35 ? Medium", "900 ? 61 ?", "1010 20 ? Light"];

test("typing replaces, Tab moves on, Escape cancels, and undo and redo retrace it", async ({ app }) => {
  await app.cell("Rent for Flat A").click();
  await app.press("7", "0", "0", "Tab", "4", "ArrowRight", "9", "Escape");
  expect((await app.values())[0]).toBe("700 4 ? Medium");
  await app.press("Control+z", "Control+z");
  expect(await app.values()).toEqual(FLATS);
  await app.press("Control+y");
  expect((await app.values())[0]).toBe("700 35 ? Medium");
  await expect(app.cell("Size for Flat A")).toBeFocused();
});

test("the grid is one tab stop, and a cell says what it is", async ({ app }) => {
  await app.tabTo(app.cell("Rent for Flat A"));
  await app.press("Tab");
  await expect(app.button("Edit")).toBeFocused();
  await expect(app.cell("Commute for Flat B")).toHaveAccessibleName(/^Commute for Flat B, unknown, suggested next/);
});

test("options and cues can be added, named, moved and removed", async ({ app }) => {
  await app.button("+ Option").click();
  await app.page.keyboard.type("<b>Loft</b>\n");
  await app.press("Alt+ArrowUp");
  await expect(app.scope.getByRole("rowheader")).toHaveText(["Flat A", "Flat B", "<b>Loft</b>", "Flat C"]);
  await app.button("+ Cue").click();
  await app.page.keyboard.type("Lift\nyes\n");
  await app.scope.getByRole("columnheader", { name: "Lift" }).click();
  await app.button("Move left").click();
  await app.scope.getByRole("columnheader", { name: "Rent" }).click();
  await app.button("Remove").click();
  expect((await app.values())[0]).toBe("35 ? Yes Medium");
  await app.hints.getByRole("button", { name: "Undo" }).click();
  expect((await app.values())[0]).toBe("820 35 ? Yes Medium");
});

test("a range is pasted at the cursor, and copied back out", async ({ app }) => {
  await app.cell("Size for Flat C").click();
  await app.paste("50\tHeavy\n55,5\tlight\n");
  await expect.poll(async () => (await app.values()).slice(2)).toEqual(["1010 20 50 Heavy", "? ? 55,5 Light"]);
  await app.cell("Rent for Flat A").click();
  await app.cell("Commute for Flat B").click({ modifiers: ["Shift"] });
  await app.press("Control+c");
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe("820\t35\n900\t");
});

test("a bad cell keeps its text, is marked, and leaves the rest working", async ({ app }) => {
  await app.paste("flat,rent,size\nA,820,50\nB,9o0,70");
  await expect(app.cell("rent for B")).toHaveAccessibleDescription(
    "rent for B reads “9o0”. Enter a number or a range, or leave it blank.",
  );
  await app.preferMore();
  await app.expectPick(0, "B");
  await app.button("Fix it").click();
  await expect(app.field("rent for B")).toHaveValue("9o0");
  await app.page.keyboard.type("900\n");
  await expect(app.hints).not.toContainText("9o0");
});

test("a number that could be read two ways can be switched, pasted or typed", async ({ app }) => {
  await app.enter("Size for Flat A", "1,250");
  await app.button("I meant 1.25").click();
  expect((await app.values())[0]).toBe("820 35 1,25 Medium");

  await app.paste("flat\trent\nA\t1,250\nB\t2,500");
  await app.button("Open as a new table").click();
  expect(await app.values()).toEqual(["1250", "2500"]);
  await app.scope.getByRole("radio", { name: "about 1.3" }).check();
  expect(await app.values()).toEqual(["1,25", "2,5"]);
});

test("on a narrow screen, the question about a pasted table comes into sight", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.enter("Rent for Flat A", "830");
  await app.paste("flat\trent\nA\t700\nB\t800");
  await expect(app.button("Open as a new table")).toBeFocused();
  await expect(app.button("Open as a new table")).toBeInViewport();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("three decimals after a point stay decimals", async ({ app }) => {
    await app.paste("flat,damp\nA,0.250\nB,1.125");
    await expect.poll(() => app.values()).toEqual(["0,25", "1,125"]);
  });
});

test("after a paste, directions are asked for and words wait for their order", async ({ app }) => {
  await app.paste("route;minutes;surface\nA;30;Gravel\nB;20;Tarmac");
  await expect(app.headline).toHaveText("First, what only you know.");
  await expect(app.strategies).toHaveCount(0);
  await app.scope.getByRole("radio", { name: "20" }).check();
  await app.button("Continue").click();
  await expect(app.headline).toHaveText("Put the words of surface in order.");
  await app.scope.locator(".advice").getByRole("button", { name: "Put them in order" }).click();
  await app.button("Move up: Tarmac").click();
  await app.button("This order is right").click();
  await app.dialog.getByRole("group", { name: "Better" }).getByLabel("Tarmac").check();
  await app.dialog.getByRole("button", { name: "Done" }).click();
  await expect(app.headline).toHaveText("B is best on your cues.");
  expect(await app.values()).toEqual(["30 Gravel", "20 Tarmac"]);
});

test("a paste past the limit is refused and changes nothing", async ({ app }) => {
  await app.paste(`x,a\n${"A,1\n".repeat(1001)}`);
  await expect(app.scope.getByRole("alert").filter({ hasText: "more than 1,000 options" })).toBeVisible();
  expect(await app.values()).toEqual(FLATS);
});

test("no key is lost on a slow device", async ({ app, page, context }) => {
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 20 });
  await app.cell("Rent for Flat A").click();
  await Promise.all([..."1.5\n2.5\n3.5\n"].map((key) => page.keyboard.press(key === "\n" ? "Enter" : key)));
  expect((await app.values()).map((row) => row.split(" ")[0])).toEqual(["1.5", "2.5", "3.5"]);
});
