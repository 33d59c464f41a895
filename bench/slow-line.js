// Serves the release through one slow line, which the page, its workers and its service worker all share.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../scripts/lib/serve.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @type {Map<string, Buffer>} */
const gzipped = new Map();

/**
 * `sent` gets the gzipped size of each response.
 * @param {{bitsPerSecond: number, latencyMs: number}} line
 */
export async function serveThrough({ bitsPerSecond, latencyMs }) {
  /** @type {number[]} */
  const sent = [];
  let freeAt = 0;
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://site");
    const file = join(SITE, pathname === "/" ? "index.html" : pathname);
    if (!existsSync(file)) return response.writeHead(404).end();
    const body = gzipped.get(file) ?? gzipSync(readFileSync(file));
    gzipped.set(file, body);
    sent.push(body.length);
    freeAt = Math.max(freeAt, performance.now() + latencyMs) + (8000 * body.length) / bitsPerSecond;
    // As on GitHub Pages.
    const headers = {
      "Content-Type": TYPES[extname(file)],
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
      "Access-Control-Allow-Origin": "*",
    };
    setTimeout(() => response.writeHead(200, headers).end(body), freeAt - performance.now());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${port}/`, sent };
}
