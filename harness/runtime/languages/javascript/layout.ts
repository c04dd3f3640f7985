import type { Mode } from "../../../problem/model/verdict.ts";
import type { EntryPlan } from "../entry-plan.ts";
import type { Plan } from "../plan.ts";
import type { SuppliedClass } from "../task-types.ts";

/** The files of a build, as the judge and the driver both know them. */
export const DRIVER_FILE = "kata-driver.cjs";
export const PRELOAD_FILE = "kata-preload.cjs";
export const QUEUES_FILE = "kata-queues.cjs";
export const LODASH_FILE = "kata-lodash.cjs";
export const MANIFEST_FILE = "kata-manifest.json";
export const MAIN_FILE = "kata-solution.js";
/** Instead of the main file, for a program that awaits at its top level. */
export const ES_MODULE_FILE = "kata-solution.mjs";

/** The global that stands for `import.meta` in code compiled to CommonJS. */
export const IMPORT_META = "__kataImportMeta";

/** The variable through which guarded top-level statements reach the driver. */
export const TOP_LEVEL = "__kataTopLevel";

/** The global through which a traced file reports its steps. */
export const TRACER = "__kataTracer";

/** Of the thread that a solution runs in on Windows. It writes to the descriptors itself, so Node must not relay its streams. */
export const THREAD_OPTIONS = { resourceLimits: { stackSizeMb: 64 }, stdout: true, stderr: true };

/** Comes before the error that ended that thread. */
export const UNCAUGHT_REPORT = "\nkata: uncaught error";

/** What a program writes as it ends, if it was over the memory limit. */
export const PEAK_REPORT = "kata: its peak memory was over the limit";

export interface Manifest {
  plan: Plan;
  mode: Mode;
  entry: EntryPlan;
  classes: SuppliedClass[];
  /** The top-level variables that the driver may read. */
  names: string[];
  readsStdin: boolean;
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[cm]?[jt]s$/i, "");
}
