// What the cue table shows without scrolling, and the two jobs that it is for, by keyboard alone. All data are made up.

import { expect, printed, test } from "./app.js";
import { CARRIERS, VENDORS } from "./studies.js";

/** Whether an element lies in the viewport, with nothing drawn over its middle. */
const isInSight = (element) => {
  const { x, y, width, height, bottom, right } = element.getBoundingClientRect();
  const top = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
  return y >= 0 && bottom <= innerHeight && right <= innerWidth && element.contains(top);
};

async function expectInSight(locator, count) {
  await expect(locator).toHaveCount(count);
  for (const element of await locator.all())
    expect(await element.evaluate(isInSight), await element.innerText()).toBe(true);
}

/** Someone who uses no mouse. A press is one control used, and a card is one step of the advice. */
class Operator {
  presses = 0;
  cards = 0;
  questions = 0;

  constructor(app) {
    this.app = app;
  }

  /** Moves the focus by Tab, or by Shift and Tab if the control comes earlier. */
  async reach(control) {
    await control.waitFor();
    const way = (element) => {
      const focused = element.getRootNode().activeElement;
      if (focused === element) return null;
      return focused && element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab"
        : "Tab";
    };
    for (let key = await control.evaluate(way), tabs = 0; key; key = await control.evaluate(way)) {
      expect(tabs++, `Tab reaches ${control}`).toBeLessThan(150);
      await this.app.press(key);
    }
    this.presses++;
  }

  async press(button) {
    await this.reach(typeof button === "string" ? this.app.button(button) : button);
    await this.app.press("Enter");
  }

  async type(field, text) {
    await this.reach(field);
    await this.app.press("Control+a");
    await this.app.page.keyboard.type(text);
  }

  async pick(name, label) {
    const list = this.app.scope.getByRole("combobox", { name, exact: true });
    await this.reach(list);
    const moves = await list.evaluate(
      (own, label) => [...own.options].findIndex(({ text }) => text === label) - own.selectedIndex,
      label,
    );
    for (let move = 0; move < Math.abs(moves); move++) await this.app.press(moves > 0 ? "ArrowDown" : "ArrowUp");
  }

  async paste(text) {
    await this.app.paste(text);
    this.presses++;
  }

  /** Answers each card truly, as someone to whom a unit of each cue has this worth in euros, until it is time to choose. */
  async follow(study, worths) {
    const { app } = this;
    const banner = app.scope.locator(".advice");
    for (await app.settled(); await app.scope.locator(".advice.look").count(); await app.settled()) {
      const subject = await app.headline.locator("strong").textContent();
      const value = study.truth[subject];
      if (await app.button("Just add the two up").count()) await this.press("Just add the two up");
      else if (value === "Yes" || value === "No")
        await this.press(banner.getByRole("button", { name: value, exact: true }));
      else {
        const cue = Object.keys(worths).find((name) => subject.endsWith(` ${name}`) || subject.startsWith(`${name}:`));
        const amount = () => Math.round(worths[cue] * (Number.parseFloat(subject.replace(/^[$£]/, "")) || 1));
        await this.type(banner.locator("input[type=text]"), `${value ?? amount()}\n`);
      }
      this.questions += value === undefined;
      expect(++this.cards, subject).toBeLessThan(80);
    }
  }

  async sendFirstCard(fields) {
    for (const [name, text] of Object.entries(fields)) await this.type(this.app.field(name), text);
    // Of each cue whose direction is open, more is better.
    for (const group of await this.app.scope.locator(".first-card > .fields .choice").all()) {
      await this.reach(group.getByRole("radio").first());
      await this.app.press("Space");
    }
    await this.press("Continue");
    this.cards++;
  }
}

