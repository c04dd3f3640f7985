import { isatty } from "node:tty";
import { debugSolution } from "../features/run/debug.ts";
import type { RunRequest } from "../features/run/request.ts";
import type { Run } from "../features/run/run.ts";
import { followRun } from "./follow-run.ts";
import type { Output } from "./outputs.ts";

/** Ctrl-C reaches the whole terminal's group. It is the solution's to answer, since a debugger takes it as "pause". */
function leaveCtrlC(): () => void {
  const usual = process.listeners("SIGINT");
  const ignore = (): void => {};
  process.on("SIGINT", ignore);
  for (const listener of usual) process.off("SIGINT", listener);
  return () => {
    for (const listener of usual) process.once("SIGINT", listener);
    process.off("SIGINT", ignore);
  };
}

/** Lends the terminal to the solution. */
export async function runDebugged(request: RunRequest, outputs: Output[]): Promise<Run> {
  const isForMachines = outputs.some(({ name, file }) => name !== "terminal" && file === undefined);
  const follow = followRun();
  let takeCtrlC: (() => void) | undefined;
  try {
    const terminal = { output: isForMachines ? process.stderr : process.stdout, hasTerminal: isatty(0) && isatty(2) };
    return await debugSolution(request, terminal, (event) => {
      follow(event);
      if (event.kind === "debugging" && isatty(0)) takeCtrlC = leaveCtrlC();
    });
  } finally {
    takeCtrlC?.();
  }
}
