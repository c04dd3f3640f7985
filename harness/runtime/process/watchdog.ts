import type { Limits } from "../../problem/model/verdict.ts";
import { CHECK_INTERVAL_MS, METER_INTERVAL_MS, type Usage, usageReader } from "./meter.ts";

/** `idle` is waiting without using the processor: sleeping, or blocked on a read. */
export type Breach = "time" | "idle" | "memory" | "output";

/** Long enough for a process on a crowded machine to be given one clock tick. */
const IDLE_WINDOW_MS = 250;

/** Watches one process tree, one stretch of work at a time. */
export interface Watchdog {
  /** Starts a stretch. With `exact`, from a new reading instead of a recent one. */
  begin(limits: Limits, exact?: boolean): void;
  check(exact?: boolean): Breach | undefined;
  /** Of this stretch; undefined where the system cannot be asked. */
  cpuMs(): number | undefined;
  memoryBytes(): number;
}

/**
 * Time is CPU time, so a busy machine changes no verdict. The wall clock only backs it up: against a process that
 * waits, and far later against one that creeps.
 */
export function watch(pid: number): Watchdog {
  let usage: Usage | undefined;
  let readAt = performance.now();
  let limits: Limits | undefined;
  let startCpuMs = 0;
  let window = { at: 0, cpuMs: 0 };
  let idleMs = 0;
  let wallMs = 0;
  let peakBytes = 0;

  const read = usageReader(pid);
  const refresh = (exact: boolean): void => {
    // Sooner if the time could be up by then, or a process could overrun and end between two readings.
    const leftMs = (limits?.timeMs ?? METER_INTERVAL_MS) - (cpuMs() ?? 0);
    if (!exact && performance.now() - readAt < Math.min(METER_INTERVAL_MS, Math.max(CHECK_INTERVAL_MS, leftMs))) return;
    const reading = read();
    // A child that ends unwaited-for takes its time out of the sum; time already seen stays spent.
    if (reading) usage = { ...reading, cpuMs: Math.max(reading.cpuMs, usage?.cpuMs ?? 0) };
    peakBytes = Math.max(peakBytes, reading?.memoryBytes ?? 0);
    readAt = performance.now();
  };
  const cpuMs = (): number | undefined => usage && usage.cpuMs - startCpuMs;

  return {
    cpuMs,
    memoryBytes: () => peakBytes,
    begin(next, exact = false) {
      refresh(exact);
      limits = next;
      startCpuMs = usage?.cpuMs ?? 0;
      window = { at: performance.now(), cpuMs: 0 };
      idleMs = wallMs = 0;
      peakBytes = usage?.memoryBytes ?? 0;
    },
    check(exact = false) {
      if (!limits) return undefined;
      refresh(exact);
      const spent = cpuMs() ?? 0;
      const now = performance.now();
      if (now - window.at >= IDLE_WINDOW_MS) {
        // A long gap means that the judge itself was held up, or the machine asleep.
        const elapsed = Math.min(now - window.at, 2 * IDLE_WINDOW_MS);
        wallMs += elapsed;
        if (spent === window.cpuMs) idleMs += elapsed;
        window = { at: now, cpuMs: spent };
      }
      if (peakBytes > limits.memoryBytes) return "memory";
      if (spent > limits.timeMs) return "time";
      if (idleMs > 2 * limits.timeMs + 1000) return usage ? "idle" : "time";
      return wallMs > 20 * limits.timeMs + 10_000 ? "idle" : undefined;
    },
  };
}
