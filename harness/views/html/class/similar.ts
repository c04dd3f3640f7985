import type { ShownLikeness } from "../../../features/grade/class/compared-code.ts";
import { formatCount, someOf } from "../../../problem/model/text.ts";
import { line } from "../markup.ts";
import type { PageData } from "./parts.ts";
import { badge, codeFigure, linkList, nothing, section } from "./parts.ts";

function likenessHtml(data: PageData, index: number, likeness: ShownLikeness): string {
  const { left, right, model, similarity, isWeak, isSameShape } = likeness;
  // Where all of it matches, marking would only make it harder to read.
  const lines = isSameShape ? [] : likeness.lines;
  const figure = (id: string, marked: number[] | undefined): string => {
    const { marks, kept } = data.read(id);
    return codeFigure(
      data.link(id),
      { name: marks.results[index]?.solution ?? "", text: kept[index]?.text ?? "" },
      marked,
      "warn",
    );
  };
  const ids = [...left, ...right];
  const names = line(someOf(ids.map(data.nameOf)));
  const how = isSameShape ? "the same but for names, comments and layout" : "partly alike";
  const other = model
    ? codeFigure("<span>The problem's own</span>", model, lines[1], "warn")
    : figure(right[0] ?? "", lines[1]);
  return `<details class="card"><summary><span class="tally">${Math.floor(similarity * 100)}%</span><span class="what"><b>${names}</b><span>${model ? `and ${line(model.name)}: ` : ""}${how}</span></span>${isWeak ? badge("means little", "plain") : ""}</summary>
<div class="inside"><div class="halves">${figure(left[0] ?? "", lines[0])}${other}</div>${ids.length > (model ? 1 : 2) ? linkList(data, ids) : ""}</div></details>\n`;
}

export function similarHtml(data: PageData): string {
  const { problems, likenesses, shownLikenesses } = data.report;
  const bodies = problems.map(({ id, title, isShort }, index) => {
    const shown = shownLikenesses.filter(({ problem }) => problem === id);
    const more = likenesses.filter(({ problem }) => problem === id).length - shown.length;
    return [
      `<h3>${line(title)}</h3>`,
      isShort
        ? `<p class="note">Solutions of this problem are so short that likeness means little: students who worked alone will often match.</p>`
        : "",
      shown.map((likeness) => likenessHtml(data, index, likeness)).join("") ||
        nothing("No solutions stand out as alike."),
      more > 0 ? `<p class="note">${formatCount(more)} weaker matches are in the JSON report.</p>` : "",
    ].join("");
  });
  const lead =
    "A lead for you to follow up, not proof, and never a penalty. The stub and what most of the class shares do not count.";
  return section("similar", "Similar code", lead, bodies.join("\n"));
}
