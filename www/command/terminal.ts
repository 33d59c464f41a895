// Writing for a person.

/** A control character in a user's name for something could move the cursor, or forge a line. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

/** One line on standard error. */
export function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** A formatter is slow to make, and most lists have one item. */
export const list = (items: string[], type: "conjunction" | "disjunction" = "conjunction"): string =>
  items.length === 1 ? items[0] : new Intl.ListFormat("en-GB", { type }).format(items);
