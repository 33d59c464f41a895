// The program's glue, with what it knows of its pieces. The build wraps this module in a function, so that each call of
// that gives a program of its own.

export { call, default as init, Mounted, pieceOf, speak } from "built:app";
export { linked } from "./linked.ts";
