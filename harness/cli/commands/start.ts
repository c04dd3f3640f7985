import type { Command } from "commander";

/** Not built yet. */
export function registerStart(_program: Command): void {}
