import { readFileSync } from "node:fs";
import type { Comparison, Entry } from "../../engine/timing/comparison.ts";
import { harnessPath } from "../../problem/model/package.ts";
import { printable } from "../../problem/model/text.ts";
import {
  findingsOf,
  NUMERIC_COLUMNS,
  notesOf,
  settingWords,
  type Table,
  type TimedEntry,
  tablesOf,
  timedEntries,
  unrankedOf,
} from "../comparison-words.ts";
import { resultWords } from "../failure-words.ts";
import { colourOf, growthChart, memoryChart, ratioChart } from "./charts.ts";
import { escaped, line, pageHead } from "./markup.ts";

/** The page has no script and loads nothing, and tells the browser so. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const STYLES = ["page.css", "charts.css"];

function list(items: string[], kind: string): string {
  return items.length === 0 ? "" : `<ul class="${kind}">${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
}

function section(title: string, body: string): string {
  return body && `<section><h2>${title}</h2>\n${body}</section>`;
}

/** A solution's name, after its colour in the charts. */
function keyed(entry: Entry, timed: Entry[]): string {
  const index = timed.indexOf(entry);
  return `${index < 0 ? "" : `<span class="key" style="background:${colourOf(index)}"></span>`}${line(entry.name)}`;
}

function tableHtml({ caption, headings, rows }: Table, timed: Entry[]): string {
  const kind = (column: number): string => (NUMERIC_COLUMNS.includes(column) ? ' class="number"' : "");
  const head = headings.map((heading, column) => `<th scope="col"${kind(column)}>${heading}</th>`);
  const body = rows.map(({ entry, cells }) => {
    const html = cells.map((cell, column) =>
      column === 0
        ? `<th scope="row">${keyed(entry, timed)}</th>`
        : `<td data-heading="${headings[column]}"${kind(column)}>${line(cell)}</td>`,
    );
    return `<tr class="${entry.timing.standing ?? ""}">${html.join("")}</tr>`;
  });
  return `<table><caption>${line(caption)}</caption><thead><tr>${head.join("")}</tr></thead><tbody>${body.join("\n")}</tbody></table>`;
}

function chartsHtml(timed: TimedEntry[]): string {
  if (timed.length === 0) return "";
  const legend = timed.flatMap((entry) =>
    entry.curve ? [`${keyed(entry, timed)} <small>${line(entry.curve.family ?? "random")} inputs</small>`] : [],
  );
  const growth = legend.length === 0 ? "" : section("Growth", growthChart(timed) + list(legend, "legend"));
  return `<div class="charts">${section("Time against the fastest", ratioChart(timed))}${growth}${section("Peak memory", memoryChart(timed))}</div>`;
}

function sourceHtml(entry: Entry, timed: Entry[]): string {
  const caption = `${keyed(entry, timed)} <small>${resultWords(entry.result)}</small>`;
  return `<figure><figcaption>${caption}</figcaption><pre tabindex="0"><code>${escaped(printable(entry.source))}</code></pre></figure>`;
}

/** One self-contained page. The charts are drawn here, as SVG. */
export function htmlComparison(comparison: Comparison): string {
  const { title, entries, warnings } = comparison;
  const timed = timedEntries(comparison);
  const unranked = unrankedOf(comparison).map(({ name, reason }) => `<b>${line(name)}</b>: ${line(reason)}`);
  const style = STYLES.map((name) => readFileSync(harnessPath("views", "html", name), "utf8")).join("");
  return `${pageHead(`${title}: solutions compared`, POLICY, style)}
<body>
<main>
<h1>${line(title)}</h1>
${list(findingsOf(comparison).map(line), "findings")}
${warnings.map((warning) => `<p class="warning"><b>Warning:</b> ${line(warning)}.</p>`).join("")}
${tablesOf(comparison)
  .map((table) => tableHtml(table, timed))
  .join("\n")}
${list(notesOf(comparison).map(line), "notes")}
${chartsHtml(timed)}
${section("Not ranked", list(unranked, "unranked"))}
${section("Sources", `<div class="sources">${entries.map((entry) => sourceHtml(entry, timed)).join("\n")}</div>`)}
<footer>${line(settingWords(comparison))}</footer>
</main>
</body>
</html>
`;
}
