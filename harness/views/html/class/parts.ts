import type { Evidence } from "../../../features/grade/bugs/evidence.ts";
import type { ClassReport } from "../../../features/grade/class/report.ts";
import { isUnjudged } from "../../../features/grade/marks.ts";
import type { ReadStudent } from "../../../features/grade/stored-marks.ts";
import { formatCount, printable } from "../../../problem/model/text.ts";
import type { Verdict } from "../../../problem/model/verdict.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import type { SourceFile } from "../../../runtime/languages/language.ts";
import { pictureLines } from "../../terminal/picture.ts";
import type { Attributes } from "../markup.ts";
import { element, escaped, line } from "../markup.ts";

/** Of one file. The rest is on the teacher's disk. */
const MAX_CODE_LENGTH = 40_000;

/** What every section of the page is made from. */
export interface PageData {
  report: ClassReport;
  read: ReadStudent;
  /** A student's name, as a link to their work where they have any. */
  link(id: string): string;
  nameOf(id: string): string;
}

export function section(id: string, title: string, lead: string, body: string): string {
  return `<section id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2><p class="lead">${lead}</p>\n${body}</section>\n`;
}

export const nothing = (text: string): string => `<p class="nothing">${text}</p>`;

export type Tone = "good" | "bad" | "warn" | "plain";

export const badge = (text: string, tone: Tone): string => `<span class="badge ${tone}">${line(text)}</span>`;

export function toneOf(verdict: Verdict): Tone {
  if (verdict === "accepted") return "good";
  return verdict === "missing" ? "plain" : isUnjudged({ verdict }) ? "warn" : "bad";
}

export const verdictBadge = (verdict: Verdict): string => badge(verdictWords(verdict), toneOf(verdict));

/** A line feed right after `<pre>` would be dropped, so the text goes inside `<code>`. */
export function block(text: string, attributes: Attributes = {}): string {
  return element("pre", { tabindex: 0, ...attributes }, `<code>${escaped(printable(text))}</code>`);
}

/** The page's script numbers the lines, and marks those in `marked`. The caption is markup. */
export function codeFigure(
  caption: string,
  { name, text }: SourceFile,
  marked: number[] = [],
  tone: Tone = "bad",
): string {
  const shown =
    text.length > MAX_CODE_LENGTH ? `${text.slice(0, MAX_CODE_LENGTH)}\n… the rest is not shown` : text.trimEnd();
  const attributes = {
    class: `code ${tone}`,
    "data-marked": marked.join() || undefined,
    "data-comment": /\.(py|ipynb)\b/i.test(name) ? "#" : "//",
  };
  return `<figure><figcaption>${caption}<span class="file">${line(name)}</span></figcaption>${block(shown, attributes)}</figure>`;
}

/** The input, what was wanted and what came. */
export function evidenceHtml(evidence: Evidence): string {
  const { verdict, given, expected, actual, size, input, drawing, pictures, dialogue, printed, isDoubtful } = evidence;
  // For a wrong answer that is short, the checker's words only repeat the two values.
  const isPlain =
    verdict === "wrong-answer" && actual !== undefined && evidence.message === `expected ${expected}, got ${actual}`;
  const facts: [label: string, text: string | undefined, kind?: string][] = [
    [input || size === undefined ? "Input" : `Input, of size ${formatCount(size)}`, given],
    ["Expected", expected, "good"],
    ["Got", actual, "bad"],
    [evidence.line ? `At line ${evidence.line}` : "What happened", isPlain ? "" : evidence.message],
    ["Picture", drawing ?? pictureLines(pictures).join("\n"), "picture"],
    ["Dialogue", dialogue?.join("\n")],
    ["Printed", printed],
  ];
  const rows = facts.flatMap(([label, text, kind]) =>
    text?.trim() ? `<dt>${label}</dt><dd>${block(text, { class: kind })}</dd>` : [],
  );
  const doubt = isDoubtful
    ? `<p class="note">This input may break a constraint that the problem does not enforce.</p>`
    : "";
  return `<div class="evidence">${rows.length > 0 ? `<dl>${rows.join("")}</dl>` : ""}${doubt}</div>`;
}

export function linkList({ link }: PageData, ids: string[]): string {
  return `<ul class="names">${ids.map((id) => `<li>${link(id)}</li>`).join("")}</ul>`;
}
