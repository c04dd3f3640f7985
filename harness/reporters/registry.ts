import { jsonReport } from "./json.ts";
import type { RunReporter } from "./report.ts";
import { terminalReport } from "./terminal.ts";

export const RUN_REPORTERS: Record<string, RunReporter> = {
  terminal: terminalReport,
  json: jsonReport,
};
