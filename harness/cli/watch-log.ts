import { shortPath } from "../problem/model/path.ts";
import { printableLine } from "../problem/model/text.ts";
import { hintLines, titleLine } from "../views/terminal/statement.ts";
import { growthLine, paneLines } from "../views/terminal/watch.ts";
import { noticeOf } from "../views/terminal/watch-keys.ts";
import type { WatchView } from "../views/terminal/watch-view.ts";
import { paneOf } from "../views/terminal/watch-view.ts";
import { print, remark, stdoutPage } from "./terminal.ts";
import type { Display, DisplayListener } from "./watch-screen.ts";

const INPUT_LINE = /^\s*i\s+/i;

/** Without a terminal, news is printed as it comes. Keys are read from standard input, a line each, while it lasts. */
export function openWatchLog({ onKey, onInput }: DisplayListener): Display {
  let previous: WatchView | undefined;
  let printedPane = "";
  let unfinished = "";
  const onData = (text: string): void => {
    const lines = (unfinished + text).split(/\r?\n/);
    // A key needs no line break to be whole, but an input does.
    unfinished = INPUT_LINE.test(lines.at(-1) ?? "") ? (lines.pop() ?? "") : "";
    for (const line of lines) {
      if (INPUT_LINE.test(line)) onInput(line.replace(INPUT_LINE, ""));
      else for (const word of line.split(/\s+/)) if (word) onKey(word.toLowerCase());
    }
  };
  const paragraph = (lines: string[]): void => print(`${lines.join("\n")}\n\n`);
  // With its output redirected it may be a background job, which reading the terminal would stop.
  const keys = process.stdin.isTTY && !process.stdout.isTTY ? undefined : process.stdin.setEncoding("utf8");
  keys?.on("data", onData).on("error", () => {});
  process.stdout.on("error", () => onKey("q"));
  return {
    show(view) {
      const page = stdoutPage();
      const { statement, file, hints, isStale } = view;
      const notice = noticeOf(view);
      const pane = paneOf(view);
      const before = previous?.file === file ? previous : undefined;
      if (notice && notice !== (previous && noticeOf(previous))) remark(notice);
      previous = view;
      if (!before) paragraph([titleLine(statement, page.paint), `watching ${printableLine(shortPath(file))}`]);
      if (!before || isStale) printedPane = "";
      if (pane && pane !== (before && paneOf(before)) && (!isStale || pane.kind === "help")) {
        // A failure that shrinking could not improve is not printed twice.
        const lines = paneLines(view, {
          ...page,
          width: pane.kind === "statement" || pane.kind === "help" ? page.width : Infinity,
        });
        if (lines.join() !== printedPane) paragraph(lines);
        printedPane = lines.join();
      }
      if (view.growth && view.growth !== before?.growth) paragraph([growthLine(view.growth, page.paint)]);
      const printedHints = before?.hints.length ?? 0;
      if (hints.length > printedHints) paragraph(hintLines(hints, statement.hintCount, page, printedHints));
    },
    close() {
      keys?.off("data", onData).pause();
    },
  };
}
