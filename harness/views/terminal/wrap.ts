import { COLOUR_CODE, columnsOf, unitsOf } from "./width.ts";

const RESET = "\u001b[0m";

/** How many units from `start` fit: up to a space if there is one, else a comma, else as many as there is room for. */
function fittingEnd(units: string[], start: number, room: number): number {
  const breaks = { " ": 0, ",": 0 };
  let used = 0;
  for (let index = start; index < units.length; index++) {
    const unit = units[index] ?? "";
    used += columnsOf(unit);
    if (used > room && unit !== " ") return breaks[" "] || breaks[","] || Math.max(index, start + 1);
    // A break near the start would leave the line almost empty.
    if ((unit === " " || unit === ",") && used > room / 3) breaks[unit] = index + 1;
  }
  return units.length;
}

/**
 * Breaks a painted line into lines of at most `width` columns. Later lines are indented by `hang`, by default as far
 * as the first. Each carries its own colours, so that it can be shown without those above it.
 */
export function wrapLine(line: string, width: number, hang?: number): string[] {
  const text = line.replaceAll("\t", "    ");
  const indent = Math.min(hang ?? text.length - text.trimStart().length, Math.floor(width / 2));
  const units = unitsOf(text);
  const lines: string[] = [];
  let colours = "";
  for (let start = 0; start < units.length; ) {
    const margin = start === 0 ? 0 : indent;
    const end = fittingEnd(units, start, width - margin);
    const part = units.slice(start, end).join("");
    const opening = colours;
    colours += part.match(COLOUR_CODE)?.join("") ?? "";
    lines.push(`${" ".repeat(margin)}${opening}${part.trimEnd()}${colours && end < units.length ? RESET : ""}`);
    start = end;
  }
  return lines.length > 0 ? lines : [""];
}

export function wrapText(text: string, width: number, hang?: number): string[] {
  return text.split("\n").flatMap((line) => wrapLine(line, width, hang));
}
