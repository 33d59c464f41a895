// Where a widget's language comes from, and the main job, an exercise and the course in German and in Chinese.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES } from "../../scripts/lib/messages.js";
import { App, downloaded, expect, fragmentOf, PHONE } from "./app.js";
import { test, upload } from "./course.js";
import { CourseSystem } from "./course-system.js";

/** Gives a message, such as `common/undo`, from the language's own files. */
function wordsIn(code) {
  const folder = new URL(`../../locales/${code}/`, import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ftl"));
  return (name, values) => {
    const [file, key] = name.split("/");
    expect(files).toContain(`${file}.ftl`);
    const bundle = new FluentBundle(code, { useIsolating: false });
    bundle.addResource(new FluentResource(readFileSync(new URL(`${file}.ftl`, folder), "utf8")));
    return bundle.formatPattern(bundle.getMessage(key).value, values).replaceAll("**", "");
  };
}

const spoken = (app) => app.scope.locator("[lang]:has(> .app)").first();
const switchTo = (app, label) => app.scope.locator(".foot select").selectOption({ label });

test.describe("with a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("a link comes before the browser, and the switch before both, without losing the work", async ({
    app,
    page,
    site,
    context,
  }) => {
    await expect(spoken(app)).toHaveAttribute("lang", "fr");
    await expect(app.scope.locator(".translated")).toContainText(wordsIn("fr")("language/model-translated"));
    await app.go("#example=flats&lang=en", "Choosing a flat");
    await app.enter("Rent for Flat A", "777.5");
    await app.go("#bayes", "Bayes’ rule");
    await page.goBack();
    await expect(app.title).toHaveText("Choosing a flat");
    await switchTo(app, "Deutsch");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await page.reload();
    await expect(app.button(wordsIn("de")("common/share"))).toBeVisible();
    await expect(app.scope.locator(".grid .value").first()).toContainText("777,5");

    const other = await context.newPage();
    await other.goto(site);
    await expect(spoken(new App(other))).toHaveAttribute("lang", "de");
  });

  test("a language that cannot be fetched leaves the widget as it was", async ({ page, course }) => {
    await page.goto(
      course(`<!doctype html><html lang="en"><script src="nextcue/embed.js"></script><next-cue></next-cue>`),
    );
    const app = new App(page);
    await app.headline.waitFor();
    await page.route("**/words-de.*", (route) => route.abort());
    await switchTo(app, "Deutsch");
    await expect(app.scope.locator(".problem")).toContainText("could not be fetched");
    await expect(app.scope.locator(".foot select")).toHaveValue("0");
    await page.unrouteAll();
    await switchTo(app, "Deutsch");
    await expect(spoken(app)).toHaveAttribute("lang", "de");
  });

  test("widgets follow their host or their own attribute, and differ on one page", async ({ page, course }) => {
    const widgets = `<next-cue></next-cue><next-cue lang="zh-CN"></next-cue><div lang="nl"><next-cue></next-cue></div>`;
    await page.goto(course(`<!doctype html><html lang="de-AT"><script src="nextcue/embed.js"></script>${widgets}`));
    const apps = [0, 1, 2].map((place) => new App(page, page.locator("next-cue").nth(place)));
    for (const [place, code] of ["de", "zh", "fr"].entries()) {
      await apps[place].button(wordsIn(code)("common/help")).click();
      await expect(apps[place].dialog).toContainText(wordsIn(code)("glossary/cue-name"));
      await apps[place].press("Escape");
    }
    await page
      .locator("next-cue")
      .nth(1)
      .evaluate((element) => element.setAttribute("lang", "es"));
    await expect(apps[1].button(wordsIn("es")("common/share"))).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "de-AT");
  });
});

// Made up. The second is cheaper, and only its size is unknown.
const OWN_TABLES = {
  de: ["Wohnung\tMiete (€)\tFläche (m²)\nAltbau\t900,50\t61\nNeubau\t880\t?\nHof\t1.200\t48", "Neubau", "Fläche"],
  zh: ["方案\t价格 (元)\t面积 (m²)\n东湖\t900.5\t61\n西山\t880\t?\n南城\t1200\t48", "西山", "面积"],
};

