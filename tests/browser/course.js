// A stand-in for a course's own server: another origin, with pages that a test writes.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import sirv from "sirv";
import { SITE } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { test as base, downloaded } from "./app.js";

export const test = base.extend({
  /** Serves `body` and returns its address. A copy of the site is under /nextcue/, and reveal.js under /reveal/. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  course: async ({}, use) => {
    const pages = new Map();
    const folders = {
      nextcue: sirv(SITE, { dev: true }),
      reveal: sirv(join(root, "node_modules/reveal.js/dist")),
    };
    const server = createServer((request, response) => {
      const [, folder, rest] = /^\/([^/]*)(.*)/.exec(request.url);
      const page = pages.get(request.url);
      if (page)
        return response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...page.headers }).end(page.body);
      if (!folders[folder]) return response.writeHead(404).end();
      folders[folder](Object.assign(request, { url: rest }), response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((body, { path = "/page.html", headers } = {}) => {
      pages.set(path, { body, headers });
      return `http://127.0.0.1:${server.address().port}${path}`;
    });
    server.closeAllConnections();
    server.close();
  },
});

/** Serves a package's files under the manual's content security policy, and gives their addresses by name. */
export function serveUnpacked(course, files) {
  const types = { html: "text/html", js: "text/javascript", css: "text/css", xml: "text/xml" };
  const address = ([name, bytes]) => {
    const type = types[name.split(".").pop()];
    const headers = { "Content-Type": type, "Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'" };
    return [name, course(bytes, { path: `/package/${name}`, headers })];
  };
  return Object.fromEntries(Object.entries(files).map(address));
}

/** Downloads and serves the package that is on offer, and gives the address of the page that its manifest names. */
export async function upload(app, course) {
  const files = unzipSync((await downloaded(app.page, app.button("Download a SCORM package"))).bytes);
  const start = await app.page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    return (
      manifest.querySelector("parsererror")?.textContent ?? manifest.querySelector("resource").getAttribute("href")
    );
  }, strFromU8(files["imsmanifest.xml"]));
  return serveUnpacked(course, files)[start];
}
