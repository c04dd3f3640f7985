import type { Command } from "commander";

/** Not built yet. */
export function registerImport(_program: Command): void {}
