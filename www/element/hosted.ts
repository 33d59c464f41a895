// The entry of next-cue.js: defines <next-cue>, with its files found beside this script.

import { defineElement } from "./element.ts";
import type { Engine } from "./engine.ts";
import { type Bundle, Files } from "./files.ts";

/** Set by the build: from this script to the release's folder, and whether the site is to work offline. */
declare const RELEASE: string;
declare const OFFLINE: boolean;

const folder = new URL(RELEASE, import.meta.url);
const address = (name: string): string => new URL(name, folder).href;

const files = new Files({
  async read(name) {
    const response = await fetch(address(name));
    if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
    return response.arrayBuffer();
  },
  bundle: (name): Promise<Bundle> => import(address(`${name}.js`)),
  engineGlue: (): Promise<Engine> => import(address("engine.js")),
  workerUrl: address("worker.js"),
  site: address("../"),
  firstBundle: "table",
});
defineElement(files);

// Only the site itself goes offline. A guest leaves its host's service worker alone.
document.querySelector("next-cue[owns-page]")?.addEventListener(
  "ready",
  async () => {
    try {
      if (OFFLINE) await navigator.serviceWorker.register(address("../service-worker.js"));
    } catch {
      // Sandboxed frames and plain http have no service worker. The app works there while online.
    }
  },
  { once: true },
);
