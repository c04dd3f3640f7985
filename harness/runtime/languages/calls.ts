import { nameKey } from "../../problem/model/problem.ts";
import type { Shape } from "../../problem/model/shape.ts";
import { plural } from "../../problem/model/text.ts";
import type { Entry } from "./entry.ts";
import { membersOf, named } from "./entry.ts";
import type { Build, BuildRequest } from "./language.ts";
import type { Definition } from "./outline.ts";
import type { FunctionPlan, Plan, PlanParam } from "./plan.ts";
import { declaredResult, planOf } from "./plan.ts";
import type { Split } from "./signature.ts";
import { takes } from "./signature.ts";

/** For languages whose calls are compiled: the definition behind each of a task's routines, checked beforehand. */
export interface Calls {
  /** The type that the calls are made on. Undefined where they need no object. */
  owner: string | undefined;
  /** Undefined where the owner has no constructor, and so starts out empty. */
  create: Definition | undefined;
  /** The function, or each of the class's methods. */
  callees: Definition[];
  /** Of a function's params. */
  split: Split;
}

function countMismatch(definition: Definition, params: PlanParam[]): string | undefined {
  if (takes(definition, params.length)) return undefined;
  const passed = params.length > 0 ? `${params.length}: ${params.map(({ name }) => name).join(", ")}` : "none";
  return `${definition.name} takes ${plural(definition.params?.length ?? 0, "parameter")}, but the problem passes ${passed}`;
}

function voidMismatch({ name, givesValue }: Definition, returns: Shape | null): string | undefined {
  return returns && !givesValue
    ? `${name} returns nothing, but the problem expects a value of type ${returns.description}`
    : undefined;
}

function lastTaking(definitions: Definition[], count: number): Definition | undefined {
  return definitions.findLast((definition) => takes(definition, count));
}

function functionCalls(plan: FunctionPlan, { definition, split }: Entry, all: Definition[]): Calls | string {
  if (!all.includes(definition)) return `found no function named ${plan.name}`;
  const owner = definition.isMember && !definition.isStatic ? definition.scope.at(-1) : undefined;
  const create = lastTaking(membersOf(all, owner ?? "", "constructor"), split?.toConstructor.length ?? 0);
  const mismatch =
    (split ? undefined : countMismatch(definition, plan.params)) ?? voidMismatch(definition, declaredResult(plan));
  return (
    mismatch ?? {
      owner,
      create,
      callees: [definition],
      split: split ?? { toConstructor: [], toMethod: [...plan.params.keys()] },
    }
  );
}

function classCalls(plan: Plan & { kind: "class" }, { definition, loose }: Entry, all: Definition[]): Calls | string {
  const owner = loose ? undefined : definition.name;
  // In Go, `newNode` may give the class's type too.
  const isUsual = ({ name }: Definition): number => Number(/^constructor/i.test(name));
  const constructors = membersOf(all, owner ?? "", "constructor").toSorted((a, b) => isUsual(a) - isUsual(b));
  const create = lastTaking(constructors, plan.params.length) ?? constructors.at(-1);
  if (!create && plan.params.length > 0)
    return `found no constructor of ${owner}, to take ${plan.params.map(({ name }) => name).join(", ")}`;
  let mismatch = create && countMismatch(create, plan.params);
  const callees = plan.methods.flatMap((method, index) => {
    const spelled = membersOf(all, owner ?? "", "function").filter(
      ({ name }) => nameKey(name) === nameKey(method.name),
    );
    // `Get` may have a private helper `get`.
    const own = named(
      spelled.some(({ isPublic }) => isPublic) ? spelled.filter(({ isPublic }) => isPublic) : spelled,
      method.name,
    );
    // One that is not in the type itself may come from a type that it extends or embeds.
    const inherited = named(all, method.name).filter(({ scope }) => definition.uses.includes(scope.at(-1) ?? ""));
    const callee = loose?.[index] ?? lastTaking(own, method.params.length) ?? own.at(-1) ?? inherited.at(-1);
    mismatch ??= callee
      ? (countMismatch(callee, method.params) ?? voidMismatch(callee, method.returns))
      : `${owner} has no method named ${method.name}`;
    return callee ?? [];
  });
  return mismatch ?? { owner, create, callees, split: { toConstructor: [], toMethod: [] } };
}

/** A string says why the file cannot be called. Undefined for a program. */
export function callsFor({ task, entry, outline, helperOutlines }: BuildRequest): Calls | string | undefined {
  if (typeof entry !== "object") return entry;
  const all = [...helperOutlines, outline].flatMap(({ definitions }) => definitions);
  const plan = planOf(task);
  if (plan.kind === "text") return undefined;
  return plan.kind === "function" ? functionCalls(plan, entry, all) : classCalls(plan, entry, all);
}

/** A file that cannot be called is still compiled, since a syntax error may be what hid its function. */
export function uncallable(reason: string): Build {
  return { fault: { verdict: "compile-error", message: reason } };
}