/** The options from the one that is worth most, by the worths of a unit, less its cost. */
function byHand(study, worths, costs) {
  const number = (text) => ({ Yes: 1, No: 0 })[text] ?? Number(text);
  const sum = (option, rates) =>
    Object.entries(rates).reduce((all, [cue, rate]) => all + rate * number(study.truth[`${cue} for ${option}`]), 0);
  const signed = Object.fromEntries(
    Object.entries(worths).map(([cue, worth]) => [cue, study.lessIsBetter.includes(cue) ? -worth : worth]),
  );
  const ranked = study.options.map((name) => ({
    name,
    cost: sum(name, costs),
    worth: sum(name, signed) - sum(name, costs),
  }));
  return ranked.sort((a, b) => b.worth - a.worth);
}

const VENDOR_CARD = { "Years to count the costs over": "3", "1 $ in €": "0.9" };

test("8 × 20 shows its next step, every name and every result at 1280 × 720, wherever the cues are scrolled to", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.paste(VENDORS.text);
  await new Operator(app).sendFirstCard(VENDOR_CARD);
  await app.settled();
  for (const left of [0, 5000]) {
    await app.scope.locator(".grid-frame").evaluate((frame, left) => frame.scrollTo({ left }), left);
    await expectInSight(app.headline, 1);
    for (const part of [".grid .option", "tbody .worth", "tbody .odds"])
      await expectInSight(app.scope.locator(part), 8);
  }
});

test.describe("at 390 × 740", () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true });

  test("the supplier example shows its next step, its table and its chances", async ({ app }) => {
    await app.go("#example=suppliers", "Choosing a supplier");
    await expectInSight(app.headline, 1);
    await expectInSight(app.scope.locator(".grid td"), 16);
    await expectInSight(app.chances, 4);
  });
});

test("a group folds to its sum, the grid turns and sorts, and Undo takes the last two back", async ({ app }) => {
  await app.paste("Van\tPrice (€)\tFee (€)\tRange (km)\nWide\t900\t100\t300\nCheap\t700\t50\t350\nOld\t950\t?\t200");
  await app.scope.locator(".band button").click();
  await expect(app.scope.locator(".grid tbody tr").first()).toContainText(/^Wide1000300/);
  await app.select("Sort by", "Range");
  await app.button("Turn").click();
  expect((await app.values()).at(-1)).toBe("350 300 200");
  await app.press("Control+z", "Control+z");
  await expect(app.scope.getByRole("rowheader")).toHaveText(["Wide", "Cheap", "Old"]);
});

test("the list to send is copied, and its answers are entered together", async ({ app, page }) => {
  await app.tab("To find out", "Copy: Flat B");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "Flat B\n- Commute (min):\n- Traffic (Light / Medium / Heavy):\n",
  );
  await app.button("Enter answers: Flat B").click();
  await app.set("Commute for Flat B, min", "=45/3");
  await app.select("Traffic for Flat B", "Light");
  await app.button("Done").click();
  expect((await app.values())[1]).toBe("900 15 61 Light");
  await expect(app.button("Copy: Flat B")).toHaveCount(0);
});

