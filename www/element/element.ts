// <next-cue>: owns a shadow root and runs the app in it.

import type { Mounted } from "built:app";
import { toJson } from "../package/json.ts";
import { Address } from "./address.ts";
import { followBack } from "./back.ts";
import { isBare, onceInSight, shownParts } from "./bare.ts";
import { Edition } from "./edition.ts";
import { failureNotice } from "./failure.ts";
import type { Files } from "./files.ts";
import { keepFocus } from "./focus.ts";
import { Host, type Owner } from "./host.ts";
import { chooseLanguage, languageOf } from "./language.ts";
import { guardPresses } from "./presses.ts";
import { piecesOf, type Start, startOf } from "./start.ts";
import { fitSlide, keepOwnKeys, namingRefusals, openBesidePress, reportHeight, takeDrops } from "./surroundings.ts";

/** Below this width the cues become rows. A frame can be narrow anywhere, so the element's own width decides. */
const NARROW_BELOW_EM = 37.5;

export function defineElement(files: Files): void {
  // Lecturers paste the script once for each widget.
  if (customElements.get("next-cue")) return;

  const editions = new Map<string, Edition>();
  const editionIn = (language: string): Edition =>
    editions.get(language) ?? (editions.set(language, new Edition(files, language)).get(language) as Edition);

  class NextCue extends HTMLElement implements Owner {
    static observedAttributes = ["page", "example", "src", "theme", "locked", "show", "lang"];

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #resizes = new ResizeObserver(() => this.#onResize());
    readonly #onHashChange = (): void => this.#begin();
    readonly #onStorage = ({ key }: StorageEvent): void => {
      if (key?.startsWith("nextcue:")) this.#running?.app.refresh();
    };
    readonly #onOnline = (): void => (this.#running ? this.#running.app.refresh() : this.#retry?.());
    /** While it shows why it could not start. */
    #retry: (() => void) | undefined;
    /** It has one for as long as it is in a page. */
    #address: Address | undefined;
    #hasTravelled = false;
    #stopFollowingBack: (() => void) | undefined;
    #running: { app: Mounted; host: Host } | undefined;
    /** Counts starts, so that a slow one cannot overtake a later one. */
    #starts = 0;
    /** A language that is slow to come must not overtake one that was chosen after it. */
    #lastChosen: string | undefined;
    /** The document that a program gave through `scenario`, or what became of it. */
    #given: string | undefined;

    constructor() {
      super();
      keepOwnKeys(this);
      keepFocus(this.#root);
      guardPresses(this.#root);
      takeDrops(this.#root);
      openBesidePress(this);
      // base.css gives the element's colour a transition, which tells of any way in which a host may change its scheme.
      this.addEventListener("transitionend", () => this.#running?.host.followColours() && this.#running.app.refresh());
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
      if (this.#address) this.#begin({ content: { given: this.#given } });
    }

    connectedCallback(): void {
      this.setAttribute("data-prevent-swipe", "");
      if (this.hasAttribute("owns-page")) addEventListener("hashchange", this.#onHashChange);
      addEventListener("storage", this.#onStorage);
      addEventListener("online", this.#onOnline);
      this.#showPlaceholder();
      this.#resizes.observe(this);
      this.#begin();
      this.#stopFollowingBack = this.#address?.hasBar ? followBack(this.#root) : undefined;
    }

    disconnectedCallback(): void {
      this.#stopFollowingBack?.();
      this.#keepGiven();
      this.#address = undefined;
      removeEventListener("storage", this.#onStorage);
      removeEventListener("online", this.#onOnline);
      removeEventListener("hashchange", this.#onHashChange);
      this.#resizes.disconnect();
      this.#starts++;
      this.#stop();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (!this.#address || before === now) return;
      if (name === "theme" || name === "locked") {
        this.#running?.host.followColours();
        this.#running?.app.refresh();
      } else if (name === "lang") {
        this.#keepGiven();
        this.#restart();
      } else {
        if (name === "show") this.#keepGiven();
        else this.#given = undefined;
        this.#begin();
      }
    }

    /** Shows another page, with a document as new work, or else with what was last shown on it. */
    go(page: string, carried: string | undefined): void {
      this.#keepGiven();
      this.#address?.move(carried ? `#${page}` : this.#address.of(page));
      this.#hasTravelled = true;
      this.#restart(carried ? { page, content: { carried } } : undefined);
    }

    /** Opens the same work again, in the language that the user has chosen. It stays as it is if that cannot be fetched. */
    async speak(language: string, pieces: string[]): Promise<void> {
      this.#lastChosen = language;
      await editionIn(language).link(pieces);
      if (language !== this.#lastChosen) return;
      if (this.#address) chooseLanguage(this, this.#address, language);
      this.#keepGiven();
      this.#restart();
    }

    /** Starts from the address bar or the element's attributes. */
    #begin(chosen?: Start): void {
      this.#address = new Address(this);
      this.#hasTravelled = false;
      this.#restart(chosen);
    }

    /** Until the app arrives, the element shows whatever the page put in it. */
    #showPlaceholder(): void {
      this.#root.replaceChildren(document.createElement("slot"));
    }

    #keepGiven(): void {
      const host = this.#running?.host;
      if (!this.#address?.fragment && !host?.isOutdated) this.#given &&= host?.shown ?? this.#given;
    }

    #restart(chosen?: Start): void {
      const address = this.#address;
      if (!address) return;
      this.#retry = undefined;
      const turn = ++this.#starts;
      const edition = editionIn(languageOf(this, address));
      if (this.#running) this.#running.host.isOutdated = true;
      const mount = async (start: Start, pieces: string[]): Promise<void> => {
        const [styles] = await Promise.all([files.styles(), edition.link(pieces)]);
        if (turn !== this.#starts) return;
        const [host, isNarrow] = [new Host(this, edition, address, this.#hasTravelled), this.#isNarrow()];
        this.#stop();
        this.#root.adoptedStyleSheets = [styles];
        const opened = edition.program.glue.Mounted.open(host, JSON.stringify(start), isNarrow);
        if (Array.isArray(opened)) {
          this.#showPlaceholder();
          return mount(start, opened);
        }
        this.#running = { app: opened, host };
      };
      const start = async (): Promise<void> => {
        if (!("WebAssembly" in window && "adoptedStyleSheets" in this.#root))
          throw new Error("this browser is too old, or has WebAssembly switched off. Use one from 2024 or later");
        const given = this.#given && !address.fragment ? { content: { given: this.#given } } : undefined;
        const start: Start = chosen ?? given ?? (await startOf(this, address.fragment, edition));
        await mount(start, piecesOf(start));
      };
      const waits = !address.ownsPage && isBare(shownParts(this, address.fragment));
      const run = async (): Promise<void> => (turn === this.#starts ? namingRefusals(start) : undefined);
      (waits ? onceInSight(this, run) : run()).catch(
        (error: Error) => turn === this.#starts && this.#fail(error, edition.language, chosen),
      );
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
      if (this.offsetWidth > 0)
        requestAnimationFrame(() => {
          this.#running?.app.resize(this.#isNarrow());
          fitSlide(this);
        });
      if (this.hasAttribute("owns-page")) reportHeight(this);
    }

    #fail(error: Error, language: string, chosen?: Start): void {
      this.#stop();
      this.#retry = () => this.#restart(chosen);
      this.#root.replaceChildren(failureNotice(error, language, this.#retry));
    }
  }

  customElements.define("next-cue", NextCue);
}
