import { shortPath } from "../problem/model/path.ts";
import { printableLine } from "../problem/model/text.ts";
import { hintLines, titleLine } from "../views/terminal/statement.ts";
import { paneLines } from "../views/terminal/watch.ts";
import type { WatchView } from "../views/terminal/watch-view.ts";
import { paneOf } from "../views/terminal/watch-view.ts";
import { stdoutPage } from "./page.ts";
import { print, remark } from "./terminal.ts";
import type { Display } from "./watch-screen.ts";

/** Without a terminal, news is printed as it comes. Keys are read from standard input, a line each, while it lasts. */
export function openWatchLog(onKey: (key: string) => void): Display {
  let previous: WatchView | undefined;
  let printedPane = "";
  const onInput = (text: string): void => {
    for (const word of text.split(/\s+/)) if (word) onKey(word.toLowerCase());
  };
  const paragraph = (lines: string[]): void => print(`${lines.join("\n")}\n\n`);
  // With its output redirected it may be a background job, which reading the terminal would stop.
  const keys = process.stdin.isTTY && !process.stdout.isTTY ? undefined : process.stdin.setEncoding("utf8");
  keys?.on("data", onInput).on("error", () => {});
  process.stdout.on("error", () => onKey("q"));
  return {
    show(view) {
      const page = stdoutPage();
      const { statement, file, hints, notice, isStale } = view;
      const pane = paneOf(view);
      const before = previous?.file === file ? previous : undefined;
      if (notice && notice !== previous?.notice) remark(notice);
      previous = view;
      if (!before) paragraph([titleLine(statement, page.paint), `watching ${printableLine(shortPath(file))}`]);
      if (!before || isStale) printedPane = "";
      if (pane && pane !== (before && paneOf(before)) && !isStale) {
        // A failure that shrinking could not improve is not printed twice.
        const lines = paneLines(view, { ...page, width: pane.kind === "statement" ? page.width : Infinity });
        if (lines.join() !== printedPane) paragraph(lines);
        printedPane = lines.join();
      }
      const printedHints = before?.hints.length ?? 0;
      if (hints.length > printedHints) paragraph(hintLines(hints, statement.hintCount, page, printedHints));
    },
    close() {
      keys?.off("data", onInput).pause();
    },
  };
}
