import type { Command } from "commander";

/** Not built yet. */
export function registerCompare(_program: Command): void {}
