// What the Rust app may ask of its surroundings. src/web/browser.rs declares the same.

import type { Address } from "./address.ts";
import { type Colours, coloursAround, isBare, shownParts } from "./bare.ts";
import type { Edition } from "./edition.ts";
import { copy, download, svgText } from "./exports.ts";
import type { Files } from "./files.ts";
import { Jobs, type Listener } from "./jobs.ts";
import { isRightToLeft, localeOf } from "./language.ts";
import type { Course } from "./scorm.ts";
import { compressed, escaped, packageFiles, singleFile } from "./single-file.ts";
import { device, tab } from "./storage.ts";

/** In bytes. The app refuses anything near this size, so there is no call to copy it. */
const LARGEST_COPY = 32e6;

/** By their ids. Each page has a host of its own, and a file outlasts a visit to another page. */
const heldFiles: Promise<Blob>[] = [];

type OnFailure = (reason: string) => void;

export interface Owner extends HTMLElement {
  go(page: string, carried: string | undefined): void;
  speak(language: string, pieces: string[]): Promise<void>;
}

export class Host {
  readonly root: ShadowRoot;
  readonly ownsPage: boolean;
  readonly hasAddressBar: boolean;
  readonly hasTravelled: boolean;
  readonly widget: string;
  readonly formerWidget: string;
  readonly site: string;
  readonly frameAddress: string | undefined;
  readonly course: Course | undefined;
  readonly device = device;
  readonly tab = tab;
  /** The document on show, in JSON. */
  shown: string | undefined;
  /** Another start is under way, and the address is now that one's. */
  isOutdated = false;
  readonly #owner: Owner;
  readonly #edition: Edition;
  readonly #files: Files;
  readonly #address: Address;
  /** The address that was opened. */
  readonly #fragment: string;
  readonly #jobs: Jobs;
  readonly #parts: string | undefined;
  /** Those of the page around a bare widget. */
  #colours: Colours | undefined;
  #isReady = false;

  constructor(owner: Owner, edition: Edition, address: Address, hasTravelled: boolean) {
    const { files } = edition;
    this.root = owner.shadowRoot as ShadowRoot;
    this.ownsPage = address.ownsPage;
    this.hasAddressBar = address.hasBar;
    this.hasTravelled = hasTravelled;
    this.widget = address.widget;
    this.formerWidget = address.formerWidget;
    this.site = files.site;
    this.course = files.source.course;
    // A new tab would be cut off from the course system.
    this.frameAddress = address.ownsPage && !address.hasBar && !this.course ? location.href : undefined;
    this.#owner = owner;
    this.#edition = edition;
    this.#files = files;
    this.#address = address;
    this.#fragment = address.fragment;
    this.#jobs = new Jobs(edition);
    // A user who has left the page that a host chose needs the header, for the way back.
    this.#parts = hasTravelled ? undefined : shownParts(owner, address.fragment);
    this.followColours();
  }

