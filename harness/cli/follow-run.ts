import type { RunEvent } from "../features/run/events.ts";
import { shortPath } from "../problem/model/path.ts";
import { formatDuration } from "../problem/model/quantity.ts";
import { plural } from "../problem/model/text.ts";
import { inferenceWords } from "../views/terminal/inference.ts";
import { remark, showStatus } from "./terminal.ts";

/** Shows a run's progress on the status line, and says what happens beside it. */
export function followRun(): (event: RunEvent) => void {
  const fractions = new Map<string, number>();
  let count = 0;
  let finished = 0;
  return (event) => {
    switch (event.kind) {
      case "selected":
        count = event.count;
        return;
      case "preparing":
        return showStatus(`${event.problem}: making cases`);
      case "progress": {
        if (!process.stderr.isTTY) return;
        const own = event.done / event.total;
        fractions.set(`${event.problem}/${event.solution}`, own);
        const overall = count === 0 ? own : [...fractions.values()].reduce((sum, part) => sum + part, finished) / count;
        return showStatus(`${event.problem} ${event.solution}  ${event.done}/${event.total}`, overall);
      }
      case "judged":
        fractions.delete(`${event.result.problem}/${event.result.solution}`);
        finished++;
        return;
      case "stressing":
        return showStatus(
          `${plural(event.passed, "case")} passed${event.slowestMs === undefined ? "" : `, the slowest in ${formatDuration(event.slowestMs)}`}`,
          event.fraction,
        );
      case "measuring":
        return showStatus(`${event.solution}: measuring how its time grows`);
      case "inferred":
        return remark(inferenceWords(event));
      case "unknown-folder":
        return remark(`solutions/${event.name} is left out: there is no such problem`);
      case "saved":
        return remark(`saved ${shortPath(event.file)}`);
      case "debugging":
        return remark(`running ${event.solution} on ${event.case}, with no limits and no isolation`);
      case "warning":
        return remark(event.message);
    }
  };
}
