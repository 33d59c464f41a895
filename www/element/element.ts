// <next-cue>: owns a shadow root and runs the app in it.

import type { Files, Mounted } from "./files.ts";
import { Host } from "./host.ts";

/** Below this width the cues become rows. A frame can be narrow anywhere, so the element's own width decides. */
const NARROW_BELOW_EM = 37.5;

export function defineElement(files: Files): void {
  customElements.define(
    "next-cue",
    class extends HTMLElement {
      readonly #root = this.attachShadow({ mode: "open" });
      readonly #resizes = new ResizeObserver(() => this.#running?.app.setNarrow(this.#isNarrow()));
      #running: { app: Mounted; host: Host } | undefined;

      connectedCallback(): void {
        // Until the app arrives, the element shows whatever the page put in it.
        this.#root.replaceChildren(document.createElement("slot"));
        this.#start().catch((error: Error) => this.#fail(error));
      }

      disconnectedCallback(): void {
        this.#resizes.disconnect();
        this.#running?.app.destroy();
        this.#running?.host.close();
        this.#running = undefined;
      }

      #isNarrow(): boolean {
        const text = getComputedStyle(this.#root.querySelector(".app") ?? this);
        return this.offsetWidth < NARROW_BELOW_EM * Number.parseFloat(text.fontSize);
      }

      async #start(): Promise<void> {
        const [styles, bundle] = await Promise.all([files.styles(), files.app()]);
        if (!this.isConnected || this.#running) return;
        const container = document.createElement("div");
        this.#root.adoptedStyleSheets = [styles];
        this.#root.replaceChildren(container);
        const host = new Host(this.#root, this.hasAttribute("owns-page"), files);
        this.#running = { app: new bundle.Mounted(container, host, this.#isNarrow()), host };
        this.#resizes.observe(this);
      }

      #fail(error: Error): void {
        const message = Object.assign(document.createElement("p"), {
          role: "alert",
          textContent: `nextcue could not start: ${error.message}. `,
        });
        message.append(
          Object.assign(document.createElement("button"), {
            textContent: "Retry",
            onclick: () => this.connectedCallback(),
          }),
        );
        this.#root.replaceChildren(message);
      }
    },
  );
}