test("the best 3 of 9, week after week: the second takes no settings, and shows fuel up 20% beside a fallen quote", async ({
  app,
}) => {
  test.slow();
  const [worths, costs] = [
    { "Transit time": 60, "On time": 25 },
    { Quote: 1, "Fuel cost": 1 },
  ];
  const chosen = async () => (await app.scope.locator(".grid .leader").allTextContents()).sort();
  const bestThree = (week) =>
    byHand(week, worths, costs)
      .slice(0, 3)
      .map(({ name }) => name)
      .sort();
  const first = new Operator(app);
  await first.paste(CARRIERS[0].text);
  await first.pick("How many to choose", "Choose the best 3");
  await first.follow(CARRIERS[0], worths);
  expect(await chosen()).toEqual(bestThree(CARRIERS[0]));

  const second = new Operator(app);
  await second.paste(CARRIERS[1].text);
  await second.press("Start a new round");
  await expect(app.hints).toContainText("This is round 2");
  await expect(app.scope.locator(".grid .band")).toContainText(["Total cost"]);
  await second.follow(CARRIERS[1], worths);
  expect(await chosen()).toEqual(bestThree(CARRIERS[1]));
  const untilChosen = second.presses;
  await second.press("What if");
  await second.pick("Try changing", "A cue, by %");
  await second.pick("Cue", "Fuel cost");
  await second.type(app.field("Change in %"), "20");
  await second.press("Save as a what-if");
  await second.pick("Try changing", "One value");
  await second.pick("Option", "Iris");
  await second.pick("Cue", "Quote");
  await second.type(app.field("New value"), "600");
  await second.press("Save as a what-if");
  const outcomes = app.scope.locator(".outcomes");
  await expect(outcomes.locator("thead th")).toHaveText([
    "Option",
    "As it is",
    "Fuel cost for all +20%",
    /^Quote for Iris \d+ → 600\s€$/,
  ]);
  await expect(outcomes.getByRole("row", { name: /^Iris/ }).locator("td:has(strong)")).toHaveCount(1);
  await app.expectAccessibleAndFitting();
  console.log(
    `Weekly choice: ${first.presses} presses, then ${untilChosen} with ${second.questions} questions, and ${second.presses - untilChosen} for two what-ifs.`,
  );
  expect(untilChosen).toBeLessThanOrEqual(first.presses);
});

test("a vendor study by three people ends on a first page that names the total cost and the dissent", async ({
  app,
  page,
  browser,
}) => {
  test.setTimeout(240_000);
  const costs = { "Setup fee": 1, Licence: 36, Training: 0.9, "Support fee": 2.7 };
  const lead = new Operator(app);
  await lead.paste(VENDORS.text);
  await lead.sendFirstCard(VENDOR_CARD);
  await lead.follow(VENDORS, VENDORS.worths);
  const cards = lead.cards;
  expect(cards).toBeLessThanOrEqual(30);
  await expect(app.headline).toContainText(byHand(VENDORS, VENDORS.worths, costs)[0].name);

  const linkOf = async (person) => {
    await person.press("Share");
    const link = await person.app.field("Link").inputValue();
    await person.app.press("Escape");
    return link;
  };
  const link = await linkOf(lead);
  const scaled = (factor) =>
    Object.fromEntries(Object.entries(VENDORS.worths).map(([cue, worth]) => [cue, worth * factor]));
  for (const [name, worths] of [
    ["Finance", scaled(0.05)],
    ["Support", scaled(2)],
  ]) {
    const context = await browser.newContext();
    const colleague = new Operator(new app.constructor(await context.newPage()));
    await colleague.app.page.goto(link);
    await colleague.app.takesInput();
    await colleague.press("What matters");
    await colleague.press("Add a person");
    await colleague.type(colleague.app.field("Name of the person"), `${name}\n`);
    await colleague.press("What matters");
    await colleague.follow(VENDORS, worths);
    await lead.paste(await linkOf(colleague));
    await context.close();
    await app.expectAccessibleAndFitting();
    await lead.press("Merge");
  }
  await lead.press("Record");
  await lead.type(app.field("Your own words, for the first page"), "We sign in May.\n");
  await app.expectAccessibleAndFitting();
  const choice = /is (\w+)\.$/.exec(await app.scope.locator(".finding").textContent())[1];
  const cost = byHand(VENDORS, VENDORS.worths, costs).find(({ name }) => name === choice).cost;
  const firstPage = await printed(page, 0);
  expect(firstPage.replace(/(\d)\s(\d)/g, "$1$2")).toContain(
    `Total cost over 3 years is ${Math.round(cost)} €, against`,
  );
  for (const text of ["We sign in May.", "Finance would choose", "What could still change it", "would make it"])
    expect(firstPage).toContain(text);
  expect(firstPage).not.toContain("Appendix");
  console.log(`Vendor study: ${cards} cards for the first person, and ${lead.presses} presses of theirs in all.`);
});
