// The worker's script. It is a classic one, since no other kind runs in a sandbox or from disk.

import { type JobMessage, Program, type Report } from "./program.ts";

const PROGRESS_EVERY_MS = 100;

/** Its calls use no words. */
const program = new Program(() => true);

const report = (...message: Report): void => postMessage(message);

self.onmessage = async ({ data: job }: MessageEvent<JobMessage>) => {
  let reportedAt = performance.now();
  const progress = (share: number): void => {
    if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = performance.now();
    report("progress", share);
  };
  report(...(await program.answer(job, progress)));
};
postMessage("started");
