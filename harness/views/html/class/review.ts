import { basename } from "node:path";
import type { Concern } from "../../../features/grade/class/concerns.ts";
import { formatCount, someOf } from "../../../problem/model/text.ts";
import { suggestionText } from "../../terminal/class.ts";
import { line } from "../markup.ts";
import type { PageData } from "./parts.ts";
import { badge, block, nothing, section } from "./parts.ts";

/** Above this many, a list starts folded. */
const MAX_OPEN = 12;

/** In the order of the page. A `listed` kind says the same of everyone, so it is shown as names alone. */
const KINDS: Record<Concern["kind"], { title: string; advice: string; holds?: true; listed?: true }> = {
  unsettled: {
    title: "Which file was meant?",
    advice: "Open a name to read the files. Then name the one to grade, or <code>none</code> to let the zero stand.",
    holds: true,
  },
  ungraded: {
    title: "Could not be graded",
    advice: "This is no fault of theirs. Mend the cause and run the command again, or give a <code>score</code>.",
    holds: true,
  },
  unmatched: {
    title: "No row of the roster",
    advice: "Say whose work it is, or <code>none</code> to leave it out.",
    holds: true,
  },
  stale: {
    title: "Graded before the assignment changed",
    advice: "Grade their folder again.",
    holds: true,
    listed: true,
  },
  late: {
    title: "Late by an unknown time",
    advice:
      "The LMS says only that they were late, so nothing is taken off. Give the time as <code>submitted</code> to apply the policy.",
    listed: true,
  },
  chosen: {
    title: "Another file might have been meant",
    advice: "One was chosen by rule, and it did not earn full marks.",
  },
  missing: {
    title: "A problem left out",
    advice: "Nothing that they handed in looks like an answer to it, so it earns 0.",
  },
  absent: {
    title: "Handed in nothing",
    advice:
      "Their grades are left as they are. Give a <code>score</code> to upload one, or list them as <code>partners</code> of whoever handed in for their group.",
    listed: true,
  },
};

export const holdsUpload = ({ kind }: Concern): boolean => KINDS[kind].holds === true;

function kindHtml(data: PageData, kind: Concern["kind"], concerns: Concern[]): string {
  const { title, advice, holds, listed } = KINDS[kind];
  const who = ({ id, name }: Concern): string => (kind === "absent" || kind === "stale" ? line(name) : data.link(id));
  const items = concerns.map((concern) =>
    listed
      ? `<li>${who(concern)}</li>`
      : `<li>${who(concern)}<span>${concern.problem ? `<b>${line(concern.problem)}</b>: ` : ""}${line(concern.message)}</span></li>`,
  );
  const suggestion = suggestionText(concerns);
  const entry =
    suggestion &&
    `<figure><figcaption>To settle it, check and add to<span class="file">${line(basename(data.report.decisionsFile))}</span></figcaption>${block(suggestion)}</figure>`;
  return `<details class="card"${holds && concerns.length <= MAX_OPEN ? " open" : ""}><summary><span class="tally">${formatCount(concerns.length)}</span><span class="what"><b>${title}</b>${listed ? `<span>${line(someOf(concerns.map(({ name }) => name)))}</span>` : ""}</span>${holds ? badge("not uploaded", "warn") : ""}</summary>
<div class="inside"><p class="note">${advice}</p><ul class="${listed ? "names" : "concerns"}">${items.join("")}</ul>${entry}</div></details>\n`;
}

export function reviewHtml(data: PageData): string {
  const kinds = (Object.keys(KINDS) as Concern["kind"][]).flatMap((kind) => {
    const own = data.report.concerns.filter((concern) => concern.kind === kind);
    return own.length > 0 ? kindHtml(data, kind, own) : [];
  });
  return section(
    "review",
    "Needs a look",
    "What kata could not settle by itself.",
    kinds.join("") || nothing("Nothing. Every mark is ready to upload."),
  );
}
