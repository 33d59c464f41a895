// The worker's script. The build puts the engine's glue in front of it.

import type { JobMessage, Report } from "./jobs.ts";

declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): unknown;
  call(name: string, request: string, progress: (share: number) => void): unknown;
};

const PROGRESS_EVERY_MS = 100;

const report = (...message: Report): void => postMessage(message);

self.onmessage = ({ data: { engine, call, request } }: MessageEvent<JobMessage>) => {
  let reportedAt = performance.now();
  const progress = (share: number): void => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report("progress", share);
  };
  try {
    wasm_bindgen.initSync({ module: engine });
    report("done", wasm_bindgen.call(call, request, progress));
  } catch (error) {
    report("failed", (error as Error).message);
  }
};
