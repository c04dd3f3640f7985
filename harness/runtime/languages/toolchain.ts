import { lstatSync } from "node:fs";
import type { Isolation } from "../process/isolation.ts";
import { findExecutables, openToEveryone, realExecutable } from "../process/tools.ts";
import { digest } from "../store/cache.js";
import { cacheKey, keep, recall } from "../store/remember.ts";
import type { Language, Toolchain, ToolchainSearch } from "./language.ts";

/** A shim can be pointed elsewhere without changing on disk, so what it led to is trusted only this long. */
const RECHECK_MS = 60 * 60 * 1000;

/** Version managers choose by these. */
const SHIM_VARIABLES = /_VERSION$|^(JAVA_HOME|RUSTUP_TOOLCHAIN|GOROOT|VIRTUAL_ENV|CONDA_PREFIX)$/;

export type ToolchainLookup = { toolchain: Toolchain } | { toolchain?: undefined; reason: string; help: string };

interface Inspection {
  toolchain: Toolchain;
  stamp: string;
  at: number;
}

export function executableStamp(path: string): string {
  const stats = lstatSync(realExecutable(path), { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs}` : "gone";
}

async function inspect(search: ToolchainSearch, candidate: string, anew: boolean): Promise<Toolchain | undefined> {
  const choosers = Object.entries(process.env).filter(([name]) => SHIM_VARIABLES.test(name));
  const key = cacheKey(
    "toolchain",
    search.setting,
    candidate,
    executableStamp(candidate),
    digest(...choosers.flat().map(String)),
  );
  const known = anew ? undefined : recall<Inspection>(key);
  if (known && Date.now() - known.at < RECHECK_MS && known.stamp === executableStamp(known.toolchain.executable)) {
    return known.toolchain;
  }
  const toolchain = await search.inspect(candidate);
  if (toolchain)
    keep(key, { toolchain, stamp: executableStamp(toolchain.executable), at: Date.now() } satisfies Inspection);
  return toolchain;
}

/** The first working toolchain that the setting or PATH offers. `anew` ignores what was found before. */
export async function findToolchain(language: Language, isolation: Isolation, anew = false): Promise<ToolchainLookup> {
  const search = language.toolchain;
  const chosen = process.env[search.setting];
  let reason = chosen
    ? `${search.setting} names ${chosen}, which is not a program`
    : `${language.title} is not installed`;
  for (const candidate of (chosen ? [chosen] : search.names).flatMap(findExecutables)) {
    const toolchain = await inspect(search, candidate, anew);
    if (!toolchain) reason = `${candidate} is too old or does not work`;
    else if (isolation.level !== "user" || openToEveryone(toolchain.executable)) return { toolchain };
    else reason = `only root can run ${toolchain.executable}, and \`user\` isolation needs one that any user can`;
  }
  return { reason, help: `${search.install}, or name it in ${search.setting}` };
}
