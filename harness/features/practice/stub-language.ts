import { basename } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { listWords } from "../../problem/model/text.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { findLanguage, LANGUAGES, languageOf } from "../../runtime/languages/registry.ts";
import { findToolchain } from "../../runtime/languages/toolchain.ts";
import { PROCESS_ISOLATION } from "../../runtime/process/isolation.ts";
import { STARTED_FILE } from "../../runtime/workspace/solutions.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { byRecency, workspaceFiles } from "./learners-files.ts";
import type { PracticeHistory } from "./practice-history.ts";

export const STUB_LANGUAGES: Language[] = LANGUAGES.filter(({ functions }) => functions);

export function stubLanguageNamed(name: string): Language {
  const found = findLanguage(name);
  if (found?.functions) return found;
  const known = STUB_LANGUAGES.map(({ id }) => id);
  throw new UserError({ message: `there are no stubs in \`${name}\``, help: `give --lang ${listWords(known, "or")}` });
}

/** The one last started with; where there is no history, the one that the workspace's stubs are in. */
export function usualLanguage(workspace: Workspace, history: PracticeHistory): Language {
  const remembered = history.entries.findLast((entry) => entry.kind === "start")?.language;
  const inWorkspace = (): Language | undefined => {
    const started = [...workspaceFiles(workspace).keys()].filter((file) => STARTED_FILE.test(basename(file)));
    return byRecency(started, history)
      .map(languageOf)
      .find((language) => language?.functions);
  };
  return STUB_LANGUAGES.find(({ id }) => id === remembered) ?? inWorkspace() ?? stubLanguageNamed("ts");
}

/** Counts runs as well as starts, for someone who brings files of their own. */
export function lastLanguage(workspace: Workspace, history: PracticeHistory): Language {
  const used = history.entries.findLast((entry) => entry.kind === "start" || entry.kind === "attempt")?.language;
  return findLanguage(used ?? "") ?? usualLanguage(workspace, history);
}

export interface LanguageName {
  id: string;
  title: string;
}

export function languageName({ id, title }: Language): LanguageName {
  return { id, title };
}

export interface MissingToolchain {
  reason: string;
  help: string;
}

export async function missingToolchainOf(language: Language): Promise<MissingToolchain | undefined> {
  const lookup = await findToolchain(language, PROCESS_ISOLATION);
  return lookup.toolchain ? undefined : lookup;
}
