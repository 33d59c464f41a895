// The entry of a release's next-cue.js: defines <next-cue>, with its files found beside this script.

import { defineElement } from "./element.ts";
import { Files } from "./files.ts";

/** Set by the build: whether the site is to work offline. */
declare const OFFLINE: boolean;

/** The rest is fetched for offline use only once the user has had this long with their result: a class shares one line. */
const OFFLINE_AFTER_MS = 5000;

const address = (name: string): string => new URL(name, import.meta.url).href;

/** Some browsers remember that an import failed, so the next attempt needs another address. */
let retry = "";
const load = <Module>(name: string): Promise<Module> =>
  import(address(name) + retry).catch((error) => {
    retry = `?${Date.now()}`;
    throw error;
  });

const SERVICE_WORKER = address("../service-worker.js");

function isOnDevice(): boolean {
  try {
    return navigator.serviceWorker.controller?.scriptURL === SERVICE_WORKER;
  } catch {
    // Sandboxed frames and plain http have no service worker.
    return false;
  }
}

const files = new Files({
  async read(name) {
    const response = await fetch(address(name));
    if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
    return response.arrayBuffer();
  },
  isOnDevice,
  painter: () => load("painter.js"),
  camera: () => load("camera.js"),
  packer: () => load("scorm-package.js"),
  workerUrl: address("worker.js"),
  site: address("../"),
});
defineElement(files);

// Only the site itself goes offline. A guest leaves its host's service worker alone.
document.querySelector("next-cue[owns-page]")?.addEventListener(
  "ready",
  async () => {
    await new Promise((resolve) => setTimeout(resolve, OFFLINE_AFTER_MS));
    await files.settled();
    try {
      if (OFFLINE) await navigator.serviceWorker.register(SERVICE_WORKER);
    } catch {
      // Where there can be none, the app works while online.
    }
  },
  { once: true },
);
