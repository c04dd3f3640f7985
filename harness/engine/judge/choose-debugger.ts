import type { Debugger } from "../../runtime/languages/language.ts";
import { type Program, prepare } from "./prepare.ts";

export interface Debugged {
  program: Program;
  tool?: { debugger: Debugger; executable: string };
}

/** The language's debugger and the build for it. Where it cannot be used, `say` is told why and the case just runs. */
export async function withDebugger(
  program: Program,
  hasTerminal: boolean,
  say: (message: string) => void,
): Promise<Debugged> {
  const { task, solution, toolchain, isolation } = program;
  const tool = solution.language.debugger;
  if (!tool) return { program };
  const without = (reason: string): Debugged => {
    say(`the case runs with no debugger, since ${reason}`);
    return { program };
  };
  const executable = tool.find(toolchain);
  if (!executable) return without(`${tool.name} is missing: ${tool.install}`);
  if (process.platform === "win32") return without(`kata starts ${tool.name} on Windows only inside WSL`);
  if (!hasTerminal) return without(`${tool.name} needs a terminal`);
  const rebuilt = tool.needsOwnBuild ? await prepare(task, solution, { isolation, isDebugged: true }) : program;
  say(`starting ${tool.name}: \`next\` runs a line, \`print NAME\` shows a value, and \`cont\` goes on`);
  if (rebuilt.kind !== "ready")
    say("the file builds only with optimisation, so lines may be skipped and values missing");
  return { program: rebuilt.kind === "ready" ? rebuilt : program, tool: { debugger: tool, executable } };
}
