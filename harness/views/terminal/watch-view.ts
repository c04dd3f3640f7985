import type { Statement } from "../../features/practice/statement.ts";
import type { Effort, WatchAction, WatchEvent } from "../../features/practice/watch-events.ts";
import type { Scope } from "../../features/practice/watch-trials.ts";
import type { GrowthResult } from "../../problem/model/result.ts";
import { formatCount, plural } from "../../problem/model/text.ts";
import { inferenceWords } from "./inference.ts";

/** What there is to read: the statement, or the latest news of the file. */
export type Pane =
  { kind: "statement" } | Extract<WatchEvent, { kind: "result" | "tried" | "trace" | "help" | "error" | "comparison" }>;

/** What the events of a watch come to. */
export interface WatchView {
  statement: Statement;
  file: string;
  effort: Effort;
  /** Undefined until the file has first been looked at. */
  news: Pane | undefined;
  /** The news is about an earlier save. */
  isStale: boolean;
  /** The user has turned from the news to the statement. */
  readsStatement: boolean;
  /** The editorial or a solution, which covers both until the user turns back or saves. */
  help?: Pane | undefined;
  scope: Scope;
  /** The input that was last run, for the prompt to start from. */
  lastInput?: string | undefined;
  /** What the user has asked to see, and has yet to confirm. */
  toConfirm?: "editorial" | "solution" | undefined;
  /** Of the accepted solution in the news. */
  growth?: GrowthResult | undefined;
  hints: string[];
  actions: WatchAction[];
  /** What is going on, in a line. */
  status: string;
  /** Something that the user should know, such as that progress is not being saved. */
  notice?: string | undefined;
  /** Stands in the notice's place until the next key. */
  remark?: string | undefined;
}

const STATEMENT: Pane = { kind: "statement" };
const WAITING = "Waiting for a save.";

export function paneOf({ news, readsStatement, help }: WatchView): Pane | undefined {
  return help ?? (readsStatement ? STATEMENT : news);
}

/** After the key that turns the page. */
export function turned(view: WatchView): WatchView {
  if (view.help) return { ...view, help: undefined };
  return hasNews(view) ? { ...view, readsStatement: !view.readsStatement } : view;
}

export function hasNews({ news }: WatchView): boolean {
  return news !== undefined && news !== STATEMENT;
}

function changeFrom(event: Exclude<WatchEvent, { kind: "opened" }>): Partial<WatchView> {
  const announce = (news: Pane, status = WAITING): Partial<WatchView> => ({
    news,
    status,
    isStale: false,
    readsStatement: false,
  });
  switch (event.kind) {
    case "statement":
      return { statement: event.statement };
    case "hints":
      return { hints: event.hints };
    case "growth":
      return { growth: event.growth };
    case "effort":
      return { effort: event.effort };
    case "actions":
      return { actions: event.actions };
    case "inferred":
      return { remark: inferenceWords(event) };
    case "warning":
      return { notice: event.message };
    case "scope":
      return { scope: event.scope, ...(event.scope.kind === "input" && { lastInput: event.scope.text }) };
    case "help":
      return { help: event };
    case "tracing":
      return { help: undefined, status: "Tracing…" };
    case "error":
      return { ...announce(event), help: undefined };
    case "untouched":
      return announce(STATEMENT, "Write your solution in the file above. Every save is judged.");
    case "judging": {
      const count = event.total === 0 ? "" : ` ${formatCount(event.done)}/${formatCount(event.total)}`;
      return { isStale: true, status: `Judging…${count}`, ...(event.total === 0 && { help: undefined }) };
    }
    case "searching": {
      const passed = plural(event.passed, "more case");
      return {
        status: event.isOver
          ? `${WAITING} The search found no fault in ${passed}.`
          : `Still searching for a fault: ${passed} passed.`,
      };
    }
    case "comparing":
      return { help: undefined, status: `Comparing with the bundled solutions… ${Math.round(100 * event.fraction)}%` };
    case "result":
      return {
        ...announce(event, event.isFinal ? WAITING : "Looking for a smaller failing input…"),
        growth: undefined,
      };
    default:
      return announce(event);
  }
}

export function viewAfter(view: WatchView | undefined, event: WatchEvent): WatchView | undefined {
  if (event.kind !== "opened") return view && { ...view, ...changeFrom(event) };
  const { statement, file } = event;
  const blank = {
    effort: {},
    news: undefined,
    isStale: false,
    readsStatement: false,
    hints: [],
    actions: [],
    status: "",
  };
  return { ...blank, scope: { kind: "suite" }, statement, file, notice: view?.notice };
}
