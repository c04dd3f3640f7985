import type { Shape } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import type { Entry } from "../entry.ts";
import { membersOf, named } from "../entry.ts";
import type { Definition, Outline } from "../outline.ts";
import { qualifiedName } from "../outline.ts";
import type { FunctionPlan, Plan, PlanParam } from "../plan.ts";
import { planOf } from "../plan.ts";
import type { Split } from "../signature.ts";
import { identifier } from "./names.ts";
import { aliasSpelling, recordAccessors } from "./supplied.ts";
import { type Spelling, typeLetters, typeText } from "./type-names.ts";

/** The few lines that join one solution to the templates of driver/adapt.hpp. */

interface Routine {
  name: string;
  declaredName: string;
  params: PlanParam[];
  returns?: Shape | null;
  result?: number | null;
  watched?: number[];
  /** `KATA_FUNCTION(...)` or `KATA_METHOD(...)`; a constructor has none. */
  callee?: string;
}

function routineText(owner: string, spelling: Spelling, routine: Routine): string {
  const { name, declaredName, params, returns, result, watched = [], callee } = routine;
  const types = [owner, ...params.map(({ type }) => typeText(type, spelling))].join(", ");
  const prepare = callee ? `kata_callable<${types}>(${callee})` : `kata_constructor<${types}>`;
  const watchedLetters = params.map(({ type }, index) => (watched.includes(index) ? typeLetters(type) : "."));
  const texts = [name, declaredName, params.map((param) => param.name).join(", ")].map((text) => JSON.stringify(text));
  const letters = [returns ? typeLetters(returns) : "", watched.length > 0 ? `(${watchedLetters.join("")})` : ""];
  return `{${texts.join(", ")}, ${letters.map((text) => `{"${text}"}`).join(", ")}, ${result ?? -1}, ${prepare}}`;
}

type Joined = { owner: string; routines: Routine[]; definitions?: string };

/** For `Luhn(digits).valid()`: a function that takes all the params, and shares them out. */
function joinSplit(plan: FunctionPlan, { scope, name }: Definition, { toConstructor, toMethod }: Split): Joined {
  const passed = (indices: number[]): string =>
    indices.map((index) => `static_cast<decltype(kata_${index})>(kata_${index})`).join(", ");
  const made = `::${scope.join("::")}(${passed(toConstructor)})`;
  const params = plan.params.map((_, index) => `auto &&kata_${index}`).join(", ");
  const call = `${made}.${name}(${passed(toMethod)})`;
  return {
    owner: "kata_no_owner",
    definitions: `template <> inline constexpr kata_bool kata_driver::TAKES_THE_DATA<::${scope.join("::")}> = true;
auto kata_split(${params}) -> std::decay_t<decltype(${call})> { return ${call}; }`,
    routines: [
      { name: "", declaredName: `constructor of ${scope.at(-1)}`, params: [] },
      { ...plan, declaredName: name, callee: "KATA_FUNCTION(::kata_split)" },
    ],
  };
}

function joinFunction(plan: FunctionPlan, { definition: entry, split }: Entry): Joined {
  if (split) return joinSplit(plan, entry, split);
  const { isMember, isStatic, scope, name } = entry;
  const needsObject = isMember && !isStatic;
  const callee = needsObject || !entry.isPublic ? `KATA_METHOD(${name})` : `KATA_FUNCTION(::${qualifiedName(entry)})`;
  return {
    owner: callee.startsWith("KATA_METHOD") ? `::${scope.join("::")}` : "kata_no_owner",
    routines: [
      { name: "", declaredName: `constructor of ${scope.at(-1)}`, params: [] },
      { ...plan, declaredName: name, callee },
    ],
  };
}

function joinClass(plan: Plan & { kind: "class" }, { definition, loose }: Entry, definitions: Definition[]): Joined {
  const methods = plan.methods.map((method, index): Routine => {
    const free = loose?.[index];
    if (free) return { ...method, declaredName: free.name, callee: `KATA_FUNCTION(::${qualifiedName(free)})` };
    // One that is not in the class itself may be inherited.
    const places = [
      membersOf(definitions, definition.name, "function"),
      definitions.filter(({ isMember }) => isMember),
    ];
    const declaredName = places.flatMap((all) => named(all, method.name))[0]?.name ?? identifier(method.name);
    return { ...method, declaredName, callee: `KATA_METHOD(${declaredName})` };
  });
  const create = { name: plan.name, declaredName: `constructor of ${definition.name}`, params: plan.params };
  return { owner: loose ? "kata_no_owner" : `::${qualifiedName(definition)}`, routines: [create, ...methods] };
}

/** The code that follows the solution. */
export function planCode(task: FunctionTask | ClassTask, entry: Entry, outlines: Outline[]): string {
  const all = outlines.toReversed().flatMap(({ definitions }) => definitions);
  const plan = planOf(task);
  const joined = plan.kind === "function" ? joinFunction(plan, entry) : joinClass(plan, entry, all);
  const routines = joined.routines.map((routine) => `    ${routineText(joined.owner, aliasSpelling(all), routine)},\n`);
  return `${recordAccessors(task, all).join("\n")}
${joined.definitions ?? ""}
kata_plan_type kata_plan() {
  static const kata_routine kata_routines[] = {
${routines.join("")}  };
  return {${plan.kind === "class"}, kata_routines, ${routines.length}};
}`;
}
