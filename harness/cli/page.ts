import type { Page } from "../views/terminal/markdown.ts";
import { paintFor } from "./terminal.ts";

/** Longer lines of prose are hard to read, however wide the terminal. */
const READABLE_WIDTH = 100;

export function stdoutPage(): Page {
  const width = Math.max(20, Math.min(process.stdout.columns || READABLE_WIDTH, READABLE_WIDTH));
  return { width, paint: paintFor(process.stdout) };
}
