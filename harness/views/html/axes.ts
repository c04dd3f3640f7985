import { type Attributes, element, line } from "./markup.ts";
import type { Scale, Span } from "./scale.ts";

const TICK = 6;

export interface Axis {
  scale: Scale;
  label: string;
  format(value: number): string;
}

export function rule([x1, x2]: Span, [y1, y2]: Span, style: Attributes): string {
  return element("line", { x1, x2, y1, y2, ...style });
}

/** `y` is the middle of the text. */
export function text(x: number, y: number, words: string, style: Attributes): string {
  return element("text", { x, y, dy: "0.32em", ...style }, line(words));
}

/** Below the marks, with grid lines that rise through them. */
export function bottomAxis({ scale, label, format }: Axis, [bottom, top]: Span): string[] {
  const ticks = scale.ticks.flatMap((value) => {
    const x = scale.at(value);
    return [
      rule([x, x], [bottom, top], { class: "grid" }),
      rule([x, x], [bottom, bottom + TICK], { class: "tick" }),
      text(x, bottom + 15, format(value), { "text-anchor": "middle" }),
    ];
  });
  return [...ticks, text(scale.span[1] + 20, bottom + 33, `${label} →`, { "text-anchor": "end" })];
}

export function leftAxis({ scale, label, format }: Axis, [left, right]: Span): string[] {
  const ticks = scale.ticks.flatMap((value) => {
    const y = scale.at(value);
    return [
      rule([left, right], [y, y], { class: "grid" }),
      rule([left - TICK, left], [y, y], { class: "tick" }),
      text(left - TICK - 3, y, format(value), { "text-anchor": "end" }),
    ];
  });
  return [...ticks, text(3, 8, `↑ ${label}`, {})];
}
