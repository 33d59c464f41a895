// The main journey in stock Firefox and WebKit, which `npm test` finds. In CI it installs them, or stops.

import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { expect, test } from "./app.js";

// Made up. With an airport, Birch is never below Ash.
const TOWNS = "town,team,airport,university\nAsh,1,0,1\nBirch,1,?,?\nCedar,0,0,1\n";

/** `browser` can `go` to an address, `run` the body of a function, and `type` keys. */
async function journey(browser, site) {
  const inApp = (code) => browser.run(`const root = document.querySelector("next-cue")?.shadowRoot; ${code}`);
  const says = (selector, text) =>
    expect
      .poll(() => inApp(`return root?.querySelector("${selector}")?.textContent ?? ""`), { timeout: 60_000 })
      .toContain(text);
  const press = async (name) => {
    await inApp(
      `[...root.querySelectorAll("button")].find((button) => button.textContent.trim() === "${name}").focus()`,
    );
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
  await press("Enter value");
  await browser.type("1\n");
  await says(".headline", "Birch is best on your cues.");
  await browser.go("about:blank");
  await browser.go(site);
  await says(".headline", "Birch is best on your cues.");
  // Another bundle, and a worker.
  await browser.go(`${site}#studies`);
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
  const ENTER = "\uE007";
  const strokes = (text) =>
    [...text.replaceAll("\n", ENTER)].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
    await journey(
      {
        go: (url) => post(`${session}/url`, { url }),
        run: (script) => post(`${session}/execute/sync`, { script, args: [] }),
        type: (text) => post(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: strokes(text) }] }),
      },
      site,
    );
  } finally {
    process.kill(-driver.pid);
  }
});
