import { supplyGlobals } from "./globals.ts";
import { connectStandardStreams, runInThread, supplyDevices } from "./on-windows.ts";
import { checkPeakAtExit } from "./peak.ts";

/** Loaded before a real program. On Windows it is also run, with the program's path, to start it. */
function prepareProgram(): void {
  supplyGlobals(true);
  checkPeakAtExit(Number(process.env.KATA_MEMORY_BYTES));
  if (process.platform !== "win32") return;
  supplyDevices();
  if (!require("node:worker_threads").isMainThread) connectStandardStreams();
}

if (require.main === module) runInThread(process.argv[2] ?? "");
else prepareProgram();
