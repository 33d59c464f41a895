// The SCORM 1.2 package, in a stand-in for a course system.

import { seeded } from "../node/mutants.js";
import { expect } from "./app.js";
import { test, upload } from "./course.js";
import { CourseSystem } from "./course-system.js";
import { choose } from "./hand-ins.js";

const STEPS = 5 * Number(process.env.WALK_STEPS ?? 14);
const SEED = Number(process.env.WALK_SEED ?? 1);

async function packageOf(app, course, document) {
  await app.open(document);
  await app.button("Share").click();
  await app.dialog.getByRole("radio", { name: "Lesson" }).check();
  await app.button("Make this an exercise").click();
  return upload(app, course);
}

test("a package's mark arrives after any outage, and no preview or new attempt changes it", async ({
  app,
  page,
  context,
  course,
}) => {
  test.setTimeout(240_000);
  const scenario = { options: ["Low", "High"], cues: [{ name: "size" }], values: [[1], [9]] };
  // Offline, the worker is started from a blob, which Moodle has no policy against.
  const withoutPolicy = (body, { path, headers }) =>
    course(body, { path, headers: { "Content-Type": headers["Content-Type"] } });
  const address = await packageOf(app, withoutPolicy, { page: "table", title: "Q&A <1>", state: { scenario } });
  const system = new CourseSystem(page, course, address);

  let student = await system.launch("offline");
  await context.setOffline(true);
  await choose(student, "High");
  await expect(student.scope.locator(".attempt-end")).toContainText("your mark has not reached the course system");
  expect(await system.grades("offline")).toEqual([]);
  await context.setOffline(false);
  await expect(student.scope.locator(".attempt-end")).toContainText("your mark was sent");
  expect(await system.grades("offline")).toEqual([100]);
  await student.button("Hand in").click();
  expect(await system.responses("offline")).toEqual([await student.field("Hand-in code").inputValue()]);
  expect((await system.tracks("offline"))[0]["cmi.core.session_time"]).toMatch(/^00:0\d:\d\d$/);

  // The next student at this computer starts afresh, and their commit is lost unnoticed.
  student = await system.launch("lost");
  await page.evaluate(() => Object.assign(window, { isServerDown: true }) && null);
  await choose(student, "High");
  await page.evaluate(() => Object.assign(window, { isServerDown: false }) && null);
  await student.button("Try again").click();
  await choose(student, "Low");
  expect(await system.grades("lost")).toEqual([]);
  await system.launch("lost");
  expect(await system.grades("lost")).toEqual([100]);
  await system.forgetDevice();
  student = await system.launch("lost");
  await expect(student.scope.locator(".attempt-end")).toContainText("the course system has your mark");

  await choose(await system.launch("curious", "preview"), "Low");
  await system.leave();
  expect(await system.grades("curious")).toEqual([]);
  await system.launch("curious");
  student = await system.launch("curious", "new attempt");
  await student.button("Try again").click();
  await choose(student, "High");
  expect(await system.grades("curious")).toEqual([0, 0]);

  // A higher mark that a lecturer has given stays.
  await page.evaluate(() => localStorage.setItem("server excused", '[{ "cmi.core.score.raw": "60" }]'));
  await choose(await system.launch("excused"), "Low");
  expect(await system.grades("excused")).toEqual([60]);

  await page.goto(`${address}#class`);
  await expect(app.scope.getByText("no mark is sent")).toBeVisible({ timeout: 30_000 });
  await expect(app.title).toHaveText("Q&A <1>");
});

