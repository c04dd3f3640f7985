import type { Task } from "../../../problem/model/task.ts";
import type { Calls } from "../calls.ts";
import { membersOf } from "../entry.ts";
import { flatPlan } from "../flat-plan.ts";
import type { Definition } from "../outline.ts";
import type { CalledPlan, FunctionPlan, Plan, PlanParam } from "../plan.ts";
import { planOf } from "../plan.ts";
import { judgesIdentity } from "../task-types.ts";
import { typeText } from "./stub.ts";

/** The `main` that joins one solution to the driver. The compiler works out the types from the solution's own. */

interface Argument {
  /** Reads it. */
  statement: string;
  passed: string;
}

/** A borrowed parameter is lent a value that the glue owns. `isKept` is for one that is looked at after the call. */
function argumentOf(index: number, { type }: PlanParam, declared = "", isGeneric: boolean, isKept: boolean): Argument {
  const [, borrow, mutable, target = ""] = /^(&\s*(?:'\w+\s+)?(mut\b)?)?\s*(.*)$/s.exec(declared) ?? [];
  const isOpen = /^impl\b/.test(target) || (isGeneric && /\b[A-Z]\d?\b/.test(target));
  const owned = isOpen
    ? typeText(type)
    : target === "str"
      ? "String"
      : /^\[[^;]*\]$|^\[\[.*\]\]$/s.test(target)
        ? "Vec<_>"
        : "_";
  const name = `given${index}`;
  const passed = borrow ? `&${mutable ? "mut " : ""}${name}` : isKept ? `Clone::clone(&${name})` : name;
  return { statement: `let mut ${name}: ${owned} = input.next();`, passed };
}

function argumentsOf(
  callee: Definition | undefined,
  params: PlanParam[],
  indexes: number[],
  kept: number[] = [],
): Argument[] {
  return indexes.map((index, position) =>
    argumentOf(
      index,
      params[index] as PlanParam,
      callee?.params?.[position]?.type,
      callee?.isTemplate === true,
      kept.includes(index),
    ),
  );
}

const listOf = (all: Argument[]): string => all.map(({ passed }) => passed).join(", ");

function creation({ owner, create }: Calls, initial: Argument[], definitions: Definition[]): string {
  if (!create) {
    // One that takes what only its author's own test would give it, such as a callback's secret.
    const other = membersOf(definitions, owner ?? "", "constructor").at(-1);
    if (other) return `${owner}::${other.name}(${other.params?.map(() => "Default::default()").join(", ")})`;
    const hasFields = definitions.some(({ kind, name, uses }) => kind === "class" && name === owner && uses.length > 0);
    return hasFields ? `<${owner} as Default>::default()` : `${owner} {}`;
  }
  return `${owner}::${create.name}(${listOf(initial)})${/^(Result|Option)\b/.test(create.returns ?? "") ? ".unwrap()" : ""}`;
}

function call(callee: Definition, object: string, given: Argument[]): string {
  const path = !callee.isMember ? "" : callee.isStatic ? `${callee.scope.at(-1)}::` : `${object}.`;
  return `${path}${callee.name}(${listOf(given)})`;
}

function arm(index: number, given: Argument[], body: string): string {
  const reading = given
    .map(({ statement }) => statement)
    .toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return `${index} => { ${reading.join(" ")} std::boxed::Box::new(move |out: &mut kata::Output| unsafe { ${body} }) }`;
}

function functionArms(plan: FunctionPlan, calls: Calls, definitions: Definition[]): string[] {
  const callee = calls.callees[0] as Definition;
  const kept = [...plan.watched, ...(plan.result === null ? [] : [plan.result])];
  const initial = argumentsOf(calls.create, plan.params, calls.split.toConstructor, kept);
  const given = argumentsOf(callee, plan.params, calls.split.toMethod, kept);
  const object = calls.owner ? `let mut object = ${creation(calls, initial, definitions)};` : "";
  const result = `out.result(&${plan.result === null ? "result" : `given${plan.result}`});`;
  const watched = plan.watched.map((index) => `out.watched(${index}, &given${index});`).join(" ");
  const writing = watched ? `out.put("["); ${result} ${watched} out.put("]");` : result;
  return [arm(1, [...initial, ...given], `${object} let result = ${call(callee, "object", given)}; ${writing}`)];
}

function classArms(plan: Plan & { kind: "class" }, calls: Calls, definitions: Definition[]): string[] {
  const initial = argumentsOf(calls.create, plan.params, [...plan.params.keys()]);
  const methods = plan.methods.map(({ params, returns }, index) => {
    const callee = calls.callees[index] as Definition;
    const given = argumentsOf(callee, params, [...params.keys()]);
    const result = call(callee, "slot.get()", given);
    // What a method returns when nothing is wanted counts only if it is an `Err`.
    const unwanted = /^Result\b/.test(callee.returns ?? "") ? `${result}.map(|_| ())` : `{ ${result}; }`;
    return arm(index + 1, given, `out.result(&${returns ? result : unwanted});`);
  });
  const object = calls.owner ? creation(calls, initial, definitions) : "()";
  return [arm(0, initial, `slot.set(${object}); out.result(&());`), ...methods];
}

/** A thread is the one way to a deep stack on every system. Its size is in `RUST_MIN_STACK`. */
export function mainText(task: Task, calls: Calls, definitions: Definition[]): string {
  const plan = planOf(task) as CalledPlan;
  const arms = plan.kind === "class" ? classArms(plan, calls, definitions) : functionArms(plan, calls, definitions);
  return `fn main() {
    let serving = std::thread::spawn(|| {
        ${plan.kind === "class" ? "let slot = kata::Slot::empty();" : ""}
        kata::serve(r####"${flatPlan(plan, calls)}"####, ${judgesIdentity(task)}, &|routine, input| -> kata::Step { match routine {
            ${arms.join("\n            ")}
            _ => unreachable!(),
        } })
    });
    serving.join().unwrap()
}`;
}
