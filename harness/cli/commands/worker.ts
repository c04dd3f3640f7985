import type { Command } from "commander";

/** Not built yet. */
export function registerWorker(_program: Command): void {}
