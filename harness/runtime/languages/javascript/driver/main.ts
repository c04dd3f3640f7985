import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readRequests, sendAnswer, standBy } from "../../line-channel.ts";
import { MANIFEST_FILE, type Manifest, THREAD_OPTIONS } from "../layout.ts";
import { functionServer } from "./call.ts";
import { describeError } from "./errors.ts";
import { guardBuiltIns } from "./fresh-state.ts";
import { supplyForProblem, supplyGlobals } from "./globals.ts";
import { ownPeakBytes, residentBytes } from "./peak.ts";
import { takeReadings } from "./probes.ts";

import { programServer } from "./program.ts";

const { reallyExit } = process as unknown as { reallyExit(code: number): never };
async function serve(): Promise<void> {
  standBy();
  const manifest: Manifest = JSON.parse(readFileSync(join(__dirname, MANIFEST_FILE), "utf8"));
  supplyGlobals(manifest.mode === "program");
  supplyForProblem(manifest);
  const server = manifest.mode === "function" ? functionServer(manifest) : programServer();
  const restoreBuiltIns = guardBuiltIns();
  const idleBytes = residentBytes();
  sendAnswer({ ready: true });
  for (const { calls, json } of readRequests()) {
    let answer: Record<string, unknown>;
    try {
      const outcome = calls > 0 ? server.time(json, calls) : server.run(json);
      // Awaiting would let the event loop run what the file's own stdin handlers have queued.
      answer = outcome instanceof Promise ? await outcome : outcome;
    } catch (error) {
      answer = { error: describeError(error) };
    }
    // Timing keeps the module loaded, and with it what the module added to the built-ins.
    if ((calls === 0 || manifest.mode === "program") && !restoreBuiltIns()) answer.retire = true;
    if (json.length > 4096 || (answer.ms as number) > 1)
      answer.memory = Math.max(residentBytes(), ownPeakBytes()) - idleBytes;
    answer.probes = takeReadings();
    sendAnswer(answer);
  }
  reallyExit(0);
}

if (process.platform === "win32" && require("node:worker_threads").isMainThread) {
  new (require("node:worker_threads").Worker)(__filename, THREAD_OPTIONS);
} else {
  void serve();
}
