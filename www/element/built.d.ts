// The glue that wasm-bindgen writes. The build resolves these names.

declare module "built:engine" {
  const init: import("./engine.ts").Engine["default"];
  export default init;
  export const call: import("./engine.ts").Engine["call"];
}

declare module "built:full" {
  const init: import("./files.ts").Bundle["default"];
  export default init;
  export const Mounted: import("./files.ts").Bundle["Mounted"];
}
