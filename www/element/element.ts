// <next-cue>: owns a shadow root and runs the app in it.

import { toJson } from "../package/json.ts";
import type { Bundle, Files, Mounted } from "./files.ts";
import { keepFocus } from "./focus.ts";
import { Host, type Owner, type Start } from "./host.ts";
import { startOf } from "./start.ts";
import { keepOwnKeys, namingRefusals, reportHeight } from "./surroundings.ts";

/** Below this width the cues become rows. A frame can be narrow anywhere, so the element's own width decides. */
const NARROW_BELOW_EM = 37.5;

export function defineElement(files: Files): void {
  // Lecturers paste the script once for each widget.
  if (customElements.get("next-cue")) return;

  class NextCue extends HTMLElement implements Owner {
    static observedAttributes = ["page", "example", "src", "theme", "locked"];

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #resizes = new ResizeObserver(() => this.#onResize());
    readonly #onHashChange = (): void => this.restart();
    #running: { app: Mounted; host: Host } | undefined;
    /** Counts starts, so that a slow one cannot overtake a later one. */
    #starts = 0;
    #isAttached = false;
    /** The document that a program gave through `scenario`, or what became of it. */
    #given: string | undefined;
    /** What was asked for while the full download was on its way, word by word. */
    readonly #intents = new Set<string>();

    constructor() {
      super();
      keepOwnKeys(this);
      keepFocus(this.#root);
      // A scenario set before the element was defined hides the property.
      const early = Object.getOwnPropertyDescriptor(this, "scenario");
      if (early && Reflect.deleteProperty(this, "scenario")) this.scenario = early.value;
    }

    /** The table on show, as `advise` takes it. */
    get scenario(): object | undefined {
      return JSON.parse(this.#running?.host.shown ?? this.#given ?? "{}").state?.scenario;
    }

    set scenario(scenario: object) {
      this.#given = `{"version":1,"page":"table","title":"Cue table","state":${toJson({ scenario })}}`;
      this.restart();
    }

    connectedCallback(): void {
      this.#isAttached = true;
      this.setAttribute("data-prevent-swipe", "");
      if (this.hasAttribute("owns-page")) addEventListener("hashchange", this.#onHashChange);
      // Until the app arrives, the element shows whatever the page put in it.
      this.#root.replaceChildren(document.createElement("slot"));
      this.#resizes.observe(this);
      this.restart();
    }

    disconnectedCallback(): void {
      this.#isAttached = false;
      this.#given &&= this.#running?.host.shown ?? this.#given;
      removeEventListener("hashchange", this.#onHashChange);
      this.#resizes.disconnect();
      this.#starts++;
      this.#stop();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (!this.#isAttached || before === now) return;
      if (name === "theme" || name === "locked") {
        this.#running?.app.refresh();
      } else {
        this.#given = undefined;
        this.restart();
      }
    }

    restart(chosen?: Start): void {
      if (!this.#isAttached) return;
      const turn = ++this.#starts;
      const start = async (): Promise<void> => {
        if (!("WebAssembly" in window && "adoptedStyleSheets" in this.#root))
          throw new Error("this browser is too old, or has WebAssembly switched off. Use one from mid-2023 or later");
        const start = chosen ?? (this.#given ? { document: this.#given, fresh: "yes" } : await startOf(this, files));
        const name = (start.page ?? "table") === "table" ? files.source.firstBundle : "full";
        const [styles, bundle] = await Promise.all([files.styles(name), files.bundle(name)]);
        if (turn !== this.#starts) return;
        this.#stop();
        this.#root.adoptedStyleSheets = [styles];
        this.#mount(bundle, new Host(this, files, start));
      };
      namingRefusals(start).catch((error: Error) => turn === this.#starts && this.#fail(error));
    }

    /** Swaps the first download for the one with every page and panel. The work and its history carry over. */
    async loadEverything(intent: string): Promise<void> {
      const turn = this.#starts;
      for (const word of intent.split(" ")) this.#intents.add(word);
      const loading = Promise.all([files.styles("full"), files.bundle("full")]);
      loading.catch(() => this.#intents.clear());
      const [styles, bundle] = await loading;
      const asked = [...this.#intents].join(" ");
      this.#intents.clear();
      if (turn !== this.#starts || !this.#running || this.#running.app.constructor === bundle.Mounted) return;
      const { app, host } = this.#running;
      host.start = { ...host.start, handover: app.handOver(), intent: asked };
      // The page would otherwise shrink to nothing for a moment, and lose its place.
      this.style.minHeight = `${this.offsetHeight}px`;
      const isNarrow = this.#isNarrow();
      app.destroy();
      this.#root.adoptedStyleSheets = [styles];
      this.#mount(bundle, host, isNarrow);
      requestAnimationFrame(() => this.style.removeProperty("min-height"));
    }

    #mount(bundle: Bundle, host: Host, isNarrow = this.#isNarrow()): void {
      this.#running = { app: new bundle.Mounted(host, isNarrow), host };
    }

    #stop(): void {
      this.#running?.app.destroy();
      this.#running?.host.close();
      this.#running = undefined;
    }

    #isNarrow(): boolean {
      const text = getComputedStyle(this.#root.querySelector(".app") ?? this);
      return this.offsetWidth < NARROW_BELOW_EM * Number.parseFloat(text.fontSize);
    }

    #onResize(): void {
      // A hidden slide has no size. Waiting a frame keeps the new layout out of the observer's own loop.
      if (this.offsetWidth > 0) requestAnimationFrame(() => this.#running?.app.resize(this.#isNarrow()));
      if (this.hasAttribute("owns-page")) reportHeight(this);
    }

    #fail(error: Error): void {
      this.#stop();
      const textContent = `nextcue could not start: ${error.message.replace(/\.$/, "")}. `;
      const message = Object.assign(document.createElement("p"), { role: "alert", textContent });
      message.append(
        Object.assign(document.createElement("button"), { textContent: "Retry", onclick: () => this.restart() }),
      );
      this.#root.replaceChildren(message);
    }
  }

  customElements.define("next-cue", NextCue);
}
