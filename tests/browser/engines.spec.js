// The main journey, and sharing its result, in stock Firefox and WebKit, which `npm test` finds. In CI it installs them, or stops.

import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { expect, test } from "./app.js";

// Made up. With an airport, Birch is never below Ash.
const TOWNS = "town,team,airport,university\nWeight,1,1,1\nAsh,Yes,No,Yes\nBirch,Yes,?,?\nCedar,No,No,Yes\n";

/** `browser` can `go` to an address, `run` the body of a function, `type` keys, and `paste`. */
async function journey(browser, site) {
  const inApp = (code) => browser.run(`const root = document.querySelector("next-cue")?.shadowRoot; ${code}`);
  const says = (selector, text) =>
    expect
      .poll(() => inApp(`return root?.querySelector("${selector}")?.textContent ?? ""`), { timeout: 60_000 })
      .toContain(text);
  const labelled = (selector, name) =>
    `[...root.querySelectorAll("${selector}")].find((control) => control.textContent.trim() === "${name}")`;
  const press = async (name) => {
    await expect.poll(() => inApp(`return !${labelled("button", name)}.closest("[inert]")`)).toBe(true);
    await inApp(`${labelled("button", name)}.focus()`);
    await browser.type("\n");
  };
  await browser.go(site);
  await says(".headline", "Find out");
  await press("Paste or open");
  await says("dialog", "Read this table");
  await inApp('root.querySelector("dialog textarea").focus()');
  await browser.type(TOWNS);
  await press("Read this table");
  await says(".review", "3 options, 3 cues, 2 unknown");
  await press("Done");
  await says(".headline", "Find out airport for Birch next.");
  await press("Yes");
  await says(".headline", "Birch is best on your cues.");
  await browser.go("about:blank");
  await browser.go(site);
  await says(".headline", "Birch is best on your cues.");

  // The work goes out as a lesson, through the clipboard.
  const tick = (name) => inApp(`${labelled("dialog label", name)}.click()`);
  await press("Share");
  await says("dialog", "The link holds the work itself");
  await tick("Lesson");
  await tick("Ask for a guess before showing the answer");
  await tick("Export");
  await inApp("URL.createObjectURL = (file) => { window.made = file; return 'javascript:' }");
  await press("PNG");
  await expect.poll(() => browser.run("return window.made?.size ?? 0")).toBeGreaterThan(5000);
  await tick("Link");
  await press("Copy");
  await says(".share-status", "Copied: Link.");
  const link = await inApp('return root.querySelector("dialog textarea").value');
  await browser.go("about:blank");
  await browser.run('document.body.appendChild(document.createElement("textarea")).focus()');
  await browser.paste();
  await expect.poll(() => browser.run('return document.querySelector("textarea").value')).toBe(link);
  await browser.go(link);
  await says(".headline", "Which would you choose?");
  await press("Just show it");
  await says(".headline", "Birch is best on your cues.");

  // A worker.
  await browser.go(`${site}#example=study-1`);
  await says(".answer", "Weighted additive");
}

test("in Firefox", async ({ site }) => {
  const executablePath = process.env.FIREFOX;
  test.skip(!executablePath, "Firefox is not installed");
  test.slow();
  // Playwright drives only its own build of Firefox.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  await journey(
    {
      go: (url) => page.goto(url),
      run: (code) => page.evaluate(`(() => { ${code} })()`),
      type: (text) => page.keyboard.type(text),
      async paste() {
        await page.keyboard.down("Control");
        await page.keyboard.press("v");
        await page.keyboard.up("Control");
      },
    },
    site,
  ).finally(() => browser.close());
});

test("in WebKit", async ({ site }, { parallelIndex }) => {
  test.skip(!process.env.WEBKIT_DRIVER, "WebKit's driver is not installed");
  test.slow();
  const port = 24_444 + parallelIndex;
  const driver = spawn("xvfb-run", ["-a", process.env.WEBKIT_DRIVER, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const post = async (path, body) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method: "POST", body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const [ENTER, CONTROL] = ["\uE007", "\uE009"];
  const strokes = (text) =>
    [...text.replaceAll("\n", ENTER)].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
    const keys = (actions) => post(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    await journey(
      {
        go: (url) => post(`${session}/url`, { url }),
        run: (script) => post(`${session}/execute/sync`, { script, args: [] }),
        type: (text) => keys(strokes(text)),
        paste: () => keys([{ type: "keyDown", value: CONTROL }, ...strokes("v"), { type: "keyUp", value: CONTROL }]),
      },
      site,
    );
  } finally {
    process.kill(-driver.pid);
  }
});
