import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import { diagnosticsOf } from "../../problem/model/diagnostic.ts";
import type { Warn } from "../../runtime/workspace/history.ts";
import { readStudyList, studyListNames } from "../../runtime/workspace/study-lists.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import type { ProblemRow } from "./overview.ts";
import { problemList } from "./overview.ts";
import type { Plan } from "./plan/current-plan.ts";
import { showPlan } from "./plan/plan.ts";
import { openHistory } from "./practice-history.ts";
import type { LanguageName } from "./stub-language.ts";
import { languageName, STUB_LANGUAGES, usualLanguage } from "./stub-language.ts";
import type { Suggestion } from "./suggest.ts";
import { suggestNext } from "./suggest.ts";

/** What someone needs in order to decide what to do now. */
export interface Today {
  /** Nothing has been tried yet. */
  isNewcomer: boolean;
  /** The problem that is best to do next. Undefined once all are solved and none is due. */
  next?: (ProblemRow & Pick<Suggestion, "reason">) | undefined;
  plan?: Plan | undefined;
  /** Why the stored plan cannot be followed. */
  planFault?: Diagnostic[] | undefined;
  problems: ProblemRow[];
  lists: ListName[];
  languages: LanguageName[];
  /** The one that the next stub is written in. */
  language: string;
}

export interface ListName {
  name: string;
  title: string;
}

/** A list that cannot be read keeps its name, and says why when it is chosen. */
export function studyLists(root: string | undefined): ListName[] {
  const workspace = openWorkspace(root);
  return studyListNames(workspace).map((name) => {
    try {
      return { name, title: readStudyList(workspace, name).title };
    } catch {
      return { name, title: name };
    }
  });
}

export async function showToday(root: string | undefined, warn: Warn): Promise<Today> {
  const [workspace, history] = [openWorkspace(root), openHistory(warn)];
  const { problems } = problemList({ root }, warn);
  const suggestion = suggestNext(workspace, history);
  const next = problems.find(({ id }) => id === suggestion?.id);
  const planned = await showPlan({ root }, warn).then(
    (plan) => ({ plan }),
    (error) => ({ planFault: diagnosticsOf(error) }),
  );
  return {
    isNewcomer: problems.every(({ attempts }) => attempts === 0),
    next: next && suggestion && { ...next, reason: suggestion.reason },
    ...planned,
    problems,
    lists: studyLists(root),
    languages: STUB_LANGUAGES.map(languageName),
    language: usualLanguage(workspace, history).id,
  };
}
