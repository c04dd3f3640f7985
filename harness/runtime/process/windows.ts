import { createRequire } from "node:module";
import { harnessPath } from "../../problem/model/package.ts";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { ProcessEntry } from "./process-entry.ts";

/** The calls of Windows that Node does not offer, made through koffi. The layouts are those of 64-bit Windows. */

type Call = (...values: unknown[]) => unknown;

const DECLARATIONS = {
  "ntdll.dll": ["int32 NtQuerySystemInformation(int, void *, uint32, void *)"],
  "kernel32.dll": [
    "void *CreateJobObjectW(void *, void *)",
    "int SetInformationJobObject(void *, int, void *, uint32)",
    "int AssignProcessToJobObject(void *, void *)",
    "void *OpenProcess(uint32, int, uint32)",
    "int K32GetProcessMemoryInfo(void *, void *, uint32)",
    "int CloseHandle(void *)",
  ],
};

const PROCESS_LIST = 5;
const BUFFER_TOO_SMALL = 0xc0000004 | 0;
/** Offsets in SYSTEM_PROCESS_INFORMATION. */
const FIELDS = { createdAt: 32, userTime: 40, kernelTime: 48, pid: 80, parent: 88, peakBytes: 136, residentBytes: 144 };
const TICKS_PER_MS = 10_000;

/** JOBOBJECT_EXTENDED_LIMIT_INFORMATION: its class, its size, and where its flags lie. */
const JOB_LIMITS = { kind: 9, size: 144, flagsAt: 16 };
const KILL_ON_CLOSE = 0x2000;
const NO_CRASH_DIALOG = 0x400;
const MAY_ASSIGN_AND_READ = 0x1111;
/** PROCESS_MEMORY_COUNTERS. */
const MEMORY_COUNTERS = { size: 72, peakAt: 8 };

let loaded: Record<string, Call> | null | undefined;
let listing = Buffer.alloc(0);

/** Null where npm was told to leave out optional packages, which `kata doctor` reports. */
function calls(): Record<string, Call> | null {
  if (loaded !== undefined) return loaded;
  try {
    const koffi = createRequire(harnessPath("index.js"))("koffi");
    const declared = Object.entries(DECLARATIONS).flatMap(([library, declarations]) =>
      declarations.map((declaration) => [/(\w+)\(/.exec(declaration)?.[1], koffi.load(library).func(declaration)]),
    );
    loaded = process.arch === "ia32" ? null : (Object.fromEntries(declared) as Record<string, Call>);
  } catch {
    loaded = null;
  }
  return loaded;
}

function call(name: string, ...values: unknown[]): unknown {
  return calls()?.[name]?.(...values);
}

/** Every process, as Task Manager reads them. */
export function scanWindows(): ProcessEntry[] {
  const query = (): unknown => call("NtQuerySystemInformation", PROCESS_LIST, listing, listing.length, null);
  let status = listing.length > 0 ? query() : BUFFER_TOO_SMALL;
  for (; status === BUFFER_TOO_SMALL; status = query()) listing = Buffer.alloc(2 * listing.length || MEGABYTE);
  const entries: ProcessEntry[] = [];
  for (let at = 0, step = Number(status === 0); step > 0; at += step) {
    const read = (name: keyof typeof FIELDS): number => Number(listing.readBigUInt64LE(at + FIELDS[name]));
    entries.push({
      pid: read("pid"),
      parent: read("parent"),
      createdAt: read("createdAt"),
      cpuMs: (read("userTime") + read("kernelTime")) / TICKS_PER_MS,
      residentBytes: read("residentBytes"),
      peakBytes: read("peakBytes"),
    });
    step = listing.readUInt32LE(at);
  }
  // Wine gives a process that is still starting the figures of the one that asks.
  const own = entries.find(({ pid }) => pid === process.pid);
  return entries.filter((entry) => entry === own || entry.peakBytes !== own?.peakBytes);
}

/**
 * Puts a process, and whatever it starts, in a job that ends with the judge, however that ends. Once the process has
 * exited, the function returned ends the rest, and gives the peak memory that the process reached.
 */
export function confineToJob(pid: number): () => number {
  const job = call("CreateJobObjectW", null, null);
  const limits = Buffer.alloc(JOB_LIMITS.size);
  limits.writeUInt32LE(KILL_ON_CLOSE | NO_CRASH_DIALOG, JOB_LIMITS.flagsAt);
  call("SetInformationJobObject", job, JOB_LIMITS.kind, limits, limits.length);
  const started = call("OpenProcess", MAY_ASSIGN_AND_READ, 0, pid);
  call("AssignProcessToJobObject", job, started);
  return () => {
    const counters = Buffer.alloc(MEMORY_COUNTERS.size);
    call("K32GetProcessMemoryInfo", started, counters, counters.length);
    for (const handle of [started, job]) if (handle) call("CloseHandle", handle);
    return Number(counters.readBigUInt64LE(MEMORY_COUNTERS.peakAt));
  };
}
