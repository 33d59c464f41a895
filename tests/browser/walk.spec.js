// Seeded random walks through the app. No step may lose input, leave a stale result or log an error.

import { changed, changesOf, seeded } from "../node/mutants.js";
import { EXAMPLES_BY_PAGE, expect, fragmentOf, LARGE, loadEngine, SAMPLES, test } from "./app.js";

const STEPS = Number(process.env.WALK_STEPS ?? 14);
const SEED = Number(process.env.WALK_SEED ?? 1);

test("on the cue table, the grid is what was typed and the chances are those of the grid", async ({ app, page }) => {
  test.slow();
  const engine = await loadEngine();
  const below = seeded(SEED);
  const cues = ["x", "y", "z"].map((name, cue) => ({
    name,
    weight: cue + 1,
    prior: { kind: "range", min: 0, max: 99 },
  }));
  const scenario = {
    options: ["A", "B", "C"],
    cues,
    values: [
      [10, null, 30],
      [null, 50, 20],
      [70, 20, null],
    ],
  };
  await app.open({ page: "table", state: { scenario } });
  let [versions, at] = [[scenario.values], 0];
  const edit = async (value) => {
    const [option, cue, values] = [below(3), below(3), structuredClone(versions[at])];
    if (values[option][cue] === value) return;
    values[option][cue] = value;
    await app.enter(`${cues[cue].name} for ${scenario.options[option]}`, String(value ?? "?"));
    versions = [...versions.slice(0, ++at), values];
  };
  const travel = async (button, by) => {
    if (!versions[at + by]) return;
    await app.button(button).click();
    at += by;
  };
  const leave = async (how) => {
    await how();
    [versions, at] = [[versions[at]], 0];
  };
  const steps = [
    () => edit(below(100)),
    () => edit(below(100)),
    () => edit(null),
    () => travel("Undo", -1),
    () => travel("Undo", -1),
    () => travel("Redo", 1),
    async () => {
      await app.cell("x for A").dblclick();
      await app.press("7", "Escape");
    },
    () => leave(() => page.reload()),
    () =>
      leave(async () => {
        await app.button("Pages").click();
        await app.scope.locator('[data-page="studies"]').click();
        await app.scope.locator(".question").waitFor();
        await page.goBack();
      }),
  ];
  await edit(99);
  for (let step = 0; step < 3 * STEPS; step++) {
    await steps[below(steps.length)]();
    const values = versions[at];
    await expect.poll(() => app.values()).toEqual(values.map((row) => row.map((value) => value ?? "?").join(" ")));
    const { posterior } = engine.call("advise", JSON.stringify({ scenario: { ...scenario, values } }));
    const chances = await app.chances.allTextContents();
    expect(chances).toHaveLength(scenario.options.length);
    for (const [option, text] of chances.entries())
      expect(Math.abs(Number.parseFloat(text.replace(/^\D+/, "")) - 100 * posterior[option])).toBeLessThanOrEqual(1);
  }
});

/** Moves a control to one of its ends, or types something awkward into it. */
async function disturb(control, below) {
  const type = await control.evaluate((element) => element.type);
  if (type === "range") return control.press(["Home", "End", "PageUp"][below(3)]);
  if (type === "select-one") return control.selectOption({ index: below(await control.locator("option").count()) });
  if (type === "checkbox" || type === "radio") return control.press("Space");
  await control.fill(["0", "-1", "1", "0,5", "1e40", "1e-40", "", "x", "3 0 1"][below(9)]);
  await control.blur();
}

