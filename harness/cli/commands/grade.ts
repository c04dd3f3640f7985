import type { Command } from "commander";

/** Not built yet. */
export function registerGrade(_program: Command): void {}
