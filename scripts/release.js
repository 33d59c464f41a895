// npm run release [-- <folder>] packs the built site as a zip, as one HTML file that opens on the flats example, and as
// a Quarto extension. NEXTCUE_ADDRESS is where the site is published. The last two make their links from that.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { COMMAND } from "./lib/package.js";
import { quartoExtension } from "./lib/quarto.js";
import { SITE } from "./lib/serve.js";
import { nodeModules } from "./lib/setup.js";
import { ask, root, say, stop } from "./lib/shell.js";

/** As `URL` writes a host: it turns every other spelling of these addresses into one of these. */
const LOOPBACK = /^((.+\.)?localhost\.?|(127|0)(\.\d+){3}|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

function publicAddress() {
  const given = process.env.NEXTCUE_ADDRESS ?? "";
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || LOOPBACK.test(url.hostname))
    stop(`set NEXTCUE_ADDRESS to the site's public address, such as https://you.github.io/nextcue/. It is "${given}".`);
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

function siteFiles() {
  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(SITE, name)).isFile());
  return Object.fromEntries(files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(SITE, name))]));
}

/** @param {string} site */
function html(site) {
  const page = ask(process.execPath, [COMMAND, "html", join(root, "www/examples/flats.json"), "--site", site]);
  return `${page ?? stop(`"${COMMAND} html" failed`)}\n`;
}

const address = publicAddress();
if (!existsSync(join(SITE, "index.html"))) stop(`there is no site in ${SITE}. Run "npm run build" first.`);
if (!existsSync(COMMAND)) stop('there is no package in pkg. Run "npm run build" first.');
nodeModules();
const { zipSync } = await import("fflate");
const folder = process.argv[2] ?? join(root, "target", "release-files");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "nextcue-site.zip"), zipSync(siteFiles()));
writeFileSync(join(folder, "nextcue.html"), html(address));
writeFileSync(join(folder, "nextcue-quarto.zip"), zipSync(await quartoExtension(address)));
say(`wrote nextcue-site.zip, nextcue.html and nextcue-quarto.zip in ${folder}`);
