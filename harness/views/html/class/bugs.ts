import type { Bug } from "../../../features/grade/bugs/group.ts";
import { clip, formatCount, plural } from "../../../problem/model/text.ts";
import { verdictWords } from "../../../problem/model/verdict.ts";
import { line } from "../markup.ts";
import type { PageData } from "./parts.ts";
import { badge, codeFigure, evidenceHtml, linkList, nothing, section } from "./parts.ts";

/** For each problem. Each student's own failure is with their code in any case. */
const MAX_SHOWN = 30;
/** Up to this many, bugs that only one student has are listed with the rest. */
const MAX_UNFOLDED = 6;

const TRAIT_WORDS: Record<string, string> = {
  empty: "empty input",
  duplicates: "repeated values",
  negatives: "negative values",
};

function headline({ evidence }: Bug): string {
  const { verdict, given, expected, actual, message, input, size } = evidence;
  const code = (text: string, length: number): string =>
    `<code>${line(clip(text.trim().replaceAll("\n", " ⏎ "), length))}</code>`;
  if (verdict === "compile-error") return "<b>Does not compile, or lacks the function</b>";
  const where = input && given !== undefined ? code(given, 90) : `An input of size ${formatCount(size ?? 0)}`;
  const outcome =
    verdict === "wrong-answer" && actual !== undefined && expected !== undefined
      ? `gives ${code(actual, 40)}, not ${code(expected, 40)}`
      : line(clip((verdict === "runtime-error" && message.split("\n")[0]) || verdictWords(verdict), 90));
  return `<b>${where}</b><span>${outcome}</span>`;
}

function probeWords({ probes, submissions }: Bug): string {
  const they = submissions.length > 1;
  if (!probes) return they ? "They first fail on the same case." : "";
  if (probes.failed === 0)
    return `${they ? "They pass" : "It passes"} all ${probes.of} of the suite's small inputs that were tried.`;
  return `${they ? "They fail the same" : "It fails"} ${probes.failed} of ${plural(probes.of, "small input")}.`;
}

function bugHtml(data: PageData, index: number, bug: Bug, isOpen: boolean): string {
  const { submissions, example, evidence, traits, probes } = bug;
  const { marks, kept } = data.read(example);
  const source = { name: marks.results[index]?.solution ?? "", text: kept[index]?.text ?? "" };
  const isTotal = probes !== undefined && probes.failed === probes.of;
  const badges = (isTotal ? ["fails every input"] : traits.map((trait) => TRAIT_WORDS[trait] ?? trait)).map((text) =>
    badge(text, "plain"),
  );
  const shown = {
    ...evidence,
    message: evidence.message.replaceAll(kept[index]?.result.solution ?? "", () => source.name),
  };
  const note = evidence.verdict === "compile-error" ? "" : probeWords(bug);
  return `<details class="card"${isOpen ? " open" : ""}><summary><span class="tally">${formatCount(submissions.length)}<small>${submissions.length > 1 ? "students" : "student"}</small></span><span class="what">${headline(bug)}</span>${badges.join("")}</summary>
<div class="inside"><div class="halves">${codeFigure(data.link(example), source, evidence.line ? [evidence.line] : [])}<div>${evidenceHtml(shown)}<p class="note">${note}</p>${linkList(data, submissions)}</div></div></div></details>\n`;
}

export function bugsHtml(data: PageData): string {
  const problems = data.report.problems.map(({ id, title }, index) => {
    const bugs = data.report.bugs.filter(({ problem }) => problem === id);
    const cards = bugs
      .slice(0, MAX_SHOWN)
      .map((bug, place) => bugHtml(data, index, bug, place === 0 && bug.submissions.length > 1));
    const common =
      bugs.length <= MAX_UNFOLDED ? bugs.length : bugs.filter(({ submissions }) => submissions.length > 1).length;
    const rest = bugs.length - Math.min(common, MAX_SHOWN);
    const omitted =
      bugs.length > MAX_SHOWN
        ? `<p class="note">The last ${formatCount(bugs.length - MAX_SHOWN)} are shown only with each student's code.</p>`
        : "";
    const folded =
      rest > 0
        ? `<details class="more"><summary>${plural(rest, "rarer bug")}</summary>${cards.slice(common).join("")}${omitted}</details>`
        : "";
    return `<h3>${line(title)}</h3>${cards.slice(0, common).join("") || (rest > 0 ? "" : nothing("No solution failed."))}${folded}`;
  });
  return section(
    "bugs",
    "Common bugs",
    "Students who fail the same small inputs usually made the same mistake.",
    problems.join("\n"),
  );
}
