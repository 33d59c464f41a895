// Sets up and runs the Python peers, in a virtual environment of their own.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { aptInstall, cache } from "../scripts/lib/setup.js";
import { ask, run, stop } from "../scripts/lib/shell.js";

const PACKAGES = ["numpy"];

const home = join(cache, "peers");
const python = join(home, "bin", "python");
let isReady = false;

/**
 * What a script in this folder prints, which is JSON.
 * @param {string} script
 * @param {unknown} [input]
 */
export function inPython(script, input = null) {
  if (!isReady) {
    if (ask("python3", ["-c", "import ensurepip"]) === undefined) aptInstall(["python3-venv"]);
    if (!existsSync(python)) run("python3", ["-m", "venv", home]);
    run(python, ["-m", "pip", "install", "--quiet", ...PACKAGES]);
    isReady = true;
  }
  return JSON.parse(ask(python, [join("bench", script)], { input: JSON.stringify(input) }) ?? stop(`${script} failed`));
}
