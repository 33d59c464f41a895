// What a widget shows if it cannot start. The stylesheet may be the very file that failed, so this has its own styles.

import { Speaker } from "./speaker.ts";

export function failureNotice(error: Error, lang: string, onclick: () => void): HTMLElement {
  const speaker = new Speaker(lang);
  speaker.learn(FAILURE.words[lang]);
  const textContent = speaker.format(FAILURE.cannotStart, [error.message.replace(/\.$/, "")]);
  const notice = Object.assign(document.createElement("p"), { role: "alert", lang, textContent });
  notice.style.cssText = `display: grid; justify-items: center; gap: 1em; max-width: 30em; margin: 0 auto;
    padding: 4em 1.5em; font: 1rem/1.5 system-ui, sans-serif; text-align: center; overflow-wrap: anywhere`;
  const button = Object.assign(document.createElement("button"), {
    textContent: speaker.format(FAILURE.retry, []),
    onclick,
  });
  button.style.cssText = `min-height: 44px; padding: 0 1.5em; border: 1px solid; border-radius: 8px; background: none;
    color: inherit; font: inherit; font-weight: 600; cursor: pointer`;
  notice.append(button);
  return notice;
}
