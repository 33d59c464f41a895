// npm run build. An install from git asks for --package-only, and npm start for --preview.

import { buildPreview } from "./lib/build.js";
import { buildPackage, buildRelease } from "./lib/package.js";
import { stage } from "./lib/shell.js";

if (process.argv.includes("--package-only")) await buildPackage();
else if (process.argv.includes("--preview")) await stage("the preview", () => buildPreview({ isForTests: false }));
else await stage("the release", buildRelease);
