// Cargo does not police the layers within one crate, so this does.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";

const BROWSER = ["js_sys", "web_sys", "wasm_bindgen", "yew", "getrandom", "crate::web", "crate::ui"];
const FORBIDDEN = {
  model: ["crate::import", "crate::api", ...BROWSER],
  import: ["crate::api", ...BROWSER],
  api: BROWSER,
  web: ["crate::ui", "yew"],
};

for (const [layer, forbidden] of Object.entries(FORBIDDEN)) {
  it(`${layer} imports nothing from above`, () => {
    const folder = new URL(`../../src/${layer}/`, import.meta.url);
    for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"))) {
      const source = readFileSync(new URL(file, folder), "utf8");
      assert.deepEqual(
        [...forbidden, "crate::{"].filter((name) => source.includes(name)),
        [],
        file,
      );
    }
  });
}
