import type { Comparison } from "../../engine/timing/comparison.ts";
import { findingsOf, notesOf, timedEntries, unrankedOf } from "../comparison-words.ts";
import { colourOf, growthChart, memoryChart, ratioChart } from "../html/charts.ts";
import { withoutFlags } from "./without-flags.ts";

export interface ComparisonView {
  findings: string[];
  notes: string[];
  /** Each `svg` is markup of our own, in which users' text is escaped. */
  charts: { title: string; svg: string }[];
  legend: { name: string; colour: string }[];
}

export function comparisonView(comparison: Comparison): ComparisonView {
  const timed = timedEntries(comparison);
  const charts = [
    ...(timed.length > 0 ? [{ title: "Time against the fastest", svg: ratioChart(timed) }] : []),
    ...(timed.some(({ curve }) => curve) ? [{ title: "Growth", svg: growthChart(timed) }] : []),
    ...(timed.length > 0 ? [{ title: "Peak memory", svg: memoryChart(timed) }] : []),
  ];
  const unranked = unrankedOf(comparison).map(({ name, reason }) => `${name} is not ranked: ${reason}`);
  return {
    findings: findingsOf(comparison),
    notes: [...comparison.warnings.map(withoutFlags), ...notesOf(comparison), ...unranked],
    charts,
    legend: timed.map(({ name }, index) => ({ name, colour: colourOf(index) })),
  };
}
