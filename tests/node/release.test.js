// The files of a release, made from the built site and package. quarto.test.js renders with the extension.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { after, before, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { SITE } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "nextcue-release-"));

const release = (address, folder) =>
  spawnSync(process.execPath, [join(root, "scripts", "release.js"), folder], {
    env: { ...process.env, NEXTCUE_ADDRESS: address },
    encoding: "utf8",
  });

before(() => {
  // As GitHub gives it, with no slash at the end.
  const { status, stderr } = release("https://pages.example/nextcue", scratch);
  assert.equal(status, 0, stderr);
});
after(() => rmSync(scratch, { recursive: true }));

it("the zip holds the site and no more", () => {
  const zipped = unzipSync(readFileSync(join(scratch, "nextcue-site.zip")));
  const names = readdirSync(SITE, { recursive: true })
    .filter((name) => statSync(join(SITE, name)).isFile())
    .map((name) => name.replaceAll(sep, "/"));
  assert.ok(names.includes("index.html") && names.some((name) => name.endsWith("/app_bg.wasm")));
  assert.deepEqual(Object.keys(zipped).sort(), names.sort());
  for (const name of names) assert.ok(readFileSync(join(SITE, name)).equals(zipped[name]), name);
});

it("the HTML file advises on the flats from disk, and links to the public site", async () => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(join(scratch, "nextcue.html")).href);
    await expect(page.locator(".headline")).toHaveText(/^Find out .+ for Flat [ABC] next\.$/, { timeout: 30_000 });
    await expect(page.locator(".title")).toHaveText("Choosing a flat");
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(
      /^https:\/\/pages\.example\/nextcue\/#d=/,
    );
  } finally {
    await browser.close();
  }
});

it("the Quarto extension lies where `quarto add` looks, and links to the public site", () => {
  const zipped = unzipSync(readFileSync(join(scratch, "nextcue-quarto.zip")));
  const text = (name) => Buffer.from(zipped[`_extensions/nextcue/${name}`]).toString();
  assert.match(text("_extension.yml"), /^version: \d+\.\d+\.\d+$/m);
  assert.ok(text("nextcue.js").includes('"https://pages.example/nextcue/"'));
});

it("an address that others could not open is refused", () => {
  const folder = join(scratch, "refused");
  const loopback = ["localhost:8080", "app.localhost", "127.0.0.1", "127.1", "0.0.0.0", "[::1]", "[::ffff:127.0.0.1]"];
  for (const address of ["", "nextcue", "file:///site/", ...loopback.map((host) => `http://${host}/`)]) {
    const { status, stderr } = release(address, folder);
    assert.equal(status, 1, address);
    assert.match(stderr, /set NEXTCUE_ADDRESS/, address);
    assert.ok(!existsSync(folder), address);
  }
});
