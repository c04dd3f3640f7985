import { formatDuration, MEGABYTE } from "../../problem/model/quantity.ts";
import { clip, formatCount, printableLine } from "../../problem/model/text.ts";
import { formatRatio, memoryWords, type TimedEntry } from "../comparison-words.ts";
import { type Axis, bottomAxis, leftAxis, rule, text } from "./axes.ts";
import { element, line, rounded } from "./markup.ts";
import { linearScale, logScale, type Span } from "./scale.ts";

/** Narrow enough that its text is still readable when it shrinks to a phone's width. */
const WIDTH = 440;
const AXIS_HEIGHT = 40;
const ROW_HEIGHT = 44;
const ROW_SPAN: Span = [16, WIDTH - 24];
const COLOURS = 8;

/** charts.css defines these, for light and for dark. */
export function colourOf(index: number): string {
  return `var(--series-${index % COLOURS})`;
}

/** Solutions beyond the palette repeat its colours, with dashes. */
const dashesOf = (index: number): string | undefined => (index < COLOURS ? undefined : "5 3");

/** `bottom` is where the marks end and the axis begins. */
function chart(description: string, bottom: number, parts: string[]): string {
  const viewBox = `0 0 ${WIDTH} ${bottom + AXIS_HEIGHT}`;
  return element("svg", { class: "chart", role: "img", "aria-label": description, viewBox }, ...parts);
}

export function growthChart(entries: TimedEntry[]): string {
  const all = entries.flatMap(({ curve }) => curve?.points ?? []);
  const x = logScale(
    all.map(({ size }) => size),
    [56, WIDTH - 24],
  );
  const y = logScale(
    all.map(({ ms }) => ms),
    [300, 24],
  );
  const curves = entries.flatMap(({ name, curve }, index) => {
    if (!curve) return [];
    const colour = colourOf(index);
    const points = curve.points.map(({ size, ms }) => [x.at(size), y.at(ms)].map(rounded)).join(" ");
    const dots = curve.points.map(({ size, ms }) => {
      const title = element("title", {}, line(`${name}: ${formatDuration(ms)} at size ${formatCount(size)}`));
      return element("circle", { cx: x.at(size), cy: y.at(ms), r: 2.5, fill: colour }, title);
    });
    return [
      element("polyline", { class: "curve", points, stroke: colour, "stroke-dasharray": dashesOf(index) }),
      ...dots,
    ];
  });
  const formatSize = (size: number): string => (size < 1e7 ? formatCount(size) : size.toExponential(0));
  return chart("Time against size, both on logarithmic scales", y.span[0], [
    ...bottomAxis({ scale: x, label: "size", format: formatSize }, y.span),
    ...leftAxis({ scale: y, label: "time per call", format: formatDuration }, x.span),
    ...curves,
  ]);
}

interface Row {
  entry: TimedEntry;
  figure: string;
  /** Draws it, centred on this height. */
  mark(y: number): string[];
}

/** A chart with a row for each solution, whose name stands above its mark to leave the mark the whole width. */
function rowChart(description: string, axis: Axis, rows: Row[], baseline: number): string {
  const top = 10;
  const height: Span = [top + ROW_HEIGHT * rows.length, top];
  const drawn = rows.flatMap(({ entry, figure, mark }, index) => {
    const y = top + ROW_HEIGHT * index;
    const label = `${clip(printableLine(entry.name), 40)}, ${figure}`;
    return [...mark(y + 28), text(ROW_SPAN[0] + 8, y + 10, label, { class: "name" })];
  });
  const x = axis.scale.at(baseline);
  return chart(description, height[0], [
    ...bottomAxis(axis, height),
    rule([x, x], height, { class: "baseline" }),
    ...drawn,
  ]);
}

/** The entries that give out come last, and are left out here: they were timed on other inputs. */
export function ratioChart(entries: TimedEntry[]): string {
  const ranked = entries.filter(({ timing }) => !timing.isApart);
  const scale = logScale([1, 1.2, ...ranked.flatMap(({ timing }) => timing.ratioInterval)], ROW_SPAN);
  const rows = ranked.map((entry, index): Row => {
    const { ratio, ratioInterval } = entry.timing;
    const ends: Span = [scale.at(ratioInterval[0]), scale.at(ratioInterval[1])];
    const pen = { stroke: colourOf(index), "stroke-width": 2 };
    const mark = (y: number): string[] => [
      rule(ends, [y, y], pen),
      ...ends.map((x) => rule([x, x], [y - 5, y + 5], pen)),
      element("circle", { cx: scale.at(ratio), cy: y, r: 3.5, fill: pen.stroke }),
    ];
    return { entry, figure: `${formatRatio(ratio)}×`, mark };
  });
  const format = (ratio: number): string => `${formatCount(Number(ratio.toPrecision(2)))}×`;
  return rowChart(
    "Time relative to the fastest, with 95% intervals",
    { scale, label: "times as long", format },
    rows,
    1,
  );
}

export function memoryChart(entries: TimedEntry[]): string {
  const megabytesOf = ({ timing }: TimedEntry): number => Math.max(0, timing.memoryBytes ?? 0) / MEGABYTE;
  const scale = linearScale(Math.max(4, ...entries.map(megabytesOf)), ROW_SPAN);
  const rows = entries.map((entry, index): Row => {
    const bar = {
      x: scale.at(0),
      width: scale.at(megabytesOf(entry)) - scale.at(0),
      height: 14,
      fill: colourOf(index),
    };
    const caveat = entry.result.verdict === "time-limit" ? " before it gives out" : "";
    const figure = (memoryWords(entry) || "not measured") + caveat;
    return { entry, figure, mark: (y) => [element("rect", { ...bar, y: y - bar.height / 2 })] };
  });
  return rowChart("Peak memory", { scale, label: "MB", format: formatCount }, rows, 0);
}
