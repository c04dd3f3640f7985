import { nestedShapes } from "../../../problem/model/shape.ts";
import type { ClassTask, FunctionTask, ParamList, Task } from "../../../problem/model/task.ts";
import { passedParams } from "../../../problem/model/task.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { shapeOf } from "../../../problem/types/shared/inspect.ts";
import type { Entry } from "../entry.ts";
import { membersOf, named } from "../entry.ts";
import { DRIVER_FOLDER } from "../native/prebuilt.ts";
import type { Definition, Outline } from "../outline.ts";
import { qualifiedName } from "../outline.ts";
import { nodeClassesOf } from "../task-types.ts";
import { identifier } from "./names.ts";
import { type Spelling, typeLetters, typeText } from "./type-names.ts";

/** The few lines that join one solution to the templates of driver/adapt.hpp. */

/** The header that defines each, and the alias that it takes its value's type from. */
const SUPPLIED_NODES = {
  ListNode: { alias: "kata_list_value", header: "list-node.hpp" },
  TreeNode: { alias: "kata_tree_value", header: "tree-node.hpp" },
};

/** By the aliases of adapt.hpp, which no macro of the solution's can have changed. */
function aliasSpelling(definitions: Definition[]): Spelling {
  const node = (name: string): string => {
    const own = definitions.find((found) => found.kind === "class" && found.name === name && !found.isMember);
    // A template's arguments cannot be guessed, so there the declared parameter has to tell.
    return own?.isTemplate ? "kata_no_owner" : `::${own ? qualifiedName(own) : name}*`;
  };
  return {
    scalars: {
      int: "kata_int",
      long: "kata_long",
      float: "kata_float",
      bool: "kata_bool",
      char: "kata_char",
      string: "kata_string",
    },
    list: "kata_list",
    nullable: "kata_nullable",
    node,
  };
}

/** The node classes that the solution may need and does not define. `outlines` are of its file and its helpers. */
export function suppliedNodes(task: Task, outlines: Outline[]): string[] {
  const definitions = outlines.flatMap((outline) => outline.definitions);
  const classes = definitions.filter(({ kind, isMember }) => kind === "class" && !isMember);
  return Object.entries(SUPPLIED_NODES).flatMap(([name, { alias, header }]) => {
    const value = nodeClassesOf(task).find((used) => used.name === name)?.value;
    const isAliased = outlines.some(({ aliases }) => aliases.includes(name));
    const isUsed = value !== undefined || outlines.some(({ names }) => names.includes(name));
    if (isAliased || !isUsed || classes.some((found) => found.name === name)) return [];
    const held = value && !nestedShapes(value).some(({ name }) => name === "nodes");
    return [
      `using ${alias} = ${held ? typeText(value, aliasSpelling([])) : "int"};`,
      `#include "${DRIVER_FOLDER}/${header}"`,
    ];
  });
}

interface Routine {
  name: string;
  declaredName: string;
  list: ParamList;
  result?: ValueType | undefined;
  inPlace?: string | undefined;
  /** `KATA_FUNCTION(...)` or `KATA_METHOD(...)`; a constructor has none. */
  callee?: string;
}

function routineText(owner: string, spelling: Spelling, routine: Routine): string {
  const { name, declaredName, result, inPlace, callee } = routine;
  const params = passedParams(routine.list);
  const names = params.map((param) => param.name);
  const types = [owner, ...params.map(({ type }) => typeText(shapeOf(type), spelling))].join(", ");
  const letters = result ? typeLetters(shapeOf(result)) : "";
  const prepare = callee ? `kata_callable<${types}>(${callee})` : `kata_constructor<${types}>`;
  const texts = [name, declaredName, names.join(", ")].map((text) => JSON.stringify(text));
  return `{${texts.join(", ")}, {"${letters}"}, ${names.indexOf(inPlace ?? "")}, ${prepare}}`;
}

type Joined = { owner: string; routines: Routine[] };

function joinFunction(task: FunctionTask, entry: Definition): Joined {
  const { isMember, isStatic, scope, name } = entry;
  const needsObject = isMember && !isStatic;
  const callee = needsObject || !entry.isPublic ? `KATA_METHOD(${name})` : `KATA_FUNCTION(::${qualifiedName(entry)})`;
  return {
    owner: callee.startsWith("KATA_METHOD") ? `::${scope.join("::")}` : "kata_no_owner",
    routines: [
      { name: "", declaredName: `constructor of ${scope.at(-1)}`, list: { params: [], ordered: [] } },
      { name: task.name, declaredName: name, list: task, result: task.returns, inPlace: task.result, callee },
    ],
  };
}

function joinClass(task: ClassTask, entry: Definition, definitions: Definition[]): Joined {
  const methods = task.methods.map((method): Routine => {
    // One that is not in the class itself may be inherited.
    const [own] = [
      membersOf(definitions, entry.name, "function"),
      definitions.filter(({ isMember }) => isMember),
    ].flatMap((all) => named(all, method.name));
    const declaredName = own?.name ?? identifier(method.name);
    return {
      name: method.name,
      declaredName,
      list: method,
      result: method.returns,
      callee: `KATA_METHOD(${declaredName})`,
    };
  });
  const create = { name: task.name, declaredName: `constructor of ${entry.name}`, list: task.create };
  return { owner: `::${qualifiedName(entry)}`, routines: [create, ...methods] };
}

/** The code that follows the solution. */
export function planCode(task: FunctionTask | ClassTask, { definition }: Entry, outlines: Outline[]): string {
  const all = outlines.toReversed().flatMap(({ definitions }) => definitions);
  const joined = task.kind === "function" ? joinFunction(task, definition) : joinClass(task, definition, all);
  const routines = joined.routines.map((routine) => `    ${routineText(joined.owner, aliasSpelling(all), routine)},\n`);
  return `kata_plan_type kata_plan() {
  static const kata_routine kata_routines[] = {
${routines.join("")}  };
  return {${task.kind === "class"}, kata_routines, ${routines.length}};
}`;
}
