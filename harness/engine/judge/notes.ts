import { calledTask } from "../../problem/model/task.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { entryNote } from "../../runtime/languages/entry.ts";
import type { Program } from "./prepare.ts";

const FAILED_WARM = "each case ran in a process of its own, because a shared process gave a different result";

function inPlaceNote({ task, mode }: Program, verdict: Verdict): string[] {
  const changed =
    task.kind === "function" && mode === "function" && verdict === "wrong-answer" && !task.alsoReturns && task.result;
  return changed ? [`the result is ${changed} after the call; what the function returns is ignored`] : [];
}

/** Where the file could have been meant the other way, a failure says which way it was taken. */
function modeNote({ task, mode, solution, outline }: Program): string[] {
  if (task.kind !== "function" || !task.stdin || !solution.language.functions || solution.mode) return [];
  if (mode === "program")
    return [`judged as a program, since it defines no ${task.name}; --as function calls it instead`];
  const hasMain = outline.readsStdin || outline.names.includes("main");
  return hasMain ? [`judged by calling the function, not by running its main; --as program runs that instead`] : [];
}

/** What a reader should know about how the solution was judged. */
export function notesOn(program: Program, verdict: Verdict, failedWarm: boolean): string[] {
  return [
    ...[entryNote(calledTask(program.task), program.entry, program.solution.language.functions?.spell)].filter(
      (note) => note !== undefined,
    ),
    ...(verdict === "accepted" ? [] : modeNote(program)),
    ...inPlaceNote(program, verdict),
    ...(failedWarm ? [FAILED_WARM] : []),
  ];
}

/** For a reader who cannot give flags, such as a student. */
export function withoutFlagAdvice(note: string): string {
  return note.replace(/; --as .*/, "");
}