  /** A bare widget takes its host's colours, unless it is given a theme. Says whether that has changed its own. */
  followColours(): boolean {
    const [before, owner] = [this.#colours?.theme, this.#owner];
    const follows = isBare(this.#parts) && !this.ownsPage && !owner.hasAttribute("theme");
    this.#colours = follows ? coloursAround(owner) : undefined;
    this.#paint();
    return this.#colours?.theme !== before;
  }

  #paint(): void {
    const container = this.root.querySelector<HTMLElement>(":host > div");
    container?.classList.toggle("follows-host", this.#colours !== undefined);
    container?.style.setProperty("--host-text", this.#colours?.text ?? null);
    container?.style.setProperty("--host-page", this.#colours?.page ?? null);
  }

  close(): void {
    this.#jobs.close();
  }

  newContainer(): Element {
    return document.createElement("div");
  }

  attach(container: HTMLElement): void {
    const { language } = this.#edition;
    for (const element of this.ownsPage ? [container, document.documentElement] : [container])
      Object.assign(element, { lang: language, dir: isRightToLeft(language) ? "rtl" : "ltr" });
    container.className = this.hasAddressBar ? "whole-page" : "";
    this.root.replaceChildren(container);
    this.#paint();
  }

  attribute(name: string): string | undefined {
    if (name === "show") return this.#parts;
    return this.#owner.getAttribute(name) ?? (name === "theme" ? this.#colours?.theme : undefined);
  }

  localTime(time: number): string {
    return new Date(time).toLocaleString(localeOf(this.#edition.language), { dateStyle: "medium", timeStyle: "short" });
  }

  show(json: string, page: string, title: string, isAtAddress: boolean): void {
    this.shown = json;
    if (!this.isOutdated) this.#address.show(page, isAtAddress ? this.#fragment : `#${page}`);
    if (this.ownsPage) document.title = `${title} – nextcue`;
    if (this.frameAddress || isBare(this.#parts)) this.#pointNewTab(json, page);
  }

  /** A tab does not share a frame's saved work, so the link carries it. The browser packs it, which spares the first download that code. */
  async #pointNewTab(json: string, page: string): Promise<void> {
    const packed = (await compressed(json, "deflate")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    const language = this.#edition.language === "en" ? "" : `&lang=${this.#edition.language}`;
    if (json === this.shown)
      this.root.querySelector(".new-tab")?.setAttribute("href", `${this.site}#page=${page}&d=${packed}${language}`);
  }

  /** The page shows a result. `advice` is that of the cue table, in JSON. */
  announce(advice: string | undefined): void {
    const fire = (name: string, options?: CustomEventInit): boolean =>
      this.#owner.dispatchEvent(new CustomEvent(name, { composed: true, ...options }));
    const isFirst = !this.#isReady;
    this.#isReady = true;
    // Later, so that a listener which changes the element does not do so in the middle of a drawing.
    queueMicrotask(() => {
      // It does not bubble, since reveal.js and other hosts would take it for a `ready` of their own.
      if (isFirst) fire("ready");
      if (advice) fire("advice", { bubbles: true, detail: JSON.parse(advice) });
    });
  }

  /** `onEnd` is told why it failed, if it did. */
  fetch(piece: string, onEnd: (failure?: string) => void): void {
    this.#edition.link([piece]).then(
      () => onEnd(),
      (error: Error) => onEnd(error.message),
    );
  }

  go(page: string, carried: string | undefined): void {
    // Later, since the app that asks is in the middle of an update.
    queueMicrotask(() => this.#owner.go(page, carried));
  }

  speak(language: string, onFailure: OnFailure): void {
    this.#owner.speak(language, [...this.#edition.pieces]).catch((error: Error) => onFailure(error.message));
  }

  /** Keeps a file for later jobs, and gives its id. */
  hold(file: File): number {
    // A browser refuses to read a file that has been saved again since it was picked, so its bytes are copied now.
    const copy = async (): Promise<Blob> => (file.size > LARGEST_COPY ? file : new Blob([await file.arrayBuffer()]));
    return heldFiles.push(copy().catch(() => file)) - 1;
  }

  /** `data` is a held file's id, or a text. */
  run(
    call: string,
    request: string,
    data: number | string | undefined,
    reading: string | undefined,
    listener: Listener,
  ): () => void {
    const file = typeof data === "string" ? new Blob([data]) : heldFiles[data ?? -1];
    return this.#jobs.run({ call, request, reading }, file, listener);
  }

  copy(text: string): boolean {
    return copy(text);
  }

  chartText(selector: string): string {
    return svgText(this.root.querySelector(selector) as SVGSVGElement);
  }

  downloadText(name: string, text: string): void {
    download(name, text);
  }

  downloadPng(name: string, selector: string, onFailure: OnFailure): void {
    const chart = this.root.querySelector(selector) as SVGSVGElement;
    downloadOnceMade(
      name,
      this.#files.source.painter().then(({ png }) => png(chart)),
      onFailure,
    );
  }

  downloadHtml(name: string, title: string, fragment: string, onFailure: OnFailure): void {
    downloadOnceMade(name, singleFile(this.#files, title, fragment), onFailure);
  }

  downloadScorm(name: string, title: string, fragment: string, onFailure: OnFailure): void {
    const parts = Promise.all([this.#files.source.packer(), packageFiles(this.#files, title, fragment)]);
    downloadOnceMade(
      name,
      parts.then(([{ scormPackage }, files]) => scormPackage(escaped(title), files)),
      onFailure,
    );
  }

  /** Gives the way to stop. */
  scan(selector: string, listener: (isCode: boolean, text: string) => void): () => void {
    const stopper = new AbortController();
    const tell = (isCode: boolean, text: string): unknown => stopper.signal.aborted || listener(isCode, text);
    this.#files.source
      .camera()
      .then(({ scan }) =>
        scan(this.root.querySelector(selector) as HTMLVideoElement, (code) => tell(true, code), stopper.signal),
      )
      .catch((error: Error) => tell(false, error.message));
    return () => stopper.abort();
  }
}

function downloadOnceMade(name: string, making: Promise<string | Blob>, onFailure: OnFailure): void {
  making.then(
    (made) => download(name, made),
    (error: Error) => onFailure(error.message),
  );
}
