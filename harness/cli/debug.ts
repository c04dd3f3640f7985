import { isatty } from "node:tty";
import { debugCase } from "../engine/judge/debug.ts";
import { lastFailure } from "../engine/judge/replay.ts";
import type { Session } from "../engine/judge/session.ts";
import type { Solution } from "../engine/judge/solution.ts";
import type { Case } from "../problem/model/case.ts";
import type { SolutionResult } from "../problem/model/result.ts";
import type { Output } from "./outputs.ts";
import { remark } from "./terminal.ts";

/** Ctrl-C reaches the whole terminal's group. It is the solution's to answer, since a debugger takes it as "pause". */
async function leavingCtrlC<T>(work: () => Promise<T>): Promise<T> {
  if (!isatty(0)) return work();
  const usual = process.listeners("SIGINT");
  const ignore = (): void => {};
  process.on("SIGINT", ignore);
  for (const listener of usual) process.off("SIGINT", listener);
  try {
    return await work();
  } finally {
    for (const listener of usual) process.once("SIGINT", listener);
    process.off("SIGINT", ignore);
  }
}

/** Runs the case that was asked for; else the file's last failure; else the first of the suite. */
export async function runDebugged(
  session: Session,
  solution: Solution,
  asked: Case | undefined,
  outputs: Output[],
): Promise<SolutionResult> {
  const chosen = asked ?? (await lastFailure(session, solution.file)) ?? ((await session.suite())[0] as Case);
  remark(`running ${solution.source.name} on ${chosen.name}, with no limits and no isolation`);
  const isForMachines = outputs.some(({ name, file }) => name !== "terminal" && file === undefined);
  return leavingCtrlC(() => debugCase(session, solution, chosen, isForMachines ? process.stderr : process.stdout));
}
