import type { Command } from "commander";

/** Not built yet. */
export function registerWatch(_program: Command): void {}