/** Uses one control that is within reach, by preference of a kind that has not been used. Gives its kind, in English. */
async function useControl({ shadowRoot }, { used, luck }) {
  Object.assign(window, { print() {} });
  const all = (shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll(
    "button, input, select, a, td[tabindex]",
  );
  const controls = [...all].filter(
    (control) =>
      !control.closest("[hidden], .foot select") && !control.matches(":disabled, [aria-disabled=true], [type=file]"),
  );
  const kind = (control) =>
    `${control.localName} ${(control.closest("label") ?? control).textContent.replace(/\d+/g, "").slice(0, 20)}`;
  const fresh = controls.filter((control) => !used.includes(kind(control)));
  const staying = fresh.filter((control) => !control.matches(".closes, .attempt-end .link"));
  const among = [staying, fresh, controls].find((list) => list.length > 0);
  const control = among[luck % among.length];
  const name = kind(control);
  if (control.matches("select, [type=text], [type=range]")) {
    if (control.matches("select")) control.selectedIndex = luck % control.length;
    else control.value = String(luck % 7);
    for (const event of ["input", "change", "focusout"])
      control.dispatchEvent(new Event(event, { bubbles: true, composed: true }));
  } else {
    control.click();
  }
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return name;
}

/** Ready exercises, each with a way to finish it badly and the mark for that. */
const FIRST_ATTEMPTS = [
  ["Two phone calls", (student) => choose(student, "Flat A"), 0],
  [
    "When to stop looking",
    async (student) => {
      for (let step = 0; step < 12; step++) {
        await student.scope.locator(".checking input").first().dispatchEvent("click");
        await student.button("Check my answer").dispatchEvent("click");
        await student.scope.locator(".ways-on .primary").dispatchEvent("click");
      }
    },
    // The first answer is right in four steps of the twelve.
    33,
  ],
];

for (const [title, finish, mark] of FIRST_ATTEMPTS) {
  test(`a walk over every control in the package of ${title} never changes a first mark`, async ({
    app,
    page,
    course,
  }) => {
    test.setTimeout(240_000);
    await app.go("#class", "Class results");
    await app.button(`Use with my class: ${title}`).click();
    const [system, below, used] = [new CourseSystem(page, course, await upload(app, course)), seeded(SEED), []];
    let student = await system.launch("walker");
    await finish(student);
    for (const [visit, next] of ["new attempt", "enter"].entries()) {
      for (let step = 0; step < STEPS; step++) {
        used.push(await student.scope.locator("next-cue").evaluate(useControl, { used, luck: below(1000) }));
        expect(await system.grades("walker"), used.join(", ")).toEqual(Array(visit + 1).fill(mark));
      }
      student = await system.launch("walker", next);
      await expect(student.title).toHaveText(title);
    }
    expect(used).toEqual(
      expect.arrayContaining(["Hand in", "Try again", "Share", "Help"].map((name) => `button ${name}`)),
    );
  });
}

test("a run of 156 tasks resumes within 4,096 characters, and its report can be collected", async ({
  app,
  page,
  course,
  site,
}) => {
  test.setTimeout(300_000);
  const setup = { feedback: false, timeLimit: 0, tasks: { kind: "buy", blocks: 6 } };
  const system = new CourseSystem(
    page,
    course,
    await packageOf(app, course, { page: "practice", state: { run: { setup } } }),
  );
  let student = await system.launch("runner");
  const answer = (count) =>
    student.scope.locator("next-cue").evaluate(async ({ shadowRoot }, count) => {
      for (let task = 0; task < count; task++) {
        shadowRoot.querySelector(".pair td button")?.click();
        await new Promise((done) => setTimeout(done, (task * 7) % 40));
        shadowRoot.querySelectorAll(".choices button")[task % 2].click();
        await new Promise((done) => setTimeout(done));
      }
    }, count);
  await student.button("Start").click();
  await answer(155);
  expect((await system.tracks("runner"))[0]["cmi.suspend_data"].length).toBeLessThanOrEqual(4096);
  await system.forgetDevice();
  student = await system.launch("runner");
  await student.button("Continue with task 156").click();
  await answer(1);
  await expect(student.answer.last()).toContainText("of 156 tasks", { timeout: 60_000 });
  const right = /right in (\d+)%/.exec(await student.answer.last().textContent())[1];
  expect(await system.grades("runner")).toEqual([Number(right)]);

  const cells = (await system.responses("runner")).flatMap((response) => ["hand-in", "fill-in", response]);
  expect(cells.length).toBeGreaterThan(3);
  await page.goto(`${site}#class`);
  await app.field("Codes or links").focus();
  await app.paste(`Last name,Question 0\nSeat 1,${cells.join(",")}`);
  await app.button("The hand-ins, by name").click();
  await expect(app.scope.getByRole("row", { name: /Seat 1/ })).toContainText(`${right}%`);
});