// The page of class results and the course have no settings of their own. Their own tests reload them.
for (const [name, examples] of Object.entries(EXAMPLES_BY_PAGE).filter(
  ([name]) => !["class", "course"].includes(name),
)) {
  test(`on ${name}, a reload gives the answer that was on show`, async ({ app, page }) => {
    test.slow();
    const below = seeded(SEED * 7919);
    // The result, or what stands in its place: why the settings give none, or the task that they set.
    const outcome = app.scope.locator(".lead > *");
    const shown = async () => {
      await app.settled();
      for (const reveal of await app.button("Show the answer").all()) await reveal.click();
      await app.unfold();
      return [...(await app.answer.allTextContents()), ...(await outcome.allTextContents())];
    };
    const controls = app.scope.locator(".settings :is(input:not([type=file]), select, textarea):enabled:visible");
    // Some examples, such as a quiz, have no settings to disturb.
    for (let tried = 0; tried < examples.length; tried++) {
      const example = examples[(SEED + tried) % examples.length];
      await app.go(`#example=${example.id}`, example.document.title);
      await shown();
      if (await controls.count()) break;
    }
    for (let step = 0; step < STEPS; step++) {
      const undo = app.button("Undo");
      // An undo, or another question, can ask for a guess again, which hides the settings.
      if ((await controls.count()) === 0) await shown();
      await expect(controls).not.toHaveCount(0);
      if (below(5) === 0 && (await undo.isEnabled())) await undo.click();
      else await disturb(controls.nth(below(await controls.count())), below);
      expect(await app.scope.locator(".app").innerHTML()).not.toMatch(/\bNaN\b|\binf\b/);
    }
    const before = await shown();
    expect(before).toContainEqual(expect.stringMatching(/\S/));
    // Choosing another question starts new work, under its own title.
    const title = await app.title.textContent();
    await page.reload();
    await expect(app.title).toHaveText(title);
    await expect.poll(shown).toEqual(before);
  });
}

/**
 * Chooses a button that has not been pressed, brings it into sight, and gives its name and its middle. Those that
 * lead away wait until no other is left. Buttons that differ only in a number or a name count as one.
 */
