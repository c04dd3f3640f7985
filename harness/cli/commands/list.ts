import type { Command } from "commander";

/** Not built yet. */
export function registerList(_program: Command): void {}
