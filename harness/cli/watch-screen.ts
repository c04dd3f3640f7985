import { spentMs } from "../features/practice/round.ts";
import { shortPath } from "../problem/model/path.ts";
import { printableLine } from "../problem/model/text.ts";
import type { Page } from "../views/terminal/markdown.ts";
import { titleLine } from "../views/terminal/statement.ts";
import { bodyLines } from "../views/terminal/watch.ts";
import { keysLines, keysRow, noticeOf } from "../views/terminal/watch-keys.ts";
import type { WatchView } from "../views/terminal/watch-view.ts";
import { paneOf } from "../views/terminal/watch-view.ts";
import { formatClock } from "../views/time-words.ts";
import type { Line } from "./line-prompt.ts";
import { edited, promptLine } from "./line-prompt.ts";
import type { Frame, Pager } from "./pager.ts";
import { openPager } from "./pager.ts";
import type { Keypress } from "./screen.ts";

/** How `kata watch` is shown. */
export interface Display {
  show(view: WatchView): void;
  close(): void;
}

export interface DisplayListener {
  /** By Node's name for it. */
  onKey(key: string): void;
  onInput(text: string): void;
}

/** In a terminal that does not mark pastes, a line break with more this close behind it is part of one. */
const PASTE_GAP_MS = 30;

/** A longer line is being pasted, and is left for the tick to draw. */
const TYPED_LENGTH = 200;

const PROMPT_KEYS = [
  ["Enter", "run"],
  ["Ctrl-U", "clear"],
  ["Esc", "cancel"],
];

function frameOf(view: WatchView, line: Line | undefined, { width, paint }: Page): Frame {
  const { statement, file, effort, status } = view;
  const clock = formatClock(effort.round ? spentMs(effort.round, Date.now()) : 0);
  const said = noticeOf(view);
  return {
    title: titleLine(statement, paint),
    corner: effort.round?.solvedAt ? paint.green(clock) : clock,
    subtitle: paint.cyan(printableLine(shortPath(file))),
    notice: said && paint.yellow(printableLine(said)),
    status,
    keys: line ? [promptLine(line, width, paint), keysRow(PROMPT_KEYS, paint)] : keysLines(view, paint),
  };
}

function looksAlike(a: WatchView, b: WatchView | undefined): boolean {
  const parts = (view: WatchView): unknown[] => [
    view.statement,
    paneOf(view),
    view.isStale,
    view.hints,
    view.growth,
    view.effort,
  ];
  return b !== undefined && parts(a).every((part, index) => part === parts(b)[index]);
}

export function openWatchScreen({ onKey, onInput }: DisplayListener): Display {
  let line: Line | undefined;
  let entering: NodeJS.Timeout | undefined;
  let lastTyped: string | undefined;
  let view: WatchView | undefined;
  let pager: Pager | undefined;

  const enter = (): void => {
    const text = `${line?.before ?? ""}${line?.after ?? ""}`;
    [line, entering] = [undefined, undefined];
    if (text.trim()) onInput(text);
  };
  const type = (typed: Line, key: Keypress): Line | undefined => {
    const isBreak = key.name === "return" || key.name === "enter";
    const isSecondHalf = key.name === "enter" && lastTyped === "return";
    lastTyped = key.name;
    const next = entering && !isSecondHalf ? { ...typed, before: `${typed.before}\n` } : typed;
    clearTimeout(entering);
    entering = isBreak ? setTimeout(enter, PASTE_GAP_MS) : undefined;
    return key.name === "escape" ? undefined : edited(next, key);
  };
  const open = (first: WatchView): Pager =>
    openPager({
      frame: (page) => frameOf(view ?? first, line, page),
      body: (page) => bodyLines(view ?? first, page),
      takesKey(key) {
        if (!line) return false;
        line = type(line, key);
        if (!line || line.before.length <= TYPED_LENGTH) pager?.draw();
        else pager?.drawSoon();
        return true;
      },
      onKey(name) {
        if (name === "i" && !view?.toConfirm) line = { before: view?.lastInput ?? "", after: "" };
        onKey(name);
      },
      onPaste(text) {
        // Pasted letters must never act as keys. What is pasted over the last input replaces it.
        const kept = line && line.before !== view?.lastInput ? line : { before: "", after: "" };
        line = { ...kept, before: kept.before + text };
        onKey("i");
      },
    });
  return {
    show(next) {
      const previous = view;
      view = next;
      pager ??= open(next);
      // A count of cases changes thousands of times a second.
      if (looksAlike(next, previous)) pager.drawSoon();
      else if (next.file !== previous?.file || paneOf(next) !== paneOf(previous)) pager.refresh("top");
      else pager.refresh(next.hints.length > previous.hints.length ? "bottom" : undefined);
    },
    close() {
      clearTimeout(entering);
      pager?.close();
    },
  };
}
