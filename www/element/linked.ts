// The program asks here whether it has a piece. Its `Program` fills this in.

export const linked: { exports?: WebAssembly.Exports; has(piece: string): boolean } = { has: () => false };

/** Stands in for the splitter's loader of a piece. It fetches nothing, and answers before it returns. */
export const loaderOf =
  (piece: string) =>
  (callback: number, data: number): void => {
    const functions = linked.exports?.__indirect_function_table as WebAssembly.Table;
    functions.get(callback)(data, linked.has(piece));
  };
