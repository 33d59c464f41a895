// The next-cue.js that other pages name. It loads the present release, even when it is itself from a cache.

/** Set by the build: the folder of the release that this script came with. */
declare const RELEASE: string;

async function presentRelease(): Promise<string> {
  const response = await fetch(new URL("release.json", import.meta.url), { cache: "no-cache" });
  return (await response.json()).folder;
}

// Offline, or where a policy forbids the question, the browser's cache may still hold this script's own release.
const folder = await presentRelease().catch(() => RELEASE);
await import(new URL(`${folder}/next-cue.js`, import.meta.url).href);

export {};
