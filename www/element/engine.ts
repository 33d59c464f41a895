// One call into the engine, as a worker makes it, or the main thread where no worker runs.

export interface Engine {
  default(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  call(
    name: string,
    request: string,
    bytes?: Uint8Array,
    reading?: string,
    progress?: (share: number) => void,
  ): unknown;
}

export interface Job {
  call: string;
  /** In JSON. */
  request: string;
  /** How to read the file as past cases, in JSON. */
  reading?: string;
}

export interface JobMessage extends Job {
  engine: WebAssembly.Module;
  bytes: Uint8Array | undefined;
}

/** A result and a refusal are in JSON. A refusal also has its words. */
export type Report = ["progress", number] | ["done", string] | ["refused", string, string] | ["broken", string];

export async function answer(glue: Engine, job: JobMessage, progress?: (share: number) => void): Promise<Report> {
  try {
    await glue.default({ module_or_path: job.engine });
    return ["done", JSON.stringify(glue.call(job.call, job.request, job.bytes, job.reading, progress))];
  } catch (error) {
    const { message, cause } = error as Error;
    return typeof cause === "string" ? ["refused", cause, message] : ["broken", message];
  }
}
