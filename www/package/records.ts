// A data frame's records as the text of a table, so that they meet the same reader as a file does.

/** `null`, `undefined`, NaN and an invalid date are unknown. */
export type RecordValue = string | number | bigint | boolean | Date | null | undefined;

/** One for each row. D3 and Observable give the order of the keys as `columns`. */
export type Records = Iterable<Readonly<Record<string, RecordValue>>> & { columns?: readonly string[] };

/** R's jsonlite puts a data frame's row names under this key. */
const ROW_NAMES = "_row";

type Row = Readonly<Record<string, unknown>>;

/** A record that lacks a key such as "constructor" would give the one that it inherits. */
const entry = (row: Row, key: string): unknown => (Object.hasOwn(row, key) ? row[key] : null);

/** With `names`, the options' names come first. They are under its `key`, or else are looked for. */
export function recordsAsText(records: Records, names?: { key: unknown }): string {
  if (typeof records !== "object" || typeof records?.[Symbol.iterator] !== "function")
    throw new Error("records: must be a list of objects, one for each row");
  const rows: Row[] = Array.from(records);
  if (rows.length === 0) throw new Error("records: must not be empty");
  const keys = new Set<string>(Array.isArray(records.columns) ? records.columns : []);
  rows.forEach((row, index) => {
    if (typeof row !== "object" || row === null || Array.isArray(row))
      throw new Error(`records[${index}]: must be an object, with a key for each column`);
    for (const key of Object.keys(row)) keys.add(key);
  });
  const nameKey = names && keyOfNames(rows, [...keys], names.key);
  const columns = [...new Set(nameKey === undefined ? keys : [nameKey, ...keys])];
  const line = (row: Row, index: number): string[] =>
    columns.map((key) => {
      const [isName, path] = [key === nameKey, `records[${index}].${key}`];
      const text = cell(entry(row, key), isName, path);
      // The reader would take a row with no name for a remark, and leave it out.
      if (isName && /^("\s*")?$/.test(text)) throw new Error(`${path}: must be the option's name, but is blank`);
      return text;
    });
  return [columns.map(quoted), ...rows.map(line)].map((cells) => cells.join("\t")).join("\n");
}

/** Numbers are never taken for names unasked, since that would lose a cue. */
function keyOfNames(rows: Row[], keys: string[], wanted: unknown): string {
  const holdsNames = (key: string): boolean => {
    const values = rows.map((row) => entry(row, key));
    const isWord = (value: unknown): boolean => typeof value === "string" && /\p{L}/u.test(value);
    return values.every(isWord) && new Set(values).size === rows.length;
  };
  const usual = (): string | undefined => (keys.includes(ROW_NAMES) ? ROW_NAMES : keys.find(holdsNames));
  const key = wanted === undefined ? usual() : keys.find((key, index) => key === wanted || index === wanted);
  if (key === undefined) throw new Error(`nameColumn: must say which key holds the names, out of ${keys.join(", ")}`);
  return key;
}

const quoted = (text: string): string => `"${text.replace(/[\t\r\n]+/g, " ").replaceAll('"', '""')}"`;

function cell(value: unknown, isName: boolean, path: string): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (typeof value === "string") return quoted(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "bigint") return String(value);
  // A fourth decimal shows that 1.125 has no thousands mark.
  if (Number.isFinite(value)) return isName ? String(value) : String(value).replace(/\.\d{3}$/, "$&0");
  if (Object.prototype.toString.call(value) === "[object Date]") return dateText(value as Date);
  throw new Error(`${path}: must be a finite number, text, a boolean, a date or null`);
}

/** A day with no time comes as midnight in UTC from most libraries, and as local midnight from `new Date(2027, 2, 1)`. */
function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return "";
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  const day = [date, local].map((each) => each.toISOString()).find((text) => text.endsWith("T00:00:00.000Z"));
  return day?.slice(0, 10) ?? date.toISOString().slice(0, 19).replace("T", " ");
}
