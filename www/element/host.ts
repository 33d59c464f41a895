// What the Rust app may ask of its surroundings. src/web/host.rs declares the same.

import type { Files } from "./files.ts";
import { Jobs, type Listener } from "./jobs.ts";

export class Host {
  readonly root: ShadowRoot;
  readonly ownsPage: boolean;
  readonly #jobs: Jobs;

  constructor(root: ShadowRoot, ownsPage: boolean, files: Files) {
    this.root = root;
    this.ownsPage = ownsPage;
    this.#jobs = new Jobs(files);
  }

  run(call: string, request: string, listener: Listener): () => void {
    return this.#jobs.run(call, request, listener);
  }

  close(): void {
    this.#jobs.close();
  }
}
