import type { Launch, LaunchRequest } from "../language.ts";
import type { Runtime } from "./launch.ts";
import { launchNative } from "./launch.ts";

/** A build has this file if its solution keeps state that only a new process renews. */
export const KEEPS_STATE = "keeps-state";

/**
 * For a function's driver that needs neither `fork` nor descriptor 3, and so runs on Windows too. Under `KATA_RESPAWN`
 * it starts a copy of itself for each case.
 */
export function launchPortable(request: LaunchRequest, runtime: Runtime): Launch {
  const launch = launchNative(request, runtime);
  if (request.mode === "program") return launch;
  const fresh = { ...launch.fresh, overStdio: true };
  const warm = KEEPS_STATE in request.files ? { ...fresh, env: { ...fresh.env, KATA_RESPAWN: "1" } } : fresh;
  return { ...launch, warm, fresh, debug: undefined };
}
