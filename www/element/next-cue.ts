// The entry of dist/next-cue.js: defines <next-cue>, with its files beside this script.

import { defineElement } from "./element.ts";
import { hostedFiles } from "./files.ts";

/** The folder that holds this release's files, named for their hash. Set by the build. */
declare const RELEASE: string;

defineElement(hostedFiles(new URL(`${RELEASE}/`, import.meta.url)));
