// Loads the present release, even for a script that is itself from a cache.

/** Set by the build: the folder of the release that this script came with. */
declare const RELEASE: string;

/** `script` is the address of a file beside `release.json`. Lecturers paste it once for each widget, and only the first copy asks. */
export function loadPresentRelease(script: string): Promise<void> {
  const [page, key] = [globalThis as Record<symbol, Promise<void> | undefined>, Symbol.for("nextcue")];
  page[key] ??= load(script).catch((error) => {
    page[key] = undefined;
    throw error;
  });
  return page[key];
}

async function load(script: string): Promise<void> {
  const presentRelease = async (): Promise<string> => {
    const response = await fetch(new URL("release.json", script), { cache: "no-cache" });
    return (await response.json()).folder;
  };
  // Offline, or where a policy forbids the question, the browser's cache may still hold this script's own release.
  const folder = await presentRelease().catch(() => RELEASE);
  await import(new URL(`${folder}/next-cue.js`, script).href);
}
