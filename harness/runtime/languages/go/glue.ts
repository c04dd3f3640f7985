import type { Calls } from "../calls.ts";
import { flatPlan } from "../flat-plan.ts";
import type { Definition } from "../outline.ts";
import type { CalledPlan, PlanMethod } from "../plan.ts";
import { callbacksOf } from "../plan.ts";
import { headText, typeText } from "./stub.ts";

/** What follows a solution: the types and functions that it may take for granted, and the `main` that serves it. */

const ORDERED =
  "~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~string";

const extreme = (name: string, operator: string): string =>
  `func ${name}[T ${ORDERED}](best T, others ...T) T { for _, other := range others { if other ${operator} best { best = other } }; return best }`;

/** Built into Go since 1.21, and so into LeetCode's. */
export const NEWER_BUILTINS: Record<string, string> = {
  min: extreme("min", "<"),
  max: extreme("max", ">"),
  clear: "func clear(collection any) { kataBuiltins.Clear(collection) }",
};

export function callbackTexts(plan: CalledPlan): string[] {
  return callbacksOf(plan).map((callback) => {
    const params = callback.params.map(({ type }, index) => ({ name: `given${index}`, type }));
    const passed = [`"${callback.name}"`, ...params.map(({ name }) => name)].join(", ");
    return `func ${headText({ ...callback, params })} { return kataCalls.Ask[${typeText(callback.returns)}](${passed}) }`;
  });
}

/** A generic function has no value until it is called, so it is called with the stub's types. */
function instantiated({ name, givesValue }: Definition, { params, returns }: PlanMethod): string {
  const given = params.map(({ type }, index) => ({ name: `given${index}`, type }));
  const call = `${name}(${given.map((param) => param.name).join(", ")})`;
  return `func${headText({ name: "", params: given, returns: givesValue ? returns : null })} { ${givesValue ? "return " : ""}${call} }`;
}

export function mainText(plan: CalledPlan, calls: Calls, reset: string[]): string {
  const { owner, create, callees } = calls;
  const routines = plan.kind === "class" ? plan.methods : [plan];
  const values = callees.map((callee, index) =>
    owner
      ? `(*${owner}).${callee.name}`
      : callee.isTemplate
        ? instantiated(callee, routines[index] as PlanMethod)
        : callee.name,
  );
  return `func main() {
	kataCalls.Serve(kataCalls.Solution{
		Plan: ${JSON.stringify(flatPlan(plan, calls))},
		Owner: ${owner ? `(*${owner})(nil)` : "nil"},
		Callees: []interface{}{${[create?.name ?? "nil", ...values].join(", ")}},
		Reset: func() {\n${reset.join("\n")}\n},
	})
}`;
}
