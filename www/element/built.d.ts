// The glue that wasm-bindgen writes. The build resolves these names.

declare module "built:engine" {
  const engine: import("./files.ts").Engine;
  export default engine;
}

declare module "built:full" {
  const init: import("./files.ts").Bundle["default"];
  export default init;
  export const Mounted: import("./files.ts").Bundle["Mounted"];
}
