// npm run build. With --package-only, which an install from git uses, it needs no Trunk.

import { buildPackage, buildSite, checkSize } from "./lib/build.js";

await buildPackage();
if (!process.argv.includes("--package-only")) {
  buildSite();
  checkSize();
}
