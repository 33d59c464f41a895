// A lecturer's own lesson, from an empty editor to the marks.

import { expect } from "./app.js";
import { test, upload } from "./course.js";
import { CourseSystem } from "./course-system.js";
import { choose, columnsOf, findings, handIn, phone, uncover } from "./hand-ins.js";

// Made up. Birch is best on both cues that weigh most.
const TABLE = "Flat\tRent (€)\tCommute (min)\tArea ↑\nWeight\t3\t2\t1\nAsh\t917\t43\t71\nBirch\t713\t24\t52";
const SECONDS = 600;

async function write(app, fields) {
  for (const [name, text] of Object.entries(fields)) {
    await app.field(name).fill(text);
    await app.field(name).blur();
  }
}

async function addStep(app, title, part) {
  await app.button("+ Add a step").click();
  await write(app, { "Step title": title });
  await app.button(part).click();
}

async function writeLesson(app) {
  await app.go("#lesson", "My lesson");
  await write(app, { "Lesson title": "Week <3>", "Step title": "Search", Text: "Both are **made up**. <b>Go</b>" });
  await app.button("+ Table to search").click();
  await app.scope.locator(".own-page .page:not([inert]) .grid").waitFor();
  await app.paste(TABLE);
  await app.button("Done").click();
  await expect(app.scope.locator(".key-line")).toContainText("Choosing Birch earns the mark");
  await write(app, { "Time limit, in seconds": String(SECONDS) });

  await addStep(app, "Cabs", "+ Page");
  await app.select("Page", "Bayes’ rule");
  await expect(app.scope.locator(".own-page")).toContainText("cab");

  await addStep(app, "Cue", "+ Question");
  await write(app, { Question: "Which cue weighed most?", "Answer 1": "Area", "Answer 2": "Rent" });

  await addStep(app, "Count", "+ Question");
  await app.scope.getByRole("radio", { name: "Number" }).check();
  await write(app, { Question: "How many in 100?", "Right number": "41.4", "Give or take": "2" });
  await write(app, { "Explanation, shown after the answer (optional)": "Twelve of 29." });

  await addStep(app, "Say", "+ Question");
  await app.scope.getByRole("radio", { name: "Free text" }).check();
  await write(app, { Question: "What surprised you?" });
}

async function startSearch(student) {
  await expect(student.scope.locator(".lesson-text")).toHaveText("Both are made up. <b>Go</b>");
  await expect(student.scope.locator(".grid")).toHaveCount(0);
  await student.button("Start the clock").click();
  await student.scope.locator(".grid").waitFor();
  expect(await student.scope.locator(".app").innerText()).not.toMatch(/917|713/);
}

async function answerTheRest(student, [guess, cue, count, words]) {
  const next = () => student.button("Next step").click();
  await next();
  await student.scope.locator(".guess input").fill(guess);
  await student.button("Show the answer").click();
  await expect(student.field("Cabs that are blue, %")).toBeEnabled();
  await next();
  await student.scope.getByRole("radio", { name: cue }).check();
  await student.button("Check my answer").click();
  await next();
  await student.field("How many in 100?").fill(count);
  await expect(student.scope.locator(".app")).not.toContainText("Twelve of 29.");
  await student.button("Check my answer").click();
  await expect(student.scope.locator(".check-result")).toContainText("Twelve of 29.");
  await next();
  await student.field("What surprised you?").fill(words);
  await student.button("Give my answer").click();
  await student.button("See how you did").click();
}

// The search and the two questions with keys are a point each.
const ALL_RIGHT = ["80", "Rent", "43", "=1+1 <i>nothing</i>"];
const ONE_RIGHT = ["60", "Rent", "44", "The rent"];
const NONE_RIGHT = ["10", "Area", "80", "The clock"];

