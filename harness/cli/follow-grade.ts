import type { GradeEvent } from "../features/grade/events.ts";
import { formatCount } from "../problem/model/text.ts";
import { noticeLines } from "../views/terminal/grade-events.ts";
import { remark, showStatus } from "./terminal.ts";

/** Where there is no terminal for a bar, a line is logged this often. */
const LOG_EVERY_MS = 5000;

const ERRORS_SHOWN = 5;

export function followGrade(): (event: GradeEvent) => void {
  let loggedAt = performance.now();
  const causes = new Set<string>();
  return (event) => {
    if (event.kind === "preparing") return showStatus(`${event.problem}: making cases`);
    if ("done" in event) {
      const text = `${event.kind === "progress" ? "graded" : "compared"} ${formatCount(event.done)} of ${formatCount(event.total)}`;
      showStatus(text, event.done / event.total);
      if (process.stderr.isTTY || performance.now() - loggedAt < LOG_EVERY_MS) return;
      loggedAt = performance.now();
      return remark(text);
    }
    if (event.kind === "judge-error") {
      if (causes.size >= ERRORS_SHOWN || causes.has(event.cause)) return;
      causes.add(event.cause);
    }
    for (const line of noticeLines(event)) remark(line);
  };
}
