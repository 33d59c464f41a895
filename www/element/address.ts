// Which widget this is, and where in the app it stands.

import { tab } from "./storage.ts";

/**
 * The address is a fragment such as `#trees`, or is empty for what the element's attributes say. Only a widget that
 * is a whole tab keeps it in the address bar: in a frame, a change there would be added to the host's Back button.
 */
export class Address {
  readonly ownsPage: boolean;
  readonly hasBar: boolean;
  /** Tells this widget from all others that share the browser's storage. */
  readonly widget: string;
  /** Its name in the first release, under which earlier work is still found. */
  readonly formerWidget: string;
  fragment: string;
  /** Where each page was last seen. A reload takes a guest back to its host's choice, so only a tab stores this. */
  readonly #lastSeen = new Map<string, string>();

  constructor(element: HTMLElement) {
    this.ownsPage = element.hasAttribute("owns-page");
    this.hasBar = this.ownsPage && parent === window;
    this.fragment = this.ownsPage ? location.hash : "";
    const siblings = [...(element.getRootNode() as ParentNode).querySelectorAll("next-cue")];
    const name = element.id || siblings.indexOf(element);
    const site = location.pathname.replace(/index\.html$/, "");
    this.formerWidget = this.ownsPage ? "app" : `${location.pathname}#${name}`;
    if (this.hasBar) this.widget = `site ${site}`;
    else if (this.ownsPage) this.widget = `frame ${site}${location.search} ${frameNumber()} in ${document.referrer}`;
    else this.widget = `element ${site}${location.search}#${name}`;
  }

  /** Where the page was last seen in this tab, or else its plain address. */
  of(page: string): string {
    return (this.hasBar ? tab.read(this.#key(page)) : this.#lastSeen.get(page)) ?? `#${page}`;
  }

  /** Notes that a page is on show at this address. */
  show(page: string, fragment: string): void {
    if (this.hasBar) tab.write(this.#key(page), fragment);
    else this.#lastSeen.set(page, fragment);
    this.move(fragment);
  }

  move(fragment: string): void {
    if (this.hasBar && fragment !== this.fragment) history.pushState(null, "", fragment || location.href.split("#")[0]);
    this.fragment = fragment;
  }

  #key(page: string): string {
    return `nextcue:address of ${page} in ${this.widget}`;
  }
}

/** A page may compare its window with its parent's frames, even across origins. */
function frameNumber(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}
