import type { VNode } from "preact";
import type { IntervalsPicture } from "../../../problem/model/picture.ts";
import { Drawing } from "./drawing.tsx";
import { halfWidth } from "./network.tsx";

const WIDTH = 300;
const ROW = 20;
const MARGIN = 16;
/** An axis is to scale unless that would crowd two ends closer than this. */
const LEAST_GAP = 8;

export function Intervals({ picture: { stops, intervals } }: { picture: IntervalsPicture }): VNode {
  const [first = 0] = stops;
  const scale = WIDTH / ((stops.at(-1) ?? 0) - first || 1);
  const isToScale = stops.every((stop, at) => at === 0 || (stop - (stops[at - 1] ?? 0)) * scale >= LEAST_GAP);
  const xOf = (end: number): number =>
    MARGIN + (isToScale ? (end - first) * scale : (WIDTH * stops.indexOf(end)) / (stops.length - 1));
  const height = ROW * intervals.length + 4;
  const width = WIDTH + 2 * MARGIN + 2 * Math.max(...intervals.map(({ label }) => halfWidth(label)));
  return (
    <Drawing description={intervals.map(({ label }) => label).join("; ")} box={[0, 0, width, height]}>
      {stops.map((stop) => (
        <line key={stop} class="stop" x1={xOf(stop)} x2={xOf(stop)} y1={0} y2={height} />
      ))}
      {intervals.map(({ from, to, label, differs }, row) => (
        <g key={row} class={`interval ${differs ? "differs" : ""}`} transform={`translate(0 ${2 + ROW * (row + 0.5)})`}>
          <line x1={xOf(from)} x2={xOf(to)} />
          <text x={WIDTH + 2 * MARGIN}>{label}</text>
        </g>
      ))}
    </Drawing>
  );
}
