// Running other programs from the project's root.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Says why there is no way forward, and stops.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`nextcue: ${message}`);
  process.exit(1);
}

/** @param {string} message */
export function say(message) {
  console.error(`nextcue: ${message}`);
}

/**
 * Runs a program in sight of the user, and stops if it fails. Its output goes to stderr, which
 * leaves stdout to `npm pack --json`.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) stop(`"${program} ${args.join(" ")}" failed${error ? `: ${error.message}` : ""}`);
}

/**
 * What a program prints, or undefined if it is missing, fails or runs out of time.
 * @param {string} program
 * @param {string[]} args
 * @param {{env?: NodeJS.ProcessEnv, timeout?: number, input?: string}} [options]
 */
export function ask(program, args, options = {}) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1e8, ...options });
  return status === 0 ? stdout.trim() : undefined;
}
