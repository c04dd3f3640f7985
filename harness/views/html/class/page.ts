import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ClassReport } from "../../../features/grade/class/report.ts";
import { formatTime } from "../../../features/grade/policy/time.ts";
import type { ReadStudent } from "../../../features/grade/stored-marks.ts";
import { harnessPath } from "../../../problem/model/package.ts";
import { formatPoints } from "../../../problem/model/points.ts";
import { plural } from "../../../problem/model/text.ts";
import { line, pageHead } from "../markup.ts";
import { bugsHtml } from "./bugs.ts";
import { overviewHtml } from "./overview.ts";
import { reviewHtml } from "./review.ts";
import { similarHtml } from "./similar.ts";
import { anchorOf, studentHtml, tableHtml } from "./students.ts";

const SECTIONS = {
  overview: "Overview",
  review: "Needs a look",
  bugs: "Common bugs",
  students: "Students",
  similar: "Similar code",
};
const STYLES = ["colours", "base", "code", "overview", "cards", "table", "student", "media"];
/** So that a class of thousands is written in few pieces, none of them large. */
const STUDENTS_AT_ONCE = 50;

const asset = (name: string): string =>
  readFileSync(harnessPath("views", "html", "class", name), "utf8").replaceAll("\r\n", "\n");

function subtitle({ problems, points, deadline }: ClassReport): string {
  const { due, late } = deadline ?? {};
  return [
    plural(problems.length, "problem"),
    `${formatPoints(points)} points`,
    ...(due ? [`due ${formatTime(due)}`] : []),
    ...(late ? [`${formatPoints(late.perDay * 100)}% off for each day late`] : []),
  ].join(" · ");
}

/** The teacher's page, in pieces. It loads nothing, and the browser is told to run no script but its own. */
export function* classPage(report: ClassReport, read: ReadStudent): Generator<string> {
  const { rows, title } = report;
  const places = new Map(rows.map(({ id }, place) => [id, place]));
  const nameOf = (id: string): string => rows[places.get(id) ?? -1]?.name ?? id;
  const link = (id: string): string => {
    const place = places.get(id);
    return place === undefined ? line(id) : `<a href="#${anchorOf(place)}" dir="auto">${line(nameOf(id))}</a>`;
  };
  const data = { report, read, link, nameOf };
  const script = asset("script.js");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const links = Object.entries(SECTIONS).map(([id, name]) => `<a class="tab" href="#${id}">${name}</a>`);
  yield `${pageHead(`${title}: the class`, policy, STYLES.map((name) => asset(`style/${name}.css`)).join(""))}
<body>
<header><h1>${line(title)}</h1><p>${subtitle(report)}</p><p class="private">For staff only: it shows hidden inputs and everyone's code.</p></header>
<nav aria-label="Sections"><div>${links.join("")}</div></nav>
<main>
`;
  for (const render of [overviewHtml, reviewHtml, bugsHtml, tableHtml, similarHtml]) yield render(data);
  yield '<div id="work">\n';
  for (let start = 0; start < rows.length; start += STUDENTS_AT_ONCE)
    yield rows
      .slice(start, start + STUDENTS_AT_ONCE)
      .map((row, offset) => studentHtml(data, row, start + offset))
      .join("");
  yield `</div>
</main>
<dialog aria-label="One student's work"><div class="bar"><button type="button" data-step="-1">← Previous</button><button type="button" data-step="1">Next →</button><button type="button" data-close autofocus>Close</button></div><div class="sheet"></div></dialog>
<script>${script}</script>
</body>
</html>
`;
}
