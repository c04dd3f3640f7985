import type { StudentRow } from "../../../features/grade/class/report.ts";
import type { Kept } from "../../../features/grade/results-folder.ts";
import { formatPoints } from "../../../problem/model/points.ts";
import type { SolutionResult } from "../../../problem/model/result.ts";
import type { SourceFile } from "../../../runtime/languages/language.ts";
import { markLines, scoreWords } from "../../result-words.ts";
import { escaped, line } from "../markup.ts";
import type { PageData } from "./parts.ts";
import { badge, codeFigure, evidenceHtml, section, verdictBadge } from "./parts.ts";

/** By place, since an id may hold any character. */
export const anchorOf = (place: number): string => `student-${place + 1}`;

function rowHtml({ link }: PageData, { id, name, score, isHeld, isLate, results }: StudentRow): string {
  const mark = score === null ? "–" : formatPoints(score);
  const cells = results.map(
    (result) =>
      `<td data-value="${result.score ?? -1}"><span class="points">${result.score === null ? "–" : formatPoints(result.score)}</span>${verdictBadge(result.verdict)}</td>`,
  );
  const flags = [
    isLate ? badge("late", "plain") : "",
    isHeld || score === null ? badge("needs a look", "warn") : "",
  ].join("");
  return `<tr data-id="${line(id)}"><th scope="row" data-value="${line(name)}">${link(id)}</th><td class="number" data-value="${score ?? -1}"><b>${mark}</b></td>${cells.join("")}<td>${flags}</td></tr>\n`;
}

export function tableHtml(data: PageData): string {
  const { rows, problems, points } = data.report;
  const heading = (text: string, attributes = ""): string =>
    `<th scope="col"${attributes}><button type="button" class="sort">${line(text)}</button></th>`;
  const headings = [
    heading("Student", ' aria-sort="ascending" data-text'),
    heading(`Mark of ${formatPoints(points)}`, ' class="number"'),
    ...problems.map(({ title }) => heading(title)),
    heading("Flags", " data-text"),
  ];
  const body = `<div class="tools"><input id="filter" type="search" placeholder="Find a name, a verdict or a flag" aria-label="Filter the students"><span id="shown" role="status"></span></div>
<div class="card table" tabindex="0" role="group" aria-label="The table of marks"><table><thead><tr>${headings.join("")}</tr></thead><tbody>\n${rows.map((row) => rowHtml(data, row)).join("")}</tbody></table></div>`;
  return section("students", "Students", "Open a name to see the code beside its smallest failing input.", body);
}

function resultHtml(title: string, result: SolutionResult, kept: Kept | undefined, excerpts: SourceFile[]): string {
  const { verdict, solution, notes, groups, failure } = result;
  const found = kept?.diagnosis?.smallest;
  const evidence =
    found && evidenceHtml({ ...found, message: found.message.replaceAll(kept.result.solution, () => solution) });
  const files = kept
    ? [
        codeFigure("", { name: solution, text: kept.text }, found?.line ? [found.line] : []),
        ...kept.helpers.map((helper) => codeFigure("", helper)),
      ]
    : [];
  const byGroup =
    kept && groups.length > 1 ? [groups.map((group) => `${group.name} ${scoreWords(group)}`).join(" · ")] : [];
  const remarks = [...(kept ? [] : [failure?.message ?? ""]), ...byGroup, ...notes].map(
    (note) => `<p class="note">${line(note)}</p>`,
  );
  const others = excerpts.map((excerpt) => codeFigure("<span>Not graded</span>", excerpt)).join("");
  const body = evidence ? `<div class="halves"><div>${files.join("")}</div>${evidence}</div>` : files.join("");
  return `<h3>${line(title)}${verdictBadge(verdict)}<span class="score">${scoreWords(result)}</span></h3>${remarks.join("")}${body}${others && `<div class="halves">${others}</div>`}`;
}

/** Hidden until its link is followed. */
export function studentHtml({ report, read }: PageData, { id, name }: StudentRow, place: number): string {
  const { marks, kept, excerpts } = read(id);
  const steps = markLines(marks).map((step) => `<li>${escaped(step)}</li>`);
  const results = marks.results.map((result, index) =>
    resultHtml(report.problems[index]?.title ?? "", result, kept[index], excerpts[index] ?? []),
  );
  return `<article id="${anchorOf(place)}"><h2><bdi>${line(name)}</bdi><span class="score">${scoreWords(marks)}</span></h2>${id === name ? "" : `<p class="note">${line(id)}</p>`}${steps.length > 0 ? `<ol class="steps">${steps.join("")}</ol>` : ""}${results.join("")}</article>\n`;
}
