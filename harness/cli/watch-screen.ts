import { spentMs } from "../features/practice/round.ts";
import { shortPath } from "../problem/model/path.ts";
import { printableLine } from "../problem/model/text.ts";
import type { Paint } from "../views/terminal/paint.ts";
import { formatClock } from "../views/terminal/progress.ts";
import { titleLine } from "../views/terminal/statement.ts";
import { bodyLines } from "../views/terminal/watch.ts";
import { keysLines, keysRow, noticeOf } from "../views/terminal/watch-keys.ts";
import type { WatchView } from "../views/terminal/watch-view.ts";
import { paneOf } from "../views/terminal/watch-view.ts";
import { widthOf } from "../views/terminal/width.ts";
import { wrapLine } from "../views/terminal/wrap.ts";
import type { Line } from "./line-prompt.ts";
import { edited, promptLine } from "./line-prompt.ts";
import { stdoutPage } from "./page.ts";
import type { Keypress } from "./screen.ts";
import { openScreen } from "./screen.ts";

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

const PROMPT_KEYS = [
  ["Enter", "run"],
  ["Ctrl-U", "clear"],
  ["Esc", "cancel"],
];

/** Often enough that the clock never seems to skip a second. */
const TICK_MS = 100;

function spread(left: string, right: string, width: number): string {
  const [fitting = ""] = wrapLine(left, Math.max(1, width - widthOf(right) - 2));
  return `${fitting}${" ".repeat(Math.max(2, width - widthOf(fitting) - widthOf(right)))}${right}`;
}

function header({ statement, file, effort: { round } }: WatchView, width: number, paint: Paint): string[] {
  const clock = formatClock(round ? spentMs(round, Date.now()) : 0);
  return [
    spread(titleLine(statement, paint), round?.solvedAt ? paint.green(clock) : clock, width),
    ...wrapLine(paint.cyan(printableLine(shortPath(file))), width),
    "",
  ];
}

function looksAlike(a: WatchView, b: WatchView | undefined): boolean {
  return a.statement === b?.statement && paneOf(a) === paneOf(b) && a.isStale === b.isStale && a.hints === b.hints;
}

/** One screen: the problem and the clock above, the keys below, and between them a body that scrolls. */
export function openWatchScreen({ onKey, onInput }: DisplayListener): Display {
  let line: Line | undefined;
  let entering: NodeJS.Timeout | undefined;
  let lastTyped: string | undefined;
  let view: WatchView | undefined;
  let body: string[] | undefined;
  let top = 0;
  let room = 1;

  const draw = (): void => {
    if (!view) return;
    const page = stdoutPage();
    const { width, paint } = page;
    const rows = process.stdout.rows || 24;
    body ??= bodyLines(view, page);
    const above = header(view, width, paint);
    const said = noticeOf(view);
    const notice = said ? wrapLine(paint.yellow(printableLine(said)), width) : [];
    const keys = line
      ? [promptLine(line, width, paint), keysRow(PROMPT_KEYS, paint)]
      : keysLines(view, paint).flatMap((row) => wrapLine(row, width));
    room = Math.max(1, rows - above.length - notice.length - keys.length - 2);
    top = Math.max(0, Math.min(top, body.length - room));
    const visible = Array.from({ length: room }, (_, row) => body?.[top + row] ?? "");
    const more = body.length > room ? `↑↓ ${top + 1}-${top + room} of ${body.length}` : "";
    const below = [paint.dim("─".repeat(width)), ...notice, spread(view.status, paint.dim(more), width), ...keys];
    screen.draw([...above, ...visible, ...below].slice(0, rows));
  };
  const scrollFor = (key: string): number | undefined =>
    new Map(
      Object.entries({
        up: -1,
        k: -1,
        down: 1,
        j: 1,
        pageup: -room,
        pagedown: room,
        space: room,
        home: -1e9,
        end: 1e9,
      }),
    ).get(key);

  const enter = (): void => {
    const text = `${line?.before ?? ""}${line?.after ?? ""}`;
    [line, entering] = [undefined, undefined];
    if (text.trim()) onInput(text);
    draw();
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
  const screen = openScreen({
    onKey(key) {
      const { name, ctrl, meta } = key;
      if (line) {
        line = type(line, key);
        // The tick draws it, so that a long paste is not drawn once for each character.
        if (line && line.before.length > 200) return;
      } else if (name === "escape") onKey(name);
      else if (name && !ctrl && !meta) {
        if (name === "i" && !view?.toConfirm) line = { before: view?.lastInput ?? "", after: "" };
        top += scrollFor(name) ?? 0;
        onKey(name);
      }
      draw();
    },
    onPaste(text) {
      // Pasted letters must never act as keys. What is pasted over the last input replaces it.
      const kept = line && line.before !== view?.lastInput ? line : { before: "", after: "" };
      line = { ...kept, before: kept.before + text };
      onKey("i");
      draw();
    },
    onEnd: () => onKey("q"),
    onReset() {
      body = undefined;
      draw();
    },
  });
  const ticking = setInterval(draw, TICK_MS);
  return {
    show(next) {
      const previous = view;
      view = next;
      // A count of cases changes thousands of times a second, and can wait for the tick.
      if (looksAlike(next, previous)) return;
      body = undefined;
      if (next.file !== previous?.file || paneOf(next) !== paneOf(previous)) top = 0;
      else if (next.hints.length > previous.hints.length) top = Number.POSITIVE_INFINITY;
      draw();
    },
    close() {
      clearInterval(ticking);
      clearTimeout(entering);
      screen.close();
    },
  };
}
