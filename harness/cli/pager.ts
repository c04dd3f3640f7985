import type { Page } from "../views/terminal/markdown.ts";
import { widthOf } from "../views/terminal/width.ts";
import { wrapLine } from "../views/terminal/wrap.ts";
import type { Keypress } from "./screen.ts";
import { openScreen } from "./screen.ts";
import { stdoutPage } from "./terminal.ts";

/** What stands round the body. It is asked for at every tick, so it may hold a clock. */
export interface Frame {
  title: string;
  corner: string;
  subtitle: string;
  notice?: string | undefined;
  status: string;
  keys: string[];
}

export interface PagerContent {
  frame(page: Page): Frame;
  /** Asked for again only after `refresh` or a resize. */
  body(page: Page): string[];
  /** Says whether it has used the key, which then does not scroll. */
  takesKey?(key: Keypress): boolean;
  /** By Node's name for it. The end of the input is `q`. */
  onKey(key: string): void;
  onPaste?(text: string): void;
}

export interface Pager {
  refresh(scrollTo?: "top" | "bottom"): void;
  /** Shows a change to the frame before the next tick would. */
  draw(): void;
  /** The same, for a change that others may follow faster than anyone reads. */
  drawSoon(): void;
  close(): void;
}

/** Often enough that a clock never skips a second, and seldom enough to leave an idle machine idle. */
const TICK_MS = 500;
const SOON_MS = 100;

function spread(left: string, right: string, width: number): string {
  const [fitting = ""] = wrapLine(left, Math.max(1, width - widthOf(right) - 2));
  return `${fitting}${" ".repeat(Math.max(2, width - widthOf(fitting) - widthOf(right)))}${right}`;
}

function scrollFor(key: string, room: number): number {
  const steps = { up: -1, k: -1, down: 1, j: 1, pageup: -room, pagedown: room, space: room, home: -1e9, end: 1e9 };
  return new Map(Object.entries(steps)).get(key) ?? 0;
}

/** One screen: a title above, the keys below, and between them a body that scrolls. */
export function openPager(content: PagerContent): Pager {
  let body: string[] | undefined;
  let top = 0;
  let room = 1;
  let soon: NodeJS.Timeout | undefined;

  const draw = (): void => {
    clearTimeout(soon);
    soon = undefined;
    const page = stdoutPage();
    const { width, paint } = page;
    const rows = process.stdout.rows || 24;
    const frame = content.frame(page);
    body ??= content.body(page);
    const above = [spread(frame.title, frame.corner, width), ...wrapLine(frame.subtitle, width), ""];
    const notice = frame.notice ? wrapLine(frame.notice, width) : [];
    const keys = frame.keys.flatMap((line) => wrapLine(line, width));
    room = Math.max(1, rows - above.length - notice.length - keys.length - 2);
    top = Math.max(0, Math.min(top, body.length - room));
    const visible = Array.from({ length: room }, (_, row) => body?.[top + row] ?? "");
    const more = body.length > room ? `↑↓ ${top + 1}-${top + room} of ${body.length}` : "";
    const below = [paint.dim("─".repeat(width)), ...notice, spread(frame.status, paint.dim(more), width), ...keys];
    screen.draw([...above, ...visible, ...below].slice(0, rows));
  };
  const refresh: Pager["refresh"] = (scrollTo) => {
    body = undefined;
    if (scrollTo) top = scrollTo === "top" ? 0 : Number.POSITIVE_INFINITY;
    draw();
  };
  const screen = openScreen({
    onKey(key) {
      if (content.takesKey?.(key) || !key.name || key.ctrl || (key.meta && key.name !== "escape")) return;
      top += scrollFor(key.name, room);
      content.onKey(key.name);
      draw();
    },
    onPaste: (text) => content.onPaste?.(text),
    onEnd: () => content.onKey("q"),
    onReset: () => refresh(),
  });
  const ticking = setInterval(draw, TICK_MS);
  draw();
  return {
    refresh,
    draw,
    drawSoon() {
      soon ??= setTimeout(draw, SOON_MS);
    },
    close() {
      clearTimeout(soon);
      clearInterval(ticking);
      screen.close();
    },
  };
}
