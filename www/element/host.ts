// What the Rust app may ask of its surroundings. src/web/host.rs declares the same.

import { copy, download, png, svgText } from "./exports.ts";
import type { Files } from "./files.ts";
import { Jobs, type Listener } from "./jobs.ts";
import { singleFile } from "./single-file.ts";
import { Store } from "./store.ts";

/** What a widget opens with. See src/ui/shell/start.rs. */
export type Start = Partial<
  Record<
    "page" | "travelled" | "example" | "link" | "document" | "carried" | "fresh" | "problem" | "handover" | "intent",
    string
  >
>;

export interface Owner extends HTMLElement {
  loadEverything(intent: string): Promise<void>;
  restart(start: Start): void;
}

export class Host {
  readonly root: ShadowRoot;
  readonly ownsPage: boolean;
  readonly store: Store;
  start: Start;
  /** The document on show, in JSON. */
  shown: string | undefined;
  readonly #owner: Owner;
  readonly #files: Files;
  readonly #jobs: Jobs;
  readonly #heldFiles: File[] = [];
  #isReady = false;

  constructor(owner: Owner, files: Files, start: Start) {
    this.root = owner.shadowRoot as ShadowRoot;
    this.ownsPage = owner.hasAttribute("owns-page");
    const siblings = [...(owner.getRootNode() as ParentNode).querySelectorAll("next-cue")];
    this.store = new Store(this.ownsPage ? "app" : `${location.pathname}#${owner.id || siblings.indexOf(owner)}`);
    this.start = start;
    this.#owner = owner;
    this.#files = files;
    this.#jobs = new Jobs(files);
  }

  close(): void {
    this.store.close();
    this.#jobs.close();
  }

  newContainer(): Element {
    return document.createElement("div");
  }

  attach(container: Element): void {
    container.className = this.ownsPage && parent === window ? "whole-page" : "";
    this.root.replaceChildren(container);
  }

  setting(name: string): string | undefined {
    if (name === "theme" || name === "locked") return this.#owner.getAttribute(name) ?? undefined;
    if (name === "site") return this.#files.site;
    if (name === "framed") return this.ownsPage && parent !== window ? location.href : undefined;
    return this.start[name as keyof Start];
  }

  show(document: string, title: string): void {
    this.shown = document;
    if (this.ownsPage) window.document.title = `${title} – nextcue`;
  }

  /** The page shows a result. `advice` is that of the cue table, in JSON. */
  announce(advice: string | undefined): void {
    const fire = (name: string, detail?: unknown): boolean =>
      this.#owner.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
    const isFirst = !this.#isReady;
    this.#isReady = true;
    // Later, so that a listener which changes the element does not do so in the middle of a drawing.
    queueMicrotask(() => {
      if (isFirst) fire("ready");
      if (advice) fire("advice", JSON.parse(advice));
    });
  }

  loadEverything(intent: string, onFailure: (reason: string) => void): void {
    this.#owner.loadEverything(intent).catch((error: Error) => onFailure(error.message));
  }

  /** Shows another page, with this document or else with its own saved work. */
  go(page: string, carried: string | undefined): void {
    // In a frame, a new history entry would be added to the host's Back button.
    if (this.ownsPage) history[parent === window ? "pushState" : "replaceState"](null, "", `#${page}`);
    queueMicrotask(() => this.#owner.restart({ page, carried, travelled: "yes" }));
  }

  /** Keeps a file for later jobs, and gives its id. */
  hold(file: File): number {
    return this.#heldFiles.push(file) - 1;
  }

  /** `data` is a held file's id, or a text. */
  run(
    call: string,
    request: string,
    data: number | string | undefined,
    reading: string | undefined,
    listener: Listener,
  ): () => void {
    const file = typeof data === "string" ? new Blob([data]) : this.#heldFiles[data ?? -1];
    return this.#jobs.run({ call, request, reading }, file, listener);
  }

  copy(text: string): boolean {
    return copy(text);
  }

  chartText(selector: string): string {
    return svgText(this.root.querySelector(selector) as SVGSVGElement);
  }

  /** `content` is the text itself, the selector of a chart, or the link of a page. */
  download(
    kind: "text" | "png" | "html",
    name: string,
    content: string,
    title: string,
    onFailure: (reason: string) => void,
  ): void {
    const make = async (): Promise<string | Blob> => {
      if (kind === "png") return png(this.root.querySelector(content) as SVGSVGElement);
      return kind === "html" ? singleFile(this.#files, title, content) : content;
    };
    make().then(
      (made) => download(name, made),
      (error: Error) => onFailure(error.message),
    );
  }
}
