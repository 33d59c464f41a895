// Installs whatever a build or a test needs and the machine lacks. With all in place it does nothing.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, npmScript, root, run, runCommand, say, stop } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const DEBIAN_RUST = ["rustc-web", "cargo-web", "rust-web-src", "rust-web-llvm", "lld-22"];
const OTHER_BROWSERS = ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"];
const RUSTUP_PATIENCE_MS = 180_000;

export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "nextcue");

export function nodeModules() {
  const stamp = join(root, "node_modules", ".nextcue-lock");
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  // When npm itself runs `prepare`, it has just installed them.
  if (process.env.npm_lifecycle_event !== "prepare" || !existsSync(join(root, "node_modules", "binaryen"))) {
    say("installing the npm packages");
    run(process.execPath, [npmScript(), "ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
  }
  writeFileSync(stamp, wanted);
}

/** The environment in which cargo builds wasm. */
export function wasmEnvironment() {
  if (!ask("cargo", ["--version"])) stop("Rust is missing. Install it from https://rustup.rs and try again.");
  const { folders, variables } = wasmCompiler();
  // Windows calls it Path, and a second spelling beside that would hide one of the two.
  const path = folders.length > 0 && { PATH: [...folders, process.env.PATH].join(delimiter) };
  return { ...process.env, ...variables, ...path };
}

/** @param {string[]} names */
function onPath(...names) {
  const paths = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

/**
 * The path of a Chromium. The tests prefer the shell, which opens a page sooner, and the benchmarks the whole browser.
 * @param {"chromium" | "chromium-headless-shell"} [preferred] Its name as a program and as a Debian package.
 */
export async function chromium(preferred = "chromium") {
  const { chromium: playwrights } = await import("@playwright/test");
  const find = () =>
    process.env.CHROMIUM ??
    onPath(preferred) ??
    onPath("chromium", "chromium-browser", "google-chrome") ??
    [playwrights.executablePath()].find((path) => existsSync(path));
  if (!find() && !aptInstall([preferred, "fonts-liberation"]))
    runCommand("@playwright/test", ["playwright", "install", "chromium"]);
  return find() ?? stop("Chromium is missing. Install it, or set CHROMIUM to its path.");
}

/** The paths of Firefox and of WebKit's driver, as the tests read them. Only in CI are they installed, and required. */
export function otherBrowsers() {
  const find = () => ({
    FIREFOX: onPath("firefox-esr", "firefox"),
    WEBKIT_DRIVER: onPath("xvfb-run") && onPath("WebKitWebDriver"),
  });
  const lacksOne = () => Object.values(find()).includes(undefined);
  if (process.env.CI && lacksOne()) aptInstall(OTHER_BROWSERS);
  if (process.env.CI && lacksOne()) stop(`CI tests Firefox and WebKit too. Install ${OTHER_BROWSERS.join(", ")}.`);
  return find();
}

/**
 * How the tests start Quarto: the words of its command, in JSON. In CI it is installed if there is micromamba to do it.
 * @returns {{QUARTO_COMMAND?: string}}
 */
export function quarto() {
  const [own, micromamba, folder] = [onPath("quarto", "quarto.exe"), onPath("micromamba"), join(cache, "quarto")];
  if (own) return { QUARTO_COMMAND: JSON.stringify([own]) };
  if (!micromamba) return {};
  const isInstalled = () => existsSync(join(folder, "bin", "quarto"));
  if (process.env.CI && !isInstalled()) {
    say("installing Quarto with micromamba");
    rmSync(folder, { recursive: true, force: true });
    run(micromamba, ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", "quarto"]);
  }
  // This build finds its own parts through the variables of its environment.
  return isInstalled() ? { QUARTO_COMMAND: JSON.stringify([micromamba, "run", "--prefix", folder, "quarto"]) } : {};
}

/** @returns {{folders: string[], variables: NodeJS.ProcessEnv}} */
function wasmCompiler() {
  const hasTarget = () => existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET]) ?? "");
  const hasDebians = () => DEBIAN_RUST.every((name) => ask("dpkg-query", ["--status", name])?.includes("ok installed"));
  if (!hasTarget() && !hasDebians()) {
    say("adding Rust's WebAssembly target");
    ask("rustup", ["target", "add", TARGET], { timeout: RUSTUP_PATIENCE_MS });
  }
  if (hasTarget()) return { folders: [], variables: {} };

  if (!hasDebians() && !aptInstall(DEBIAN_RUST)) {
    stop(
      `"rustup target add ${TARGET}" failed. Run it once you are online or, on Debian 12, run as root: apt-get install ${DEBIAN_RUST.join(" ")}`,
    );
  }
  // Links put Debian's compiler ahead of rustup's without putting the whole of /usr/bin ahead of the user's Node.
  const folder = join(cache, "debian-rust");
  mkdirSync(folder, { recursive: true });
  for (const name of ["cargo", "rustc"].filter((name) => !existsSync(join(folder, name)))) {
    rmSync(join(folder, name), { force: true });
    symlinkSync(join("/usr/bin", name), join(folder, name));
  }
  // Debian ships the standard library for wasm as source only, and building that is an unstable cargo feature.
  return { folders: [folder], variables: { RUSTC_BOOTSTRAP: "1", CARGO_UNSTABLE_BUILD_STD: "std,panic_abort" } };
}

/**
 * Installs Debian packages, if this is root on a machine with apt. Says whether it did.
 * @param {string[]} packages
 */
export function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !ask("apt-get", ["--version"])) return false;
  say(`installing ${packages.join(", ")} with apt-get`);
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    ...process.env,
    DEBIAN_FRONTEND: "noninteractive",
  });
  return true;
}
