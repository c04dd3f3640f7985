/** The keys of `kata watch`, and the lines that offer them. */

import type { WatchAction } from "../../features/practice/watch-events.ts";
import type { Paint } from "./paint.ts";
import { hasNews, type WatchView } from "./watch-view.ts";

const KEYS: Record<WatchAction, [key: string, label: string]> = {
  examples: ["e", "examples"],
  input: ["i", "input"],
  suite: ["a", "all cases"],
  trace: ["t", "trace"],
  compare: ["c", "compare"],
  hint: ["h", "hint"],
  editorial: ["d", "editorial"],
  solution: ["o", "solution"],
  next: ["n", "next"],
};

export function actionOfKey(key: string): WatchAction | undefined {
  return (Object.keys(KEYS) as WatchAction[]).find((action) => KEYS[action][0] === key);
}

export function keysRow(keys: string[][], paint: Paint): string {
  return keys.map(([key = "", label = ""]) => `${paint.bold(key)} ${paint.dim(label)}`).join("   ");
}

/** What runs the file, and then what there is to read. Always two lines, so that the body keeps its height. */
export function keysLines(view: WatchView, paint: Paint): string[] {
  const offered = (...actions: WatchAction[]): string[][] =>
    actions.filter((action) => view.actions.includes(action)).map((action) => KEYS[action]);
  const turn = view.help ? [["s", "back"]] : hasNews(view) ? [["s", view.readsStatement ? "result" : "statement"]] : [];
  return [
    keysRow(offered("examples", "input", "suite", "trace", "compare"), paint),
    keysRow([...turn, ...offered("hint", "editorial", "solution", "next"), ["q", "quit"]], paint),
  ];
}

/** What the user must know before the next key or save, if anything. */
export function noticeOf({ toConfirm, remark, notice, scope }: WatchView): string | undefined {
  if (toConfirm) return `Show the ${toConfirm}? It goes into your history. y shows it; other keys cancel.`;
  const only = scope.kind === "input" ? "your input" : "the examples";
  const narrowed =
    scope.kind === "suite" ? [] : [`A save runs only ${only}, and is no attempt. Press a for all cases.`];
  return remark ?? ([...narrowed, ...(notice ? [notice] : [])].join(" ") || undefined);
}
