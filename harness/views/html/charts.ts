import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { formatDuration, MEGABYTE } from "../../problem/model/quantity.ts";
import { clip, formatCount, printableLine } from "../../problem/model/text.ts";
import { formatRatio, memoryWords, type TimedEntry } from "../comparison-words.ts";

/** Narrow enough that its text is still readable when it shrinks to a phone's width. */
const WIDTH = 440;
const ROW_HEIGHT = 44;
const COLOURS = 8;

/** page.css defines these, for light and for dark. */
export function colourOf(index: number): string {
  return `var(--series-${index % COLOURS})`;
}

/** Solutions beyond the palette repeat its colours, with dashes. */
const dashesOf = (index: number): string | undefined => (index < COLOURS ? undefined : "5 3");

function render(description: string, options: Plot.PlotOptions): string {
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = Plot.plot({ document, width: WIDTH, className: "chart", ariaLabel: description, ...options });
  svg.setAttribute("role", "img");
  return svg.outerHTML;
}

/** At most about six round numbers that cover the values, for a logarithmic axis. */
function logTicks(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const steps = high / low < 3 ? [1, 1.2, 1.5, 2, 3, 4, 5, 7] : high / low < 100 ? [1, 2, 5] : [1];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) =>
    steps.map((step) => step * 10 ** (first + index)),
  )
    .flat()
    .filter((tick) => tick >= low && tick <= high);
  return ticks.filter((_, index) => index % Math.ceil(ticks.length / 6) === 0);
}

export function growthChart(entries: TimedEntry[]): string {
  const points = entries.flatMap(({ curve }) => curve?.points ?? []);
  return render("Time against size, both on logarithmic scales", {
    height: 340,
    marginLeft: 56,
    marginRight: 24,
    marginBottom: 40,
    grid: true,
    x: {
      type: "log",
      label: "size",
      ticks: logTicks(points.map(({ size }) => size)),
      tickFormat: (size: number) => (size < 1e7 ? formatCount(size) : size.toExponential(0)),
    },
    y: { type: "log", label: "time per call", ticks: logTicks(points.map(({ ms }) => ms)), tickFormat: formatDuration },
    marks: entries.flatMap(({ name, curve }, index) => [
      Plot.line(curve?.points ?? [], { x: "size", y: "ms", stroke: colourOf(index), strokeDasharray: dashesOf(index) }),
      Plot.dot(curve?.points ?? [], {
        x: "size",
        y: "ms",
        r: 2.5,
        fill: colourOf(index),
        title: ({ size, ms }) => `${printableLine(name)}: ${formatDuration(ms)} at size ${formatCount(size)}`,
      }),
    ]),
  });
}

/** A chart with a row for each solution, whose name stands above its mark to leave the mark the whole width. */
function rowChart(description: string, labels: string[], x: Plot.ScaleOptions, marks: Plot.Markish[]): string {
  const rows = labels.map((_, index) => index);
  const text = (row: number): string => labels[row] ?? "";
  return render(description, {
    height: ROW_HEIGHT * labels.length + 50,
    marginTop: 10,
    marginLeft: 16,
    marginRight: 24,
    marginBottom: 40,
    x: { grid: true, ...x },
    y: { type: "band", domain: rows, axis: null, padding: 0 },
    marks: [
      ...marks,
      Plot.text(rows, {
        y: rows,
        text,
        frameAnchor: "left",
        dx: 8,
        dy: -12,
        stroke: "var(--page)",
        fill: "currentColor",
      }),
    ],
  });
}

const labelOf = ({ name }: TimedEntry, figure: string): string => `${clip(printableLine(name), 40)}, ${figure}`;

/** The entries that give out come last, and are left out here: they were timed on other inputs. */
export function ratioChart(entries: TimedEntry[]): string {
  const ranked = entries.filter(({ timing }) => !timing.isApart);
  const ends = [1, 1.2, ...ranked.flatMap(({ timing }) => timing.ratioInterval)];
  const marks = ranked.flatMap(({ timing: { ratio, ratioInterval } }, row) => [
    Plot.ruleY([row], { x1: ratioInterval[0], x2: ratioInterval[1], stroke: colourOf(row), strokeWidth: 2, dy: 6 }),
    Plot.tickX(ratioInterval, { y: () => row, stroke: colourOf(row), strokeWidth: 2, inset: 17, dy: 6 }),
    Plot.dot([ratio], { x: Number, y: () => row, fill: colourOf(row), r: 3.5, dy: 6 }),
  ]);
  return rowChart(
    "Time relative to the fastest, with 95% intervals",
    ranked.map((entry) => labelOf(entry, `${formatRatio(entry.timing.ratio)}×`)),
    {
      type: "log",
      domain: [Math.min(...ends), Math.max(...ends)],
      label: "times as long",
      ticks: logTicks(ends),
      tickFormat: (ratio: number) => `${formatCount(Number(ratio.toPrecision(2)))}×`,
    },
    [Plot.ruleX([1], { strokeOpacity: 0.4 }), ...marks],
  );
}

export function memoryChart(entries: TimedEntry[]): string {
  const figureOf = (entry: TimedEntry): string =>
    (memoryWords(entry) || "not measured") + (entry.result.verdict === "time-limit" ? " before it gives out" : "");
  const megabytes = entries.map(({ timing }) => (timing.memoryBytes ?? 0) / MEGABYTE);
  return rowChart(
    "Peak memory",
    entries.map((entry) => labelOf(entry, figureOf(entry))),
    { domain: [0, Math.max(4, ...megabytes)], label: "MB", ticks: 5, nice: true },
    megabytes.map((amount, row) =>
      Plot.barX([amount], { x: Number, y: () => row, fill: colourOf(row), insetTop: 21, insetBottom: 9 }),
    ),
  );
}