function nextButton(element, { pressed, scope, luck }) {
  const root = element.shadowRoot;
  const kind = (button) => `${button.className} ${button.textContent.replace(/[\d.]+/g, "").slice(0, 24)}`;
  const buttons = [...(root.querySelector("dialog") ?? root.querySelector(scope)).querySelectorAll("button")].filter(
    (button) =>
      button.checkVisibility() && !button.matches(".repeats, :disabled, [aria-disabled], .example ~ .example"),
  );
  const fresh = buttons.filter((button) => !pressed.includes(kind(button)));
  const staying = fresh.filter((button) => !button.matches(".closes, .parts button"));
  const among = staying.length > 0 ? staying : fresh;
  if (among.length === 0) return undefined;
  const button = among[luck % among.length];
  button.scrollIntoView({ block: "center" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { kind: kind(button), x: x + width / 2, y: y + height / 2 };
}

/** All that a press can change: what is saved, what is written on screen, and what is open or ticked. */
async function effects(element) {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const root = element.shadowRoot;
  const opened = root.querySelectorAll("dialog, .cell-input, [aria-expanded=true], [aria-pressed=true], :checked");
  return {
    isBusy: root.querySelector("[aria-busy], .loading") !== null,
    saved: { ...localStorage },
    text: root.textContent,
    opened: [...opened].map((part) => part.parentElement.textContent.slice(0, 40)),
  };
}

const PAGE = ".page, .editor, .lesson";

for (const name of ["table", "lesson", ...Object.keys(EXAMPLES_BY_PAGE)]) {
  test(`on ${name}, the second press of a double press changes nothing, on any button`, async ({ app, page }) => {
    test.slow();
    // With the clocks stopped and the camera silent, only a press can change the page.
    await page.addInitScript(() => Object.assign(window, { setInterval: () => 0, print() {} }));
    await page.addInitScript(() =>
      Object.assign(navigator.mediaDevices ?? {}, { getUserMedia: () => new Promise(() => {}) }),
    );
    await page.emulateMedia({ reducedMotion: "reduce" });
    const [below, pressed, element] = [seeded(SEED), [], page.locator("next-cue")];
    const home = new URL(`#${name}`, page.url()).href;
    const settledEffects = async () => {
      for (;;) {
        const found = await element.evaluate(effects);
        if (!found.isBusy && found.text) return found;
      }
    };
    const goHome = async () => {
      await page.goto("about:blank");
      await page.goto(home);
      await app.scope.locator(PAGE).first().waitFor();
      await settledEffects();
    };
    await goHome();
    for (;;) {
      // The buttons around the page are the same on all.
      const scope = name === "table" ? ".app" : PAGE;
      const button = await element.evaluate(nextButton, { pressed, scope, luck: below(1000) });
      if (!button && (await app.dialog.count()) === 0) break;
      if (!button) {
        await app.press("Escape");
        await expect(app.dialog).toHaveCount(0);
        continue;
      }
      pressed.push(button.kind);
      const drawing = await app.scope.locator(PAGE).first().elementHandle();
      await page.mouse.click(button.x, button.y);
      // The address moves only once the next page has arrived.
      await settledEffects();
      const hasLeft = (await page.evaluate(() => location.href)) !== home;
      if (hasLeft) await drawing.waitForElementState("hidden");
      const afterOne = await settledEffects();
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      expect(await settledEffects(), button.kind).toEqual(afterOne);
      if (hasLeft) await goHome();
    }
    expect(pressed.length).toBeGreaterThan(1);
  });
}

for (const { id, document } of SAMPLES) {
  test(`a link to ${id} with an extreme value opens or is refused`, async ({ app, page }) => {
    test.slow();
    const below = seeded(SEED * 7919);
    const all = [...changesOf(document.state)];
    const crashes = [];
    page.on("pageerror", (error) => crashes.push(error.message));
    const refusal = app.scope.locator(".messages .problem", { hasText: "damaged" });
    for (let step = 0; step < STEPS; step++) {
      // An earlier step's refusal must not pass for this one's.
      if (await refusal.count()) await refusal.getByRole("button", { name: "OK" }).click();
      await expect(refusal).toHaveCount(0);
      const change = all[below(all.length)];
      const fragment = fragmentOf({ ...document, title: `Step ${step}`, state: changed(document.state, [change]) });
      await page.evaluate((hash) => location.replace(hash), `${fragment}&page=${document.page}`);
      const outcome = app.title.getByText(`Step ${step}`, { exact: true }).or(refusal);
      await expect(outcome.first(), JSON.stringify(change)).toBeVisible();
      expect(crashes, JSON.stringify(change)).toEqual([]);
    }
  });
}

test.describe("when something fails", () => {
  test.use({ serviceWorkers: "block" });

  test("a job's piece that did not arrive, and a worker that dies, can be retried", async ({ app, page }) => {
    // The routes stay in place, since a request that is on its way while they change may never be answered.
    let fault = "piece";
    const dying = 'onmessage = () => { throw new Error("out of memory") }; postMessage("started")';
    await page.route("**/piece-*.wasm", (route) => (fault === "piece" ? route.abort() : route.continue()));
    await page.route("**/worker.js", (route) =>
      fault === "worker" ? route.fulfill({ contentType: "text/javascript", body: dying }) : route.continue(),
    );
    await app.open({ page: "table", state: { scenario: LARGE } });
    await expect(app.scope.locator(".advice")).toContainText("fetch");
    fault = "worker";
    await app.button("Try again").click();
    await expect(app.scope.locator(".advice")).toContainText("out of memory");
    fault = undefined;
    await app.button("Try again").click();
    await expect(app.headline).toContainText("O0");
  });

  for (const [what, remove] of [
    ["WebAssembly", () => delete window.WebAssembly],
    ["constructed style sheets", () => delete ShadowRoot.prototype.adoptedStyleSheets],
  ]) {
    test(`a browser with no ${what} is told that it is too old`, async ({ app, page }) => {
      await page.addInitScript(remove);
      await page.reload();
      await expect(app.scope.getByRole("alert")).toContainText("this browser is too old");
    });
  }
});
