// Which language a widget speaks. docs/languages.md gives the order of the sources.

import type { Address } from "./address.ts";
import { device, tab } from "./storage.ts";

/** scripts/messages makes it, for testing. Only a link or an attribute can ask for it. */
const PSEUDO_LANGUAGE = "ar-XB";

const LAST_CHOSEN = "nextcue:language";

export const isRightToLeft = (code: string): boolean => /^(ar|fa|he|ur)\b/.test(code);

/** Ours for a tag such as `de-AT`, if we have one. */
function offered(tag: string | null | undefined): string | undefined {
  if (tag === PSEUDO_LANGUAGE) return tag;
  return LANGUAGES.find((code) => code === tag?.trim().toLowerCase().split(/[-_]/)[0]);
}

function tagAround(element: Element | undefined): string | null | undefined {
  if (!element) return undefined;
  return element.closest("[lang]")?.getAttribute("lang") ?? tagAround((element.getRootNode() as ShadowRoot).host);
}

const inLink = (link: string | null): string | undefined =>
  offered(new URLSearchParams(link?.split("#")[1]).get("lang"));

/** The one that a link or the host asks for. */
function asked(element: HTMLElement, address: Address): string | undefined {
  const inSource = inLink(element.getAttribute("src"));
  if (!address.ownsPage) return offered(element.lang) ?? inSource ?? offered(tagAround(element));
  // The address changes from page to page, so the tab keeps what it said.
  const key = `nextcue:language of the link in ${address.widget}`;
  const inAddress = inLink(address.fragment) ?? offered(new URLSearchParams(location.search).get("lang"));
  if (inAddress) tab.write(key, inAddress);
  return offered(tab.read(key)) ?? offered(element.lang) ?? inSource;
}

const keyOfChoice = (element: HTMLElement, address: Address): string =>
  `nextcue:language in place of ${asked(element, address) ?? "none"} in ${address.widget}`;

export function languageOf(element: HTMLElement, address: Address): string {
  const tags = [tab.read(keyOfChoice(element, address)), asked(element, address), device.read(LAST_CHOSEN)];
  return [...tags, ...navigator.languages].map(offered).find(Boolean) ?? "en";
}

/** It holds for this widget in this tab, and wherever else no language is asked for. */
export function chooseLanguage(element: HTMLElement, address: Address, code: string): void {
  tab.write(keyOfChoice(element, address), code);
  device.write(LAST_CHOSEN, code);
}

/** The browser's own variety of a language, such as `pt-PT`, for dates. */
export const localeOf = (code: string): string => navigator.languages.find((tag) => offered(tag) === code) ?? code;
