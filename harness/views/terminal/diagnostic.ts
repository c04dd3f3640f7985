import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import { shortPath } from "../../problem/model/path.ts";
import { printable, printableLine } from "../../problem/model/text.ts";
import type { Paint } from "./paint.ts";

const EXCERPT_WIDTH = 110;

export function renderDiagnostic({ message, place, help }: Diagnostic, paint: Paint): string {
  const lines = [`${paint.bold(paint.red("error"))}: ${paint.bold(printable(message))}`];
  const gutter = " ".repeat(String(place?.line ?? "").length);
  if (place)
    lines.push(
      `${gutter}${paint.blue("-->")} ${printableLine([shortPath(place.file), place.line, place.column].filter(Boolean).join(":"))}`,
    );
  if (place?.excerpt?.trim() && place.column) {
    const start = place.column > EXCERPT_WIDTH ? place.column - EXCERPT_WIDTH / 2 : 0;
    const shown = (text: string): string => printable(text.replaceAll("\t", " "));
    const bar = paint.blue("|");
    const caret = `${" ".repeat(shown(place.excerpt.slice(start, place.column - 1)).length)}${paint.red("^")}`;
    lines.push(
      `${gutter} ${bar}`,
      `${paint.blue(String(place.line))} ${bar} ${shown(place.excerpt.slice(start, start + EXCERPT_WIDTH))}`,
      `${gutter} ${bar} ${caret}`,
    );
  }
  if (help) lines.push(`${gutter} ${paint.blue("=")} help: ${printable(help)}`);
  return `${lines.join("\n")}\n`;
}
