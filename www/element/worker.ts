// The worker's script. It is a classic one, since no other kind runs in a sandbox or from disk.

import * as glue from "built:engine";
import type { JobMessage, Report } from "./jobs.ts";

const PROGRESS_EVERY_MS = 100;

const report = (...message: Report): void => postMessage(message);

self.onmessage = async ({ data: { engine, call, request, bytes } }: MessageEvent<JobMessage>) => {
  let reportedAt = performance.now();
  const progress = (share: number): void => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report("progress", share);
  };
  try {
    await glue.default({ module_or_path: engine });
    report("done", JSON.stringify(glue.call(call, request, bytes, progress)));
  } catch (error) {
    report("failed", (error as Error).message);
  }
};
postMessage("started");
