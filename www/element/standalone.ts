// The script of the single HTML file, of a SCORM package and of the Quarto extension. Its other files are gzipped blocks
// of base64 in the same page.

import * as camera from "./camera.ts";
import { defineElement } from "./element.ts";
import { Files } from "./files.ts";
import * as painter from "./painter.ts";
import { Course } from "./scorm.ts";
import * as packer from "./scorm-package.ts";
import { SCRIPT } from "./single-file.ts";

const script = document.currentScript as HTMLScriptElement;
const isScorm = "scorm" in script.dataset;

defineElement(
  new Files({
    async read(name) {
      const block = document.getElementById(name);
      if (name === SCRIPT && !block)
        return script.src ? (await fetch(script.src)).arrayBuffer() : new TextEncoder().encode(script.text).buffer;
      const text = atob(block?.textContent ?? "");
      const bytes = new Uint8Array(text.length);
      for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    },
    isOnDevice: () => true,
    painter: async () => painter,
    camera: async () => camera,
    packer: async () => packer,
    course: isScorm ? new Course() : undefined,
    workerUrl: isScorm ? new URL("worker.js", script.src).href : undefined,
    site: script.dataset.site ?? "",
  }),
);
