// The parts of the benchmark, and what each needs besides the package.

/** @typedef {{site?: boolean, python?: string[], r?: boolean}} Needs */

/** @satisfies {Record<string, Needs>} */
export const PARTS = {
  advise: { python: ["numpy", "scipy"] },
  study: { python: ["numpy"] },
  diffusion: { python: ["numpy", "scipy", "mpmath", "pyddm", "ssm-simulators"], r: true },
  "open-weights": {},
  options: {},
  calls: {},
  cases: {},
  trees: {},
  command: {},
  page: { site: true },
  classroom: { site: true },
};

/** @type {(part: string) => Needs} */
export const needsOf = (part) => PARTS[/** @type {keyof typeof PARTS} */ (part)];

export const PACKAGE_PARTS = Object.keys(PARTS).filter((part) => !needsOf(part).site);
