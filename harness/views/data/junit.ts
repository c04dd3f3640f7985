import { isolationsOf, isUnjudged, type Marks } from "../../features/grade/marks.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { printable, printableLine } from "../../problem/model/text.ts";
import { explanation, noteLines, outcomeWords } from "../result-words.ts";
import type { GradeReport } from "./report.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;" };

type Attributes = Record<string, string | number>;

/** XML cannot hold most control characters even as entities, so `printable` spells them out first. */
function xmlText(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

function tag(name: string, attributes: Attributes, end: ">" | "/>" = ">"): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${xmlText(printableLine(`${value}`))}"`);
  return `<${name}${written.join("")}${end}`;
}

function kindOf(result: SolutionResult): "failure" | "error" | "skipped" | undefined {
  if (result.ok) return result.verdict === "skipped" ? "skipped" : undefined;
  return isUnjudged(result) ? "error" : "failure";
}

function tally(submissions: Iterable<Marks>): Attributes {
  const counts = { tests: 0, failure: 0, error: 0, skipped: 0 };
  for (const { results } of submissions) {
    counts.tests += results.length;
    for (const kind of results.map(kindOf)) if (kind) counts[kind]++;
  }
  return { tests: counts.tests, failures: counts.failure, errors: counts.error, skipped: counts.skipped };
}

function testCase(id: string, result: SolutionResult): string {
  const attributes = {
    classname: id || result.problem,
    name: id ? result.problem : result.solution,
    time: (result.cases.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / 1000).toFixed(3),
  };
  const kind = kindOf(result);
  if (!kind && result.notes.length === 0) return tag("testcase", attributes, "/>");
  const holding = (child: string): string => `${tag("testcase", attributes)}\n      ${child}\n    </testcase>`;
  if (!kind) return holding(`<system-out>${xmlText(noteLines(result).join("\n"))}</system-out>`);
  const opening = tag(kind, { message: outcomeWords(result), ...(kind !== "skipped" && { type: result.verdict }) });
  return holding(`${opening}${xmlText(explanation(result))}</${kind}>`);
}

/** A suite for each submission, and a test for each solution in it. */
export function* junitReport(report: GradeReport): Iterable<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${tag("testsuites", { name: "kata", ...tally(report.submissions()) })}\n`;
  for (const marks of report.submissions()) {
    const { id, score, maxScore, results } = marks;
    const properties = { ...(score !== null && { score }), maxScore, isolation: isolationsOf(results).join(" ") };
    const lines = [
      "<properties>",
      ...Object.entries(properties).map(([name, value]) => `  ${tag("property", { name, value }, "/>")}`),
      "</properties>",
      ...results.map((result) => testCase(id, result)),
    ];
    yield `  ${tag("testsuite", { name: id || "kata", ...tally([marks]) })}\n    ${lines.join("\n    ")}\n  </testsuite>\n`;
  }
  yield "</testsuites>\n";
}
