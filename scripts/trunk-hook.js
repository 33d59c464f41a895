// Trunk's post-build hook, for `trunk serve`.

import { assemble } from "./lib/assemble.js";
import { stop } from "./lib/shell.js";

await import("esbuild").catch(() => stop('the npm packages are missing. Run "npm ci --ignore-scripts" first.'));
await assemble(process.env.TRUNK_STAGING_DIR ?? stop("this script is run by Trunk"), { minify: false, offline: false });