for (const [code, [table, option, cue]] of Object.entries(OWN_TABLES)) {
  test.describe(`in ${code}`, () => {
    test.use({ ...PHONE, locale: code, reducedMotion: "reduce", serviceWorkers: "block" });
    const say = (name, values) => wordsIn(code)(name, values);

    test("a pasted table is advised on and answered, with only this language fetched", async ({ app, page }) => {
      await app.paste(table);
      await app.scope
        .locator(".advice")
        .getByRole("button", { name: say("table-settings/directions-higher") })
        .click();
      await expect(app.headline).toContainText(option);
      await expect(app.headline).toContainText(cue);
      await app.answerStep("75");
      await expect(app.scope.locator(".grid .leader")).toHaveText(option);
      await expect(app.scope.locator(".advice")).not.toContainText(/\b(the|is|for|you)\b/i);
      await app.expectAccessibleAndFitting();
      const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const words = fetched.flatMap((address) => /words-(.*)\.json/.exec(address)?.[1] ?? []);
      expect(words).toContain(`${code}.main`);
      expect(words.filter((name) => !name.startsWith(`${code}.`) || name.endsWith("bayes"))).toEqual([]);
    });

    test("an exercise is handed in, and an English lecturer collects it", async ({ app, browser, site }) => {
      const flat = say("examples/flat-b-e935");
      await app.go("#example=two-phone-calls", say("examples/two-phone-calls-d52c"));
      await app.button(flat).click();
      await app.button(say("table-exercise/choose-option", { option: flat })).click();
      await app.button(say("classroom/hand-in")).click();
      await app.expectAccessibleAndFitting();
      const handIn = await app.field(say("classroom/code")).inputValue();

      const context = await browser.newContext({ locale: "en-GB" });
      const lecturer = new App(await context.newPage());
      await lecturer.page.goto(`${site}#class`);
      await lecturer.field("Codes or links").focus();
      await lecturer.paste(handIn);
      await expect(lecturer.scope.locator(".page").first()).toContainText("1 student has handed in");
      await context.close();
    });

    test("the course runs to its end, with its keys", async ({ app }) => {
      test.slow();
      const steps = JSON.parse(readFileSync(new URL("../../www/course.json", import.meta.url), "utf8"));
      await app.button(say("common/invitation")).click();
      for (const [index, { question }] of steps.entries()) {
        await app.scope.locator(".checking").getByRole("radio").nth(question.right).check();
        await app.scope.locator(".checking button.primary").click();
        await expect(app.scope.locator(".lesson")).not.toContainText(/\b(the|and|you)\b(?!-)/);
        await app.button(say(index < steps.length - 1 ? "lesson/next" : "lesson/finish")).click();
      }
      await expect(app.answer).toHaveText(/12\D+12/);
    });
  });
}

test("Chinese has a space beside a Latin name, and none beside a Chinese one", async ({ app }) => {
  for (const [option, cue, headline] of [
    ["西山", "面积", "下一步，查明西山的面积。"],
    ["Dell", "RAM", "下一步，查明 Dell 的 RAM。"],
  ]) {
    const scenario = { options: ["东湖", option], cues: [{ name: cue }], values: [[10], [null]] };
    await app.go(`${fragmentOf({ title: option }, { scenario })}&lang=zh`, option);
    await expect(app.headline).toHaveText(headline);
  }
});

test("the one HTML file and the SCORM package work offline in each language", async ({
  app,
  page,
  context,
  course,
}, testInfo) => {
  test.slow();
  const speakEach = async (widget) => {
    for (const [index, code] of [...LANGUAGES.entries()].reverse()) {
      await widget.scope.locator(".foot select").selectOption({ index });
      await widget.button(wordsIn(code)("common/help")).click();
      await expect(widget.dialog).toContainText(wordsIn(code)("glossary/cue-name"));
      await widget.press("Escape");
    }
  };
  await app.button("Share").click();
  await app.dialog.getByRole("radio", { name: "Embed" }).check();
  const file = testInfo.outputPath("nextcue.html");
  writeFileSync(file, (await downloaded(page, app.button("Download the HTML file"))).bytes);
  await app.press("Escape");
  await app.open({ page: "table" });
  await app.button("Share").click();
  await app.dialog.getByRole("radio", { name: "Lesson" }).check();
  await app.button("Make this an exercise").click();
  const student = await new CourseSystem(page, course, await upload(app, course)).launch("offline");
  await context.setOffline(true);
  await speakEach(student);
  await page.goto(pathToFileURL(file).href);
  await speakEach(app);
});
