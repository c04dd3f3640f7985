import type { DebugOptions } from "../../engine/judge/debug.ts";
import { debugCase } from "../../engine/judge/debug.ts";
import { lastFailure } from "../../engine/judge/replay.ts";
import { openSession } from "../../engine/judge/session.ts";
import { withSession } from "../../engine/judge/setup.ts";
import type { Case } from "../../problem/model/case.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { RunEvent } from "./events.ts";
import { keepFailure } from "./keep-failure.ts";
import { askedCase, type RunRequest, select } from "./request.ts";
import type { Run } from "./run.ts";

/** Runs one case with the terminal attached: the one asked for, else the file's last failure, else the suite's first. */
export async function debugSolution(
  request: RunRequest,
  terminal: Omit<DebugOptions, "say">,
  onEvent: (event: RunEvent) => void,
): Promise<Run> {
  const { workspace, settings, problems } = await select(request, { onEvent });
  const [only, ...others] = problems.flatMap(({ problem, solutions }) =>
    solutions.map((solution) => ({ problem, solution })),
  );
  if (!only || others.length > 0)
    throw new UserError({
      message: `--debug runs one solution, and there are ${others.length + 1}`,
      help: "name one: kata run PROBLEM FILE --debug",
    });
  if (request.isolation === "sandbox" || request.isolation === "user")
    throw new UserError({
      message: `--debug gives the solution your terminal, so it cannot have \`${request.isolation}\` isolation`,
      help: "leave out --isolation, if you trust the file",
    });

  const { problem, solution } = only;
  onEvent({ kind: "preparing", problem: problem.id });
  const session = await openSession(workspace, problem, settings, { casesFolder: request.casesFolder });
  const result = await withSession(session, undefined, async () => {
    const chosen =
      (await askedCase(session, solution, request)) ??
      (await lastFailure(session, solution.file)) ??
      ((await session.suite())[0] as Case);
    onEvent({ kind: "debugging", solution: solution.source.name, case: chosen.name });
    return debugCase(session, solution, chosen, {
      ...terminal,
      say: (message) => onEvent({ kind: "warning", message }),
    });
  });
  keepFailure(workspace, problem, result, request, { onEvent });
  return { seed: settings.seed, results: [result] };
}
