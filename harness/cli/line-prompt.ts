import { printableLine } from "../problem/model/text.ts";
import type { Paint } from "../views/terminal/paint.ts";
import { widthOf } from "../views/terminal/width.ts";
import type { Keypress } from "./screen.ts";

/** A line that is being typed. It may hold line breaks, from a paste. */
export interface Line {
  before: string;
  after: string;
}

const LABEL = "input> ";

/** A whole character, which may be two units of a string. */
const lastOf = (text: string): string => [...text.slice(-2)].at(-1) ?? "";
const firstOf = (text: string): string => [...text.slice(0, 2)][0] ?? "";

export function edited({ before, after }: Line, { name, ctrl, meta, sequence }: Keypress): Line {
  const [last, first] = [lastOf(before), firstOf(after)];
  const [shorter, rest] = [before.slice(0, before.length - last.length), after.slice(first.length)];
  switch (ctrl ? `ctrl-${name}` : name) {
    case "backspace":
      return { before: shorter, after };
    case "delete":
      return { before, after: rest };
    case "left":
      return { before: shorter, after: last + after };
    case "right":
      return { before: before + first, after: rest };
    case "home":
    case "ctrl-a":
      return { before: "", after: before + after };
    case "end":
    case "ctrl-e":
      return { before: before + after, after: "" };
    case "ctrl-u":
      return { before: "", after: "" };
    default:
      return ctrl || meta || /[^\P{Cc}\t]/u.test(sequence) ? { before, after } : { before: before + sequence, after };
  }
}

/** The part round the cursor that fits the width. */
export function promptLine({ before, after }: Line, width: number, paint: Paint): string {
  const visible = (text: string): string[] => [...printableLine(text.replaceAll("\n", "⏎").replaceAll("\t", " "))];
  const room = Math.max(4, width - LABEL.length - 1);
  const [cursor = " ", ...right] = visible(after.slice(0, room));
  const left = visible(before.slice(-2 * room));
  while (widthOf(right.join("")) > Math.max(room / 3, room - 2 - widthOf(left.join("")))) right.pop();
  const cut = left.length;
  while (widthOf([...left, cursor, ...right].join("")) > room) left.shift();
  // Reverse video is no colour, and without it there would be no cursor.
  return `${paint.bold(LABEL)}${left.length < cut ? "…" : ""}${left.join("")}\u001b[7m${cursor}\u001b[27m${right.join("")}`;
}
