// A request as JSON. JSON.stringify alone would turn NaN into null, which here means unknown.

/** No request is nested this deep, so anything deeper refers to itself. */
const MAX_DEPTH = 32;

export function toJson(request: object): string {
  const fault = findFault(request, 0);
  if (fault) throw new Error(`${fault.path.replace(/^\./, "") || "input"}: ${fault.problem}`);
  return JSON.stringify(request, (_, value) => (ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value));
}

interface Fault {
  path: string;
  problem: string;
}

function findFault(value: unknown, depth: number): Fault | undefined {
  if (typeof value === "number")
    return Number.isFinite(value) ? undefined : { path: "", problem: `must be a finite number, but is ${value}` };
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (depth > MAX_DEPTH) return { path: "", problem: "must not contain itself" };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    for (let index = 0; index < list.length; index++) {
      const fault = findFault(list[index], depth + 1);
      if (fault) return { ...fault, path: `[${index}]${fault.path}` };
    }
    return undefined;
  }
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind !== "Object")
    return {
      path: "",
      problem: `must be a number, text, list, plain object or null, but is ${kind === "Undefined" ? "undefined" : `a ${kind}`}`,
    };
  for (const [key, entry] of Object.entries(value as object)) {
    const fault = entry === undefined ? undefined : findFault(entry, depth + 1);
    if (fault) return { ...fault, path: `.${key}${fault.path}` };
  }
  return undefined;
}