test("a lesson of five steps is written, done on three phones and in a course system, and marked alike everywhere", async ({
  app,
  page,
  browser,
  course,
}) => {
  test.setTimeout(240_000);
  await writeLesson(app);
  await page.reload();
  await app.button("Give it out").click();
  await expect(app.scope.locator(".flaws li")).toHaveText([/3\. Cue.*Mark its right answer/]);
  await app.scope.locator(".flaws").getByRole("button").click();
  await app.scope.getByRole("radio", { name: "Answer 2 is right" }).check();
  await app.expectAccessibleAndFitting();
  await app.button("Preview").click();
  await expect(app.scope.locator(".question")).toHaveText("Step 3 of 5: Cue");
  await app.button("End the preview").click();
  await app.button("Give it out").click();
  const link = await app.field("Link for the class").inputValue();
  const system = new CourseSystem(await page.context().newPage(), course, await upload(app, course));

  const first = await phone(browser, link);
  await startSearch(first);
  await uncover(first, "Rent for Birch");
  await first.expectAccessibleAndFitting();
  await choose(first, "Birch");
  await answerTheRest(first, ALL_RIGHT);
  await expect(first.answer).toHaveText("You got 3 of 3 points.");
  await first.expectAccessibleAndFitting();

  // A reload neither stops the clock nor gives a look back.
  const second = await phone(browser, link);
  await startSearch(second);
  await uncover(second, "Rent for Birch");
  await second.page.clock.setSystemTime(Date.now() + 310_000);
  await second.page.reload();
  await expect(second.scope.getByRole("timer")).toContainText(/4:\d\d/);
  await expect(second.scope.locator(".lesson-facts")).toContainText("Budget: 2 of 3 left.");
  await choose(second, "Ash");
  await answerTheRest(second, ONE_RIGHT);

  const third = await phone(browser, link);
  await startSearch(third);
  await third.page.clock.setSystemTime(Date.now() + 1000 * SECONDS);
  await expect(third.scope.locator(".late")).toContainText("Time ran out.");
  await expect(third.button("Birch")).toHaveCount(0);
  await answerTheRest(third, NONE_RIGHT);

  const codes = [];
  for (const [seat, student] of [first, second, third].entries()) {
    codes.push(await handIn(student, `Seat ${seat + 1}`));
    await student.page.context().close();
  }
  await page.bringToFront();
  await app.field("Codes or links").focus();
  await app.paste(codes.join("\n"));
  await app.answer.waitFor();
  await app.expectAccessibleAndFitting();
  expect(await findings(app)).toEqual([
    "1 of 3 ran out of time.",
    "2 of 2 looked first at Rent for Birch.",
    "Ash and Birch were each chosen by 1 of 2.",
    "On the full table, Birch is best. 1 of 2 chose a best option.",
    expect.stringContaining("rules of thumb"),
    "The median of 3 answers is 60.",
    // 0.12 / (0.12 + 0.17)
    expect.stringContaining("The answer is 41.4."),
    "2 of 3 answered “Rent”.",
    "The right answer is “Rent”. 2 of 3 had it right.",
    "The median of 3 answers is 44.",
    "The right answer is 41.4, give or take 2. 1 of 3 had it right.",
    "3 students answered in words.",
    "Of the class’s answers, 44% are right. The hardest steps were “1. Search” and “4. Count”.",
  ]);
  await app.press("PageUp");
  await expect(app.scope.locator(".free-answers li")).toHaveText([ALL_RIGHT[3], ONE_RIGHT[3], NONE_RIGHT[3]]);
  const columns = ["student", "mark", "choice_1", "timed_out_1", "answer_1_2", "reply_3", "right_4", "reply_5"];
  expect(await columnsOf(app, "CSV: students and marks", columns)).toEqual([
    "Seat 1 | 100 | Birch | 0 | 80 | Rent | 1 | '=1+1 <i>nothing</i>",
    "Seat 2 | 33.33 | Ash | 0 | 60 | Rent | 0 | The rent",
    "Seat 3 | 0 |  | 1 | 10 | Area | 0 | The clock",
  ]);

  await app.button("The lesson’s link and QR code").click();
  await app.button("Edit this lesson").click();
  const notice = app.scope.getByText("You have changed this lesson since it had hand-ins.");
  await expect(app.field("Text")).toHaveValue(/made up/);
  await expect(notice).toHaveCount(0);
  await write(app, { Text: "Another text." });
  await expect(notice).toBeVisible();

  // The second student's answers, with a change of device while the clock runs.
  await startSearch(await system.launch("second"));
  await system.forgetDevice();
  const student = await system.launch("second");
  await expect(student.title).toHaveText("Week <3>");
  await expect(student.scope.getByRole("timer")).toBeVisible();
  await choose(student, "Ash");
  await answerTheRest(student, ONE_RIGHT);
  expect(await system.grades("second")).toEqual([33]);
});

test("a ready lesson is adapted as a lesson of its own", async ({ app }) => {
  await app.go("#class", "Class results");
  await app.button("Adapt: Two phone calls").click();
  await app.button("+ Question").click();
  await app.scope.getByRole("radio", { name: "Free text" }).check();
  await write(app, { Question: "Why that flat?" });
  await app.button("Give it out").click();
  await app.page.goto(await app.field("Link for the class").inputValue());
  await choose(app, "Flat B");
  await expect(app.field("Why that flat?")).toBeEditable();
});

test("the timed task takes a lecturer's own story, and the naval picture draws only what is known", async ({ app }) => {
  await app.go("#example=practice-naval", "Take part: naval defence");
  await app.button("Start").click();
  const unknown = await app.scope.locator(".pair td", { hasText: "?" }).count();
  const named = (await app.scope.locator(".contacts").textContent()).match(/\?/g) ?? [];
  expect([unknown > 0, named.length]).toEqual([true, unknown]);

  await app.example("practice-flats");
  await app.scope.getByRole("radio", { name: "Your own" }).check();
  await write(app, { Question: "Which van?", "First option": "<Elm>", "Cue 1, with weight 4": "Load" });
  for (const name of ["Flats", "Your own"]) await app.scope.getByRole("radio", { name }).check();
  await app.expectAccessibleAndFitting();
  await app.button("Start").click();
  await expect(app.scope.locator(".question")).toHaveText("Which van?");
  await expect(app.scope.locator(".pair tbody th").first()).toContainText("Load");
  await expect(app.button("<Elm>")).toBeVisible();
});
