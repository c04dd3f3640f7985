import type { TypeSpec } from "../../../../problem/spec/type-schema.ts";
import type { Answers } from "../answers.ts";
import { type Constrained, constrain } from "../bounds/apply.ts";
import type { Scope } from "../bounds/draft.ts";
import { fillGaps } from "../bounds/gaps.ts";
import { constantOf, sourceOf } from "../bounds/terms.ts";
import { plainSpec, typeSpec } from "../bounds/type-spec.ts";
import type { Fact } from "../constraints/fact.ts";
import type { PastedTask } from "../signature/pasted-task.ts";
import { entry } from "./yaml-text.ts";

const USUAL_CALLS = 100;
const MOST_CALLS = 1_000_000;

/** The part of a spec that describes the task and its inputs. */
export interface TaskKeys {
  lines: string[];
  /** What the facts left open, such as "the range of k". */
  gaps: string[];
  unused: Set<Fact>;
  notes: string[];
}

function callsText({ mostCalls }: Constrained, { cases }: PastedTask): string {
  const longest = Math.max(...cases.map(({ input }) => (input.calls as unknown[]).length - 1));
  const most = (mostCalls && constantOf(mostCalls)) ?? USUAL_CALLS;
  const isKept = mostCalls && most >= longest && most <= MOST_CALLS;
  return `1..${isKept ? sourceOf(mostCalls, () => "") : Math.max(longest, Math.min(most, MOST_CALLS))}`;
}

export function taskKeys(task: PastedTask, facts: Fact[], compare: Answers["compare"]): TaskKeys {
  const constrained = constrain(task, facts);
  const { main, methods, unused } = constrained;
  const gaps = [...new Set([main, ...methods.values()].flatMap(fillGaps))];
  const notes = new Set<string>();
  const paramsOf = (scope: Scope): Record<string, TypeSpec> | undefined => {
    const drafts = [...scope.params].sort(([, a], [, b]) => Number(!a.isHidden) - Number(!b.isHidden));
    return drafts.length > 0
      ? Object.fromEntries(drafts.map(([name, draft]) => [name, typeSpec({ scope, notes }, draft)]))
      : undefined;
  };
  const { name, returns } = task.main;
  const keys: object = task.methods
    ? {
        class: name,
        constructor: main.params.size > 0 ? { params: paramsOf(main) } : undefined,
        methods: Object.fromEntries(
          task.methods.map((method) => {
            const scope = methods.get(method.name) as Scope;
            const when = [...new Set(scope.conditions)].join(" && ") || undefined;
            return [
              method.name,
              { params: paramsOf(scope), returns: method.returns && plainSpec(method.returns), when },
            ];
          }),
        ),
        calls: callsText(constrained, task),
      }
    : {
        [task.keys?.roundTrip ? "class" : "function"]: name,
        params: paramsOf(main),
        returns: returns && plainSpec(returns),
        result: task.result,
      };
  const where = main.conditions.length > 0 ? [...new Set(main.conditions)] : undefined;
  const lines = Object.entries({ ...keys, ...task.keys, where, compare }).flatMap(([key, value]) => entry(key, value));
  return { lines, gaps, unused, notes: [...notes] };
}
