import { mean, median } from "simple-statistics";
import type { ClassReport, ReportedProblem } from "../../../features/grade/class/report.ts";
import { formatPoints } from "../../../problem/model/points.ts";
import { formatCount, plural } from "../../../problem/model/text.ts";
import type { Verdict } from "../../../problem/model/verdict.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import { line, rounded } from "../markup.ts";
import type { PageData, Tone } from "./parts.ts";
import { toneOf } from "./parts.ts";
import { holdsUpload } from "./review.ts";

const BINS = 10;

function tile(label: string, value: string, detail: string): string {
  return `<div class="tile"><dt>${label}</dt><dd><b>${value}</b><span>${detail}</span></dd></div>`;
}

/** Full marks have a bar of their own, since in a programming class they are the commonest mark. */
function histogram(scores: number[], points: number): string {
  const binOf = (score: number): number => Math.min(BINS, Math.floor((score / (points || 1)) * BINS + 1e-9));
  const counts = Array.from({ length: BINS + 1 }, (_, bin) => scores.filter((score) => binOf(score) === bin).length);
  const most = Math.max(1, ...counts);
  const edge = (bin: number): string => formatPoints((bin * points) / BINS);
  const range = (bin: number): string =>
    bin === BINS ? `${edge(bin)} or more` : `from ${edge(bin)} to under ${edge(bin + 1)}`;
  const label = counts
    .flatMap((count, bin) => (count > 0 ? `${plural(count, "student")} ${range(bin)}` : []))
    .join("; ");
  const bars = counts.map(
    (count, bin) =>
      `<div title="${plural(count, "student")} ${range(bin)}"><span class="count">${count || ""}</span><span class="bar" style="height:${rounded((8 * count) / most)}rem"></span><span class="edge">${edge(bin)}</span></div>`,
  );
  return `<div class="histogram" role="img" aria-label="Marks: ${label || "none"}">${bars.join("")}</div>`;
}

function problemHtml({ rows }: ClassReport, { title, points }: ReportedProblem, index: number): string {
  const results = rows.flatMap(({ results: own }) => own[index] ?? []);
  const counts = new Map<Verdict, number>([["accepted", 0]]);
  for (const { verdict } of results) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  const order: Tone[] = ["good", "bad", "warn", "plain"];
  const shares = [...counts]
    .filter(([, count]) => count > 0)
    .sort(([a, one], [b, other]) => order.indexOf(toneOf(a)) - order.indexOf(toneOf(b)) || other - one);
  const scores = results.flatMap(({ score }) => score ?? []);
  const average = scores.length > 0 ? `mean ${formatPoints(rounded(mean(scores)))} of ${formatPoints(points)}` : "";
  return `<li><p><b>${line(title)}</b><span class="average">${average}</span></p>
<div class="shares">${shares.map(([verdict, count]) => `<span class="${toneOf(verdict)}" style="flex:${count}"></span>`).join("")}</div>
<p class="note">${shares.map(([verdict, count]) => `${formatCount(count)} ${verdictWords(verdict)}`).join(" · ")}</p></li>`;
}

export function overviewHtml({ report }: PageData): string {
  const { rows, points, problems, concerns } = report;
  const scores = rows.flatMap(({ score, isHeld }) => (isHeld ? [] : (score ?? [])));
  const figure = (average: (values: number[]) => number): string =>
    scores.length > 0 ? formatPoints(rounded(average(scores))) : "–";
  const absent = concerns.filter(({ kind }) => kind === "absent").length;
  const full = scores.filter((score) => score >= points).length;
  const tiles = [
    tile(
      "Handed in",
      formatCount(rows.length),
      [
        `${formatCount(rows.filter(({ isLate }) => isLate).length)} late`,
        ...(absent ? [`${formatCount(absent)} absent`] : []),
      ].join(", "),
    ),
    tile("Median mark", figure(median), `of ${formatPoints(points)}; the mean is ${figure(mean)}`),
    tile("Full marks", formatCount(full), `of ${formatCount(scores.length)} with a mark`),
    tile(
      "Waiting for you",
      formatCount(new Set(concerns.filter(holdsUpload).map(({ id }) => id)).size),
      "left out of the upload",
    ),
  ];
  return `<section id="overview" aria-label="Overview"><dl class="tiles">${tiles.join("")}</dl>
<div class="halves"><div class="card"><h2>Marks</h2>${histogram(scores, points)}</div>
<div class="card"><h2>Problems</h2><ul class="problems">${problems.map((problem, index) => problemHtml(report, problem, index)).join("")}</ul></div></div></section>\n`;
}
