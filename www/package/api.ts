// The typed functions of the package.

import { onCases, onFile, plain } from "./calls.js";
import type * as types from "./types.js";

export type * from "./types.js";

/** What to find out next, each option's chance of being best, and what each strategy picks. */
export const advise = plain<types.AdviseRequest, types.Advice>("advise");

/** A scenario as the fragment of a link to the app, without the `#`. */
export const encodeLink = plain<types.EncodeLinkRequest, types.Link>("encodeLink");

/** The scenario in a link's fragment. */
export const decodeLink = plain<types.Link, types.DecodedLink>("decodeLink");

/** The scenario in a CSV, TSV, XLSX or saved file. */
export const readTable = onFile<types.ReadTable>("readTable");

/** The columns and rows of a CSV, TSV or XLSX file of past cases. */
export const readCases = onFile<types.ReadCases>("readCases");

/** Priors, directions, weights, noise and correlations from past cases. */
export const learnModel = onCases<types.SampleSettings, types.Learned>("learnModel");

/** Races the ways of choosing what to find out, on held-out rows. */
export const racePolicies = onCases<types.RaceRequest, types.Race>("racePolicies");

/** Each option's chance against the value of one unknown cell. */
export const whatIf = plain<types.CellRequest, types.Curve>("whatIf");

/** How far each weight can move before the choice changes. */
export const weightRanges = plain<types.ScenarioRequest, types.WeightRanges>("weightRanges");

/** Where to look first, and where after that, within a budget. */
export const planLooks = plain<types.PlanRequest, types.Plan>("planLooks");

/** The chances and gains from the cues' validities alone. */
export const naiveBayes = plain<types.ScenarioRequest, types.NaiveBayes>("naiveBayes");

/** The expected value of each unknown cell, and its sd. */
export const estimateUnknowns = plain<types.ScenarioRequest, types.UnknownEstimates>("estimateUnknowns");
