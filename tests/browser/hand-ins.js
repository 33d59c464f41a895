// What the tests of a class share: a student's phone, the projector's screens and the CSV files.

import { App, downloaded, expect, PHONE } from "./app.js";

export async function phone(browser, link) {
  const student = new App(await (await browser.newContext(PHONE)).newPage());
  await student.page.goto(link);
  return student;
}

export async function uncover(student, cell) {
  await student.cell(cell).tap();
  await student.button("Uncover for 1").tap();
  await expect(student.cell(cell)).not.toContainText("?");
  for (const done of await student.button("Done").all()) await done.tap();
}

export async function choose(student, option) {
  await student.button(option).click();
  await student.button(`Choose ${option}`).click();
  await expect(student.answer).toContainText(`You chose ${option}`);
}

export async function handIn(student, name) {
  await student.button("Hand in").click();
  await student.set("Your name or number (optional)", name);
  return student.field("Hand-in code").inputValue();
}

/** Steps from the present screen to the last as a clicker does, and gives the finding of each. */
export async function findings(app) {
  const [list, found] = [app.scope.getByRole("combobox", { name: "Screen" }), []];
  const count = await list.locator("option").count();
  for (let screen = Number(await list.inputValue()); screen < count; screen++) {
    await expect(list).toHaveValue(String(screen));
    await app.settled();
    found.push(await app.answer.textContent());
    await app.press("PageDown");
  }
  return found;
}

/** Of each row of the file that this button saves, the named columns. No cell may hold a comma. */
export async function columnsOf(app, button, names) {
  const { bytes } = await downloaded(app.page, app.button(button));
  const [header, ...rows] = bytes
    .toString()
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  expect(header).toEqual(expect.arrayContaining(names));
  return rows.map((row) => names.map((name) => row[header.indexOf(name)]).join(" | "));
}
