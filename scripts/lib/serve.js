// Serves the built site on loopback.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { root } from "./shell.js";

/** The build under test: the release, unless `npm test` was given a filter. */
export const SITE = process.env.NEXTCUE_SITE ?? join(root, "dist");

/**
 * Listens on `port`, or on any free one if that is taken.
 * @param {{port?: number, path?: string, folder?: string, gzip?: boolean}} [where] `path` starts and ends with a slash.
 */
export async function serve({ port = 0, path = "/", folder = SITE, gzip = false } = {}) {
  const { default: sirv } = await import("sirv");
  const files = sirv(folder, { dev: true });
  const compress = (await import("compression")).default({ filter: () => gzip });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    // As on GitHub Pages: sandboxed frames and other origins can load the files only with this.
    response.setHeader("Access-Control-Allow-Origin", "*");
    // Static hosts seldom offer Brotli, which would flatter the download.
    request.headers["accept-encoding"] &&= "gzip";
    compress(/** @type {any} */ (request), /** @type {any} */ (response), () => files(request, response));
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch(() =>
    once(server.listen(0, "127.0.0.1"), "listening"),
  );
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}${path}` };
}
