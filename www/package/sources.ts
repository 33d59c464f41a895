// The three forms in which a file may be given, each as the bytes that the engine reads.

import { type Records, recordsAsText } from "./records.js";
import type { FileOptions } from "./types.js";

/** A request with its file as exactly one of `bytes`, `text` and `records`. */
export type WithFile<Request> =
  | (Request & { bytes: Uint8Array | ArrayBuffer; text?: undefined; records?: undefined })
  | (Request & { text: string; bytes?: undefined; records?: undefined })
  | (Omit<Request, "nameColumn"> & {
      records: Records;
      /** The key that holds the names, or its index. */
      nameColumn?: string | number;
      bytes?: undefined;
      text?: undefined;
    });

/** The byte-order mark keeps the reader from guessing at the encoding. */
const encoded = (text: string): Uint8Array => new TextEncoder().encode(`\ufeff${text.replace(/^\ufeff/, "")}`);

/** The request's other fields, and its file. Only a cue table `hasNames` for its rows. */
export function splitFile(request: WithFile<FileOptions>, hasNames: boolean): [FileOptions, Uint8Array] {
  const { bytes, text, records, ...rest } = request ?? {};
  const options = rest as FileOptions;
  if ([bytes, text, records].filter((source) => source !== undefined).length > 1)
    throw new Error("input: must have only one of bytes, text and records");
  if (records !== undefined) {
    const { name = "records", header = true, transposed = false, nameColumn: key } = options;
    const table = encoded(recordsAsText(records, hasNames ? { key } : undefined));
    return [{ ...options, name, header, transposed, nameColumn: hasNames ? 0 : undefined }, table];
  }
  if (typeof text === "string") return [{ ...options, name: options.name ?? "text" }, encoded(text)];
  if (text !== undefined) throw new Error("text: must be a string");
  if (ArrayBuffer.isView(bytes)) return [options, new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)];
  if (Object.prototype.toString.call(bytes) === "[object ArrayBuffer]")
    return [options, new Uint8Array(bytes as ArrayBuffer)];
  throw new Error("bytes: must be a Uint8Array or an ArrayBuffer, unless you give text or records");
}
