// The `nextcue` command. It exits with 1 if a file could not be used, and with 2 if the command line is wrong.

import { init } from "nextcue";
import { adviseOnFiles } from "./advising.ts";
import { commandLine, Misuse } from "./command-line.ts";
import { HELP } from "./help.ts";
import { shareFile } from "./sharing.ts";
import { say } from "./terminal.ts";

/** Set by the build. */
declare const VERSION: string;

async function main(): Promise<boolean> {
  const asked = commandLine(process.argv.slice(2));
  if (asked.command === "help" || asked.command === "version") {
    process.stdout.write(asked.command === "help" ? HELP : `${VERSION}\n`);
    return true;
  }
  await init();
  return asked.command === "advise" ? adviseOnFiles(asked) : shareFile(asked);
}

// A reader such as `head` may leave once it has enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  if (!(await main())) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof Misuse)) throw error;
  say(`nextcue: ${error.message} See nextcue --help.`);
  process.exitCode = 2;
}
