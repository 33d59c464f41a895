// Made-up comparisons from a seed, with the truth behind each blank.

/** `cues` give a heading, a group, and the lowest value, the width and the step of its values. One with none is yes or no. */
function study(seed, options, cues, shareBlank) {
  let state = seed;
  const random = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
  const draw = ([, , low, width, step]) => {
    if (low === undefined) return random() < 0.7 ? "Yes" : "No";
    return String(Number((Math.round((low + width * random()) / step) * step).toFixed(1)));
  };
  const values = options.map(() => cues.map(draw));
  const rows = values.map((row, option) => [
    options[option],
    ...row.map((value) => (random() < shareBlank ? "?" : value)),
  ]);
  const heads = [["Name", ...cues.map(([heading]) => heading)]];
  if (cues[0][1]) heads.push(["Group", ...cues.map(([, group]) => group)]);
  const cell = (option, cue) => [`${cues[cue][0].replace(/ \(.*/, "")} for ${options[option]}`, values[option][cue]];
  return {
    options,
    text: [...heads, ...rows].map((row) => row.join("\t")).join("\n"),
    truth: Object.fromEntries(options.flatMap((_, option) => cues.map((_, cue) => cell(option, cue)))),
    lessIsBetter: ["Response time", "Delivery time", "Latency", "Incidents", "Transit time"],
  };
}

/** The last of each is what one unit is worth to the buyer, in euros over three years. */
const VENDOR_CUES = [
  ["Setup fee (€)", "Cost", 4000, 9000, 100],
  ["Licence (€/month)", "Cost", 420, 220, 5],
  ["Training ($)", "Cost", 500, 1500, 50],
  ["Support fee ($/year)", "Cost", 900, 1200, 50],
  ["Uptime (%)", "Service", 99, 0.9, 0.1, 8000],
  ["Response time (h)", "Service", 1, 8, 1, 900],
  ["Delivery time (days)", "Service", 7, 25, 1, 60],
  ["Warranty (years)", "Service", 1, 4, 1, 700],
  ["Support rating", "Service", 3, 2, 0.1, 2500],
  ["Usability score", "Product", 5, 5, 1, 2000],
  ["Features score", "Product", 5, 5, 1, 1500],
  ["Integrations", "Product", 10, 60, 1, 60],
  ["Storage (GB)", "Product", 100, 900, 50, 2],
  ["Latency (ms)", "Product", 40, 160, 5, 20],
  ["SSO", "Security", undefined, 0, 0, 3000],
  ["Audit log", "Security", undefined, 0, 0, 1500],
  ["Incidents", "Security", 0, 5, 1, 1200],
  ["References", "Company", 2, 20, 1, 80],
  ["Years in business", "Company", 3, 20, 1, 100],
  ["Customer rating", "Company", 3, 2, 0.1, 1500],
];

export const VENDORS = {
  ...study(7, ["Acme", "Borealis", "Cobalt", "Dynamo", "Elmstead", "Fjord", "Granite", "Helix"], VENDOR_CUES, 0.15),
  worths: Object.fromEntries(VENDOR_CUES.filter((cue) => cue[5]).map((cue) => [cue[0].replace(/ \(.*/, ""), cue[5]])),
};

const CARRIER_CUES = [
  ["Quote (€)", "", 900, 500, 10],
  ["Fuel cost (€)", "", 150, 250, 10],
  ["Transit time (days)", "", 2, 5, 1],
  ["On time (%)", "", 84, 15, 1],
];

/** Two weeks, with other carriers in each. */
export const CARRIERS = [
  study(11, ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak"], CARRIER_CUES, 0.1),
  study(23, ["Aster", "Clover", "Daisy", "Fern", "Heather", "Iris", "Lily", "Poppy", "Rose"], CARRIER_CUES, 0.1),
];
