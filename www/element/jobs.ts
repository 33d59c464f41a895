// Runs API calls in workers. A busy worker cannot hear a message, so cancelling ends it.

import type { Files } from "./files.ts";

export type Report = ["progress", number] | ["done", unknown] | ["failed", string];
export type Listener = (...report: Report) => void;

export interface JobMessage {
  engine: WebAssembly.Module;
  call: string;
  request: string;
}

export class Jobs {
  readonly #files: Files;
  /** A worker that has finished its job, kept warm for the next. */
  #idle: Worker | undefined;

  constructor(files: Files) {
    this.#files = files;
  }

  /** Returns a function that cancels the job, after which the listener hears nothing. */
  run(call: string, request: string, listener: Listener): () => void {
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
      const engine = await this.#files.engine();
      if (!open) return;
      [worker, this.#idle] = [this.#idle ?? new Worker(this.#files.workerUrl), undefined];
      worker.onmessage = (event: MessageEvent<Report>) => hear(event.data);
      worker.onerror = (event) => hear(["failed", event.message || "its worker could not start"]);
      worker.postMessage({ engine, call, request } satisfies JobMessage);
    };
    start().catch((error: Error) => hear(["failed", error.message]));
    return cancel;
  }

  close(): void {
    this.#idle?.terminate();
    this.#idle = undefined;
  }
}
