import type { Approach, Shown } from "../../features/practice/show.ts";
import type { Started } from "../../features/practice/start.ts";
import type { Suggestion } from "../../features/practice/suggest.ts";
import { shortPath } from "../../problem/model/path.ts";
import { indented, joinBlocks, listWords, printable, printableLine } from "../../problem/model/text.ts";
import { verdictWords } from "../../problem/model/verdict.ts";
import type { Page } from "./markdown.ts";
import { renderMarkdown } from "./markdown.ts";
import type { Paint } from "./paint.ts";
import { shellWord } from "./shell-word.ts";
import { hintLines, statementLines, titleLine } from "./statement.ts";
import { wrapText } from "./wrap.ts";

function approachLines({ name, tradeOff, source, failsWith }: Approach, page: Page): string[] {
  const { paint, width } = page;
  const remark = failsWith.length > 0 ? `  ${paint.red(`fails: ${listWords(failsWith.map(verdictWords), "or")}`)}` : "";
  const code = source === undefined ? [] : printable(source).trimEnd().split("\n");
  return [
    ...wrapText(paint.bold(printableLine(name)) + remark, width),
    ...indented(joinBlocks([renderMarkdown(tradeOff ?? "", { ...page, width: width - 2 }), indented(code)])),
  ];
}

function bodyOf(shown: Shown, page: Page): string[][] {
  if (shown.kind === "help") {
    const others = listWords(shown.otherLanguages, "or");
    return [
      hintLines(shown.hints, shown.hintCount, page),
      renderMarkdown(shown.editorial ?? "", page),
      ...shown.approaches.map((one) => approachLines(one, page)),
      others ? [page.paint.dim(`For the first in another language, give --lang ${others}.`)] : [],
    ];
  }
  const name = shellWord(shown.problem.id);
  const stuck = shown.problem.hintCount === 0 ? "" : `   Stuck? kata show ${name} --hint 1`;
  return [statementLines(shown.problem, page), [page.paint.dim(`Begin: kata start ${name}${stuck}`)]];
}

/** Without the title. */
export function shownLines(shown: Shown, page: Page): string[] {
  return joinBlocks(bodyOf(shown, page));
}

export function shownText(shown: Shown, page: Page): string {
  return `${joinBlocks([[titleLine(shown.problem, page.paint)], ...bodyOf(shown, page)]).join("\n")}\n`;
}

const REASONS: Record<Suggestion["reason"], string> = {
  due: "due for review",
  unfinished: "unfinished",
  next: "the first in teaching order that you have not solved",
  review: "one of today's reviews",
  planned: "in today's plan",
  ahead: "the next of your plan, since today's work is done or skipped",
};

/** `root` is the workspace, if the user named one. */
export function startedText({ problem, reason, file, isNew }: Started, root: string | undefined, paint: Paint): string {
  const path = printableLine(shortPath(file));
  const flag = root === undefined ? "" : ` --root ${shellWord(root)}`;
  const lines = [
    ...(reason ? [`Next is ${printableLine(problem.id)}: it is ${REASONS[reason]}.`, ""] : []),
    titleLine(problem, paint),
    isNew ? `wrote ${path}` : `${path} already exists, and is left as it is`,
    "",
    `Open it in your editor. To read the problem and have every save judged: kata watch${flag}`,
  ];
  return `${lines.join("\n")}\n`;
}
