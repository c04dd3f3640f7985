import { join } from "node:path";
import type { Settings } from "../../engine/judge/settings.ts";
import type { Reads } from "../../problem/model/read-log.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import { areCurrent, contentOf, openReadLog } from "../../runtime/store/reads.ts";
import { featureCacheKey, keep, recall } from "../../runtime/store/remember.ts";
import type { ProblemEntry } from "../../runtime/workspace/problem-entries.ts";
import { problemFolders, type Workspace } from "../../runtime/workspace/workspace.ts";

/**
 * Runs `check`, unless it last passed with the same files, settings and toolchains. `check` is given a workspace that
 * records what is read.
 */
export async function unlessUnchanged<T>(
  workspace: Workspace,
  { id, root, specFile }: ProblemEntry,
  settings: Settings,
  options: { files: string[]; force: boolean; passed(result: T): boolean },
  check: (recording: Workspace) => Promise<T>,
): Promise<{ result: T; isUnchanged: boolean }> {
  const languages = new Set(options.files.flatMap((file) => languageOf(file) ?? []));
  const toolchains = await Promise.all([...languages].map((language) => findToolchain(language, settings.isolation)));
  const roots = [root, workspace.root];
  const caseFolders = roots.flatMap((from) => problemFolders(from, "cases", id));
  const circumstances = [
    specFile,
    options.files,
    caseFolders,
    toolchains,
    { ...settings, isolation: settings.isolation.level },
  ];
  const key = featureCacheKey("verified", JSON.stringify(circumstances));
  const known = options.force ? undefined : recall<{ result?: T; reads: Reads }>(key);
  if (known?.result && areCurrent(known.reads)) return { result: known.result, isUnchanged: true };

  const log = openReadLog(contentOf);
  const result = await check({ ...workspace, reads: log });
  // The key holds this problem's folders of cases, so another problem's new folder need not count as a change.
  const reads = log.list().filter(([path]) => !roots.some((from) => path === join(from, "cases")));
  // A failure is kept as no result, so that an earlier pass does not hide it.
  keep(key, { result: options.passed(result) ? result : undefined, reads });
  return { result, isUnchanged: false };
}
