import type { Command } from "commander";

/** Not built yet. */
export function registerProgress(_program: Command): void {}
