import { OBSERVATION_MARK } from "../../../../problem/model/trace.ts";
import { TRACER } from "../layout.ts";
import { openTracer } from "./tracer.ts";

const SAMPLE_EVERY_MS = 60;

/** It runs in a thread of its own, since the main one is busy. So it may use nothing of this module's. */
function sampleMainThread(mark: string, everyMs: number): void {
  const session = new (require("node:inspector").Session)();
  const urls = new Map<string, string>();
  session.connectToMainThread();
  session.on("Debugger.scriptParsed", ({ params }: { params: { scriptId: string; url: string } }) =>
    urls.set(params.scriptId, params.url),
  );
  session.on("Debugger.paused", ({ params }: { params: import("node:inspector").Debugger.PausedEventDataType }) => {
    const places = params.callFrames
      .slice(0, 20)
      .map(({ location: at }) => `${urls.get(at.scriptId)}:${at.lineNumber + 1}:${(at.columnNumber ?? 0) + 1}`);
    require("node:fs").writeSync(2, `${mark}${places.join(" ")}\n`);
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  setInterval(() => session.post("Debugger.pause"), everyMs);
}

/** Starts what `KATA_OBSERVE` asks for. */
export function observeIfAsked(): void {
  if (process.env.KATA_OBSERVE === "trace") Reflect.set(globalThis, TRACER, openTracer());
  const { Worker, isMainThread } =
    process.env.KATA_OBSERVE === "locate" ? require("node:worker_threads") : { Worker: undefined, isMainThread: false };
  if (!isMainThread) return;
  const code = `(${sampleMainThread})(${JSON.stringify(OBSERVATION_MARK)}, ${SAMPLE_EVERY_MS})`;
  new Worker(code, { eval: true, execArgv: [] }).on("error", () => {}).unref();
}
