import { availableParallelism } from "node:os";
import type { IsolationLevel } from "../../problem/model/verdict.ts";
import { chooseIsolation } from "../../runtime/process/isolation.ts";
import { openWorkspace, type Workspace } from "../../runtime/workspace/workspace.ts";
import type { Session } from "./session.ts";
import { DEFAULT_SEED, type Settings } from "./settings.ts";

/** What any request to judge may say, as plain data. */
export interface JudgeRequest extends Omit<Settings, "seed" | "isolation"> {
  /** The workspace. Left out, the nearest one above the current folder. */
  root?: string | undefined;
  seed?: string | undefined;
  isolation?: IsolationLevel | "auto" | undefined;
  /** How many solutions run at once. Left out, one for each core. */
  jobs?: number | undefined;
}

/** How a caller follows a feature's work, and stops it. */
export interface Controls<Event> {
  onEvent?: ((event: Event) => void) | undefined;
  /** Ends the solutions' processes and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface Setup {
  workspace: Workspace;
  jobs: number;
  /** Trying the isolation takes a moment, which loading the problem can share. */
  settings: Promise<Settings>;
}

/** `hidden` are further folders that solutions must not see. */
export function setUp(request: JudgeRequest, hidden: string[] = []): Setup {
  const { seed = DEFAULT_SEED, jobs = availableParallelism(), timeLimitMs, timeScale, memoryBytes } = request;
  const workspace = openWorkspace(request.root);
  const settings = chooseIsolation(request.isolation ?? "auto", [workspace.root, ...hidden]).then((isolation) => ({
    seed,
    isolation,
    timeLimitMs,
    timeScale,
    memoryBytes,
    sanitize: request.sanitize,
  }));
  settings.catch(() => {});
  return { workspace, settings, jobs };
}

/** After cancelled work. The reference may still be making the suite, and would start again if closed under it. */
export async function closeWhenIdle(session: Session): Promise<void> {
  await session.idle();
  await session.close();
}

/** Closes the session however the work ends. A caller who cancels is not kept waiting for that. */
export async function withSession<T>(
  session: Session,
  signal: AbortSignal | undefined,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  try {
    return await work(session);
  } finally {
    if (signal?.aborted) closeWhenIdle(session).catch(() => {});
    else await session.close();
  }
}
