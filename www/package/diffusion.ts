// The one function that is not generated, since its long lists may come and go as typed arrays.

import { plain, withTimes } from "./calls.js";
import type * as types from "./types.js";

type Diffusion = Omit<Partial<types.Diffusion>, "times">;
type TypedPassage = Omit<types.Passage, "upperDensity" | "lowerDensity"> & {
  upperDensity: Float64Array;
  lowerDensity: Float64Array;
};

/** The exact error rate, mean time and densities of a diffusion. Times in a `Float64Array` are far quicker, and give the same. */
export function solveDiffusion(request: Diffusion & { times: Float64Array }): TypedPassage;
export function solveDiffusion(request: Diffusion & { times?: number[] }): types.Passage;
export function solveDiffusion(request: Diffusion & { times?: number[] | Float64Array }): types.Passage | TypedPassage {
  const { times, ...rest } = request ?? {};
  return times instanceof Float64Array
    ? withTimes(rest, times)
    : plain<object, types.Passage>("solveDiffusion")(request);
}
