import type { Command } from "commander";

/** Not built yet. */
export function registerDoctor(_program: Command): void {}
