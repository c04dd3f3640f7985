import type { Files } from "../../process/box.ts";
import { readDriverSources } from "../driver-sources.ts";
import { entryPlanOf } from "../entry-plan.ts";
import type { Build, BuildRequest } from "../language.ts";
import { planOf } from "../plan.ts";
import { prebuildOrThrow } from "../prebuilt.ts";
import { classesOf } from "../task-types.ts";

export const START_FILE = "start.pyc";

/** As bytecode, since the folder that it runs from is read-only and Python would compile it at every start. */
function compileDriver(request: BuildRequest): Promise<Files> {
  return prebuildOrThrow(request, {
    files: readDriverSources("python/driver", ".py"),
    command: { argv: [request.toolchain.executable, "-I", "-B", "-m", "compileall", "-b", "-q", "."] },
    keep: (name) => name.endsWith(".pyc"),
  });
}

/** Starts no process for the solution: the driver compiles it, and reports a syntax error on the first case. */
export async function build(request: BuildRequest): Promise<Build> {
  const { task, mode, source, helpers } = request;
  const manifest = {
    plan: planOf(task),
    mode,
    entry: entryPlanOf(task, request.entry),
    classes: classesOf(task),
    implied: request.impliedImports ?? true,
    source,
    helpers,
  };
  const files: Files = { ...(await compileDriver(request)), "manifest.json": JSON.stringify(manifest) };
  // Python would read a helper in the encoding that it declares, but it is UTF-8 by now.
  for (const { name, text } of helpers) files[`helpers/${name}`] = text.replace(/^(#.*\n)?#.*coding[:=].*/, "$1");
  return { files };
}
