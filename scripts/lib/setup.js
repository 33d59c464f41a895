// Installs whatever a build or a test needs and the machine lacks. With all in place it does nothing.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, root, run, say, stop } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const TRUNK_VERSION = "0.21.14";
const DEBIAN_RUST = ["rustc-web", "cargo-web", "rust-web-src", "rust-web-llvm", "lld-22"];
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
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]);
  }
  writeFileSync(stamp, wanted);
}

/**
 * The environment in which cargo builds wasm, with wasm-bindgen and, if asked, Trunk on its PATH.
 * @param {{trunk: boolean}} needs
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmTools({ trunk }) {
  if (!ask("cargo", ["--version"])) stop("Rust is missing. Install it from https://rustup.rs and try again.");
  const { folders, variables } = wasmCompiler();
  const locked = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readFileSync(join(root, "Cargo.lock"), "utf8"))?.[1];
  folders.push(...cargoTool("wasm-bindgen", "wasm-bindgen-cli", locked ?? stop("Cargo.lock names no wasm-bindgen")));
  if (trunk) folders.push(...cargoTool("trunk", "trunk", TRUNK_VERSION));
  return { ...process.env, ...variables, PATH: [...folders, process.env.PATH].join(delimiter) };
}

/** The path of a Chromium for the browser tests. */
export async function chromium() {
  const { chromium: playwrights } = await import("@playwright/test");
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const find = () => process.env.CHROMIUM ?? [...onPath, playwrights.executablePath()].find((path) => existsSync(path));
  if (!find() && !aptInstall(["chromium", "fonts-liberation"])) run("npx", ["playwright", "install", "chromium"]);
  return find() ?? stop("Chromium is missing. Install it, or set CHROMIUM to its path.");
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
 * The folder to add to PATH for a tool of this exact version; none if it is there already.
 * @param {string} program
 * @param {string} crate
 * @param {string} version
 */
function cargoTool(program, crate, version) {
  const isRight = (/** @type {string} */ path) => ask(path, ["--version"])?.split(" ")[1] === version;
  if (isRight(program)) return [];
  const home = join(cache, `${program}-${version}`);
  if (!isRight(join(home, "bin", program))) {
    say(`building ${program} ${version} into ${home}; this takes a few minutes, once`);
    // Unoptimised, these tools compile several times sooner and build the page as quickly.
    run(
      "cargo",
      ["install", "--debug", "--locked", "--force", `${crate}@${version}`, "--bin", program, "--root", home],
      { ...process.env, CARGO_PROFILE_DEV_DEBUG: "0" },
    );
  }
  return [join(home, "bin")];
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
