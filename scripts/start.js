// npm start: serves the preview, and builds it again after each edit.

import { fork } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { PREVIEW } from "./lib/build.js";
import { serve } from "./lib/serve.js";
import { root, say } from "./lib/shell.js";

/** An editor saves in several steps. */
const SETTLING_MS = 300;

/** In a process of its own, so that the server goes on answering. Says whether it worked. */
async function build() {
  const [status] = await once(fork(join(root, "scripts", "build.js"), ["--preview"]), "exit");
  return status === 0;
}

let isEdited = false;
for (const folder of ["src", "core/src", "models/src", "locales", "www"]) {
  watch(join(root, folder), { recursive: true }, () => {
    isEdited = true;
  });
}
watch(root, (_, name) => {
  isEdited ||= name === "index.html" || name === "Cargo.toml";
});

if (!(await build())) process.exit(1);
const { url } = await serve({ folder: PREVIEW, port: Number(process.env.PORT ?? 8080) });
console.log(`nextcue is running at ${url} (Ctrl+C stops it)`);

for (;;) {
  await pause(SETTLING_MS);
  if (!isEdited) continue;
  isEdited = false;
  await pause(SETTLING_MS);
  say((await build()) ? "reload the page to see the edit" : "the last good build is still being served");
}
