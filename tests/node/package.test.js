// The package as others install it: from a tarball and from git, in Node, as a command, under TypeScript, and bundled by Vite and esbuild.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { build, preview } from "vite";
import { commandScript, npmScript, root } from "../../scripts/lib/shell.js";

const example = /```js\n(import .*?)```/s.exec(readFileSync(join(root, "README.md"), "utf8"))[1];
const promised = /console\.log\(.*; \/\/ (.*)/.exec(example)[1];
const forEsbuild = /```ts\n(import engine .*?)```/s.exec(readFileSync(join(root, "docs/api.md"), "utf8"))[1];
const scratch = mkdtempSync(join(tmpdir(), "nextcue-"));
after(() => rmSync(scratch, { recursive: true }));

// With the project's own target folder and profile, these installs build again only what differs from the project.
const env = { ...process.env, CARGO_TARGET_DIR: join(root, "target"), CARGO_PROFILE_DEV_DEBUG: "false" };
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 }).trim();

function folderWith(name, files) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

async function checkInstall(name, source) {
  const folder = folderWith(name, {
    "package.json": '{ "type": "module" }',
    "example.js": example,
    "named.js": example.replace("await init();", forEsbuild),
    "wasm.js":
      'import { statSync } from "node:fs";\nconsole.log(statSync(new URL(import.meta.resolve("nextcue/engine_bg.wasm"))).isFile());',
    "typed.ts": `${example}\n// @ts-expect-error A cue has no such field.\nadvise({ scenario: { options: [], cues: [{ name: "a", wieght: 1 }], values: [] } });`,
    "flats.csv": "Flat,Rent (€)\nA,900\nB,800",
    "index.html": '<script type="module" src="./example.js"></script>',
  });
  run(folder, process.execPath, npmScript(), "install", source);
  assert.equal(run(folder, process.execPath, "example.js"), promised);
  assert.equal(run(folder, process.execPath, "wasm.js"), "true");
  const command = (...args) => run(folder, process.execPath, npmScript(), "exec", "--no", "--", "nextcue", ...args);
  assert.match(command("advise", "flats.csv"), /^Choose B\./);
  writeFileSync(join(folder, "flats.html"), command("html", "flats.csv"));
  run(
    folder,
    process.execPath,
    commandScript("typescript", "tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "typed.ts",
  );

  await build({ root: folder, logLevel: "error" });
  const entryPoints = ["example.js", "named.js"];
  const options = { bundle: true, format: "esm", loader: { ".wasm": "file" }, outdir: "dist/esbuild" };
  buildSync({ absWorkingDir: folder, entryPoints, ...options });
  const [server, browser] = await Promise.all([
    preview({ root: folder, preview: { host: "127.0.0.1", port: 0 } }),
    chromium.launch({ executablePath: process.env.CHROMIUM }),
  ]);
  try {
    const page = await browser.newPage();
    const [printed] = await Promise.all([
      page.waitForEvent("console", (message) => message.type() === "log"),
      page.goto(server.resolvedUrls.local[0]),
    ]);
    assert.equal(printed.text(), promised);
    const load = (name) => page.evaluate(`import("/esbuild/${name}").then(() => {})`);
    const [bundled] = await Promise.all([
      page.waitForEvent("console", (message) => message.type() === "log"),
      load("named.js"),
    ]);
    assert.equal(bundled.text(), promised);
    await assert.rejects(load("example.js"), /in esbuild, --loader:\.wasm=file/);
    await page.goto(pathToFileURL(join(folder, "flats.html")).href);
    await expect(page.locator(".headline")).toHaveText("B is best on your cues.", { timeout: 30_000 });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

it("works from npm pack", () =>
  checkInstall(
    "packed",
    join(
      scratch,
      run(root, process.execPath, npmScript(), "pack", "--silent", "--pack-destination", scratch).split("\n").pop(),
    ),
  ));

it("works from git, as last committed", () => checkInstall("cloned", `git+${pathToFileURL(root)}`));

it("is a Rust git dependency that needs no browser", () => {
  const folder = folderWith("crate", {
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nnextcue = { git = "${pathToFileURL(root)}" }`,
    "src/main.rs": `fn main() {
      let request = nextcue::api::from_json(r#"{"scenario":{"options":["A","B"],"cues":[{"name":"a"}],"values":[[3],[9]]}}"#).unwrap();
      println!("{:?}", nextcue::api::advise(&request).unwrap().outlook.leaders);
    }`,
  });
  assert.equal(run(folder, "cargo", "run", "--quiet"), "[1]");
  assert.doesNotMatch(run(folder, "cargo", "tree"), /yew|wasm-bindgen|web-sys/);
});
