// The manual's programs run and print what their comments say, and its links lead somewhere.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";

const root = new URL("../..", import.meta.url);

const pages = [
  "README.md",
  ...readdirSync(new URL("docs", root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

for (const page of pages) {
  const programs = [...readFileSync(new URL(page, root), "utf8").matchAll(/```js\n(import .*?)```/gs)];
  if (programs.length === 0) continue;
  it(page, () => {
    for (const [, program] of programs) {
      const printed = execFileSync(process.execPath, ["--input-type=module"], {
        input: program,
        cwd: root,
        encoding: "utf8",
      });
      const promised = Array.from(program.matchAll(/console\.log\(.*; \/\/ (.*)/g), (match) => match[1]);
      assert.deepEqual(printed.trim().split("\n"), promised);
    }
  });
}

it("every link between pages leads to a file, and to a heading in it", () => {
  for (const page of pages) {
    const url = new URL(page, root);
    for (const [, path, anchor] of readFileSync(url, "utf8").matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const headings = readFileSync(new URL(path, url), "utf8").matchAll(/^#+ (.*)/gm);
      const anchors = Array.from(headings, ([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
      assert.ok(!anchor || anchors.includes(anchor), `${page} links to ${path}#${anchor}`);
    }
  }
});
