import type { Command } from "commander";

/** Not built yet. */
export function registerShow(_program: Command): void {}
