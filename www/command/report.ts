// The advice for a person to read: the next step, and each option's chance.

import type { Advice, Improvement, Scenario } from "nextcue";
import { list, printable } from "./terminal.ts";

const AMOUNT = new Intl.NumberFormat("en", { maximumSignificantDigits: 6, useGrouping: false });

/** `heading` tells one file's advice from the next. */
export function report(scenario: Scenario, advice: Advice, heading?: string): string {
  const { posterior, scores, noneQualifies } = advice;
  const chanceOf = (option: number): string =>
    scores.outBy[option] === null ? percent(posterior[option], advice.stop === "complete") : "Out";
  const ranked = [...posterior.keys()].sort(
    (a, b) => posterior[b] - posterior[a] || scores.totals[b] - scores.totals[a],
  );
  const count = scenario.choose ?? 1;
  const lines = [
    ...steps(scenario, advice),
    count > 1 ? `Chance of being in the best ${count}:` : "Chance of being best:",
    ...ranked.map((option) => `${chanceOf(option).padStart(6)}  ${scenario.options[option]}`),
  ];
  if (noneQualifies && advice.leaders.length > 0)
    lines.push(`The chance that no option meets every must is ${percent(noneQualifies, false)}.`);
  return `${(heading === undefined ? lines : [heading, ...lines, ""]).map(printable).join("\n")}\n`;
}

function percent(chance: number, isCertain: boolean): string {
  const whole = Math.round(100 * chance);
  if (!isCertain && whole === 100) return ">99%";
  return !isCertain && whole === 0 ? "<1%" : `${whole}%`;
}

function steps(scenario: Scenario, advice: Advice): string[] {
  const { question, next } = advice;
  const finding = next && whatToFind(scenario, advice, next);
  if (!question) return [finding ? `Find out ${finding} next.` : choice(scenario, advice)];
  const [first, second] = [question.first, question.second].map((side) => improvement(scenario, advice, side));
  return [
    `Decide which you would rather have: ${first}, or ${second}.`,
    "Answer that in the app, or give the table a row of weights.",
    ...(finding ? [`The best thing to find out is ${finding}.`] : []),
  ];
}

function whatToFind({ options, cues, looks }: Scenario, { errand }: Advice, next: NonNullable<Advice["next"]>): string {
  const look = next.look === undefined ? undefined : looks?.[next.look];
  if (look) return `what “${look.name}” tells you`;
  const wanted = errand.length > 0 ? errand : [next.cue];
  return `${list(wanted.map((cue) => cues[cue].name))} for ${options[next.option]}`;
}

function choice({ options, choose = 1 }: Scenario, { leaders }: Advice): string {
  const names = leaders.map((option) => options[option]);
  if (names.length === 0) return "No option meets every must.";
  if (choose === 1) return `Choose ${list(names, "disjunction")}.`;
  return names.length > choose ? `Choose ${choose} of ${list(names)}.` : `Choose ${list(names)}.`;
}

function improvement({ cues, totals }: Scenario, { assumptions }: Advice, { cue, by }: Improvement): string {
  const { labels, unit, ideal } = cues[cue];
  const total = totals?.find(({ parts }) => parts.some((part) => part.cue === cue && (part.times ?? 1) === 1));
  const [name, isHigher] = [total?.name ?? cues[cue].name, assumptions.cues[cue].direction === "higher"];
  if (labels?.length === 2 && by === 1 && !ideal)
    return `${labels[Number(isHigher)]} in place of ${labels[Number(!isHigher)]} for ${name}`;
  if (labels) return `${name} ${by === 1 ? "one step" : `${AMOUNT.format(by)} steps`} better`;
  const amount = [AMOUNT.format(by), unit?.replace(/^days from .*/, "days")].filter(Boolean).join(" ");
  return ideal ? `${name} ${amount} nearer its sweet spot` : `${amount} ${isHigher ? "more" : "less"} ${name}`;
}
