// Turns a valid request into extreme and degenerate ones, and says what is wrong with the answer to one.

const NUMBERS = [
  0,
  1,
  -1,
  0.5,
  2,
  1 - 1e-16,
  1e-9,
  1e-50,
  1e-300,
  5e-324,
  999,
  1e6,
  -1e6,
  2 ** 32 - 1,
  1e15,
  1e50,
  -1e50,
  1e308,
];
const WORDS = ["", " ", "x", "\u0000", "𝒳".repeat(300)];

const everyNumber = (value, change) =>
  JSON.parse(JSON.stringify(value), (_, entry) => (typeof entry === "number" ? change(entry) : entry));

function replacements(value) {
  if (typeof value === "string") return WORDS;
  if (Array.isArray(value))
    return [
      [],
      value.slice(0, 1),
      value.slice(1),
      [...value, value[0]],
      value.map(() => value[0]),
      value.map(() => null),
      value.toReversed(),
      ...[0, 1e-49, 1e49, 1e300].map((factor) => everyNumber(value, (number) => number * factor)),
    ];
  return value && typeof value === "object" ? [{}] : [...NUMBERS, null];
}

/** Every single change, as a path and a new value. Of a long list only the first entries are changed. */
export function* changesOf(value, path = []) {
  if (path.length > 0) for (const replacement of replacements(value)) yield [path, replacement];
  if (value === null || typeof value !== "object" || ArrayBuffer.isView(value)) return;
  for (const [key, entry] of Object.entries(value).slice(0, Array.isArray(value) ? 3 : undefined))
    yield* changesOf(entry, [...path, key]);
}

export function changed(request, changes) {
  const copy = structuredClone(request);
  for (const [path, value] of changes) {
    const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
    if (parent && typeof parent === "object") parent[path.at(-1)] = structuredClone(value);
  }
  return copy;
}

const CHANCES = /^(posterior|probability|accuracy|pValue|errorRate|sensitivity|specificity)$/;

function faultIn(value, path, name) {
  if (typeof value === "number") {
    if (!Number.isFinite(value)) return `${path} is ${value}`;
    if (CHANCES.test(name) && !(value >= 0 && value <= 1 + 1e-9)) return `${path} is ${value}, which is no chance`;
    if (/density/i.test(name) && value < 0) return `${path} is a negative density`;
  }
  if (typeof value === "string" && /\b(NaN|inf)\b/.test(value)) return `${path} says "${value}"`;
  if (value === null || typeof value !== "object") return;
  for (const [key, entry] of Object.entries(value)) {
    const fault = faultIn(entry, `${path}.${key}`, /^\d+$/.test(key) ? name : key);
    if (fault) return fault;
  }
}

/** Nothing, if the call gives a sound answer or an error that names a place. */
export function faultOf(call, request) {
  try {
    return faultIn(call(request), "result", "");
  } catch (error) {
    const isClear = error.constructor === Error && /^[^:]+: \S/.test(error.message) && !/\bNaN\b/.test(error.message);
    return isClear ? undefined : `threw ${error}`;
  }
}

/** Whole numbers below a bound, from a linear congruential generator. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
