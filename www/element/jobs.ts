// Runs API calls in workers. A busy worker cannot hear a message, so cancelling ends it.

import type { Edition } from "./edition.ts";
import type { Job, JobMessage, Report } from "./program.ts";

export type Listener = (...report: Report) => void;

/** The worker, once it says that it runs. A refusal is a throw in some settings and an event in others. */
function started(url: string | undefined): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve) => {
    if (!url) return resolve(undefined);
    const worker = new Worker(url);
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => resolve(undefined);
  }).catch(() => undefined);
}

const bytesOf = async (file: Blob | Promise<Blob> | undefined): Promise<ArrayBuffer | undefined> =>
  (await file)?.arrayBuffer();

export class Jobs {
  readonly #edition: Edition;
  /** A worker that has finished its job, kept warm for the next. */
  #idle: Worker | undefined;

  constructor(edition: Edition) {
    this.#edition = edition;
  }

  /** Returns a function that cancels the job, after which the listener hears nothing. */
  run(job: Job, file: Blob | Promise<Blob> | undefined, listener: Listener): () => void {
    let worker: Worker | undefined;
    let open = true;
    const cancel = (): void => {
      open = false;
      worker?.terminate();
    };
    const hear = (report: Report): void => {
      if (!open) return;
      if (report[0] === "done") {
        this.close();
        [this.#idle, worker] = [worker, undefined];
      }
      if (report[0] !== "progress") cancel();
      listener(...report);
    };
    const start = async (): Promise<void> => {
      const { files, program } = this.#edition;
      await this.#edition.link([]);
      if (!open) return;
      const starting = this.#worker().then((started) => {
        worker = started;
        if (!open) cancel();
      });
      const [code, buffer] = await Promise.all([files.code([program.glue.pieceOf(job.call)]), bytesOf(file), starting]);
      const message: JobMessage = { ...job, code, bytes: buffer && new Uint8Array(buffer) };
      if (!open) return;
      if (worker) {
        worker.onmessage = (event: MessageEvent<Report>) => hear(event.data);
        worker.onerror = (event) => hear(["broken", event.message || "its worker stopped"]);
        return worker.postMessage(message, buffer ? [buffer] : []);
      }
      hear(await program.answer(message));
    };
    start().catch((error: Error) => hear(["broken", error.message]));
    return cancel;
  }

  /** No one kind of worker runs everywhere. Where none does, the job runs on the main thread. */
  async #worker(): Promise<Worker | undefined> {
    const [idle, { files }] = [this.#idle, this.#edition];
    this.#idle = undefined;
    return idle ?? (await started(files.source.workerUrl)) ?? started(await files.workerBlobUrl());
  }

  close(): void {
    this.#idle?.terminate();
    this.#idle = undefined;
  }
}
