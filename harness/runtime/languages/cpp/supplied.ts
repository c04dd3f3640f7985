import { nestedShapes } from "../../../problem/model/shape.ts";
import type { Task } from "../../../problem/model/task.ts";
import { DRIVER_FOLDER } from "../native/driver-files.ts";
import type { Definition, Outline } from "../outline.ts";
import { qualifiedName } from "../outline.ts";
import { callbacksOf, planOf } from "../plan.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf } from "../task-types.ts";
import type { Spelling } from "./type-names.ts";
import { classText, typeText } from "./type-names.ts";

/** What a problem puts before a solution: its classes and its callbacks. */

/** Solutions use these even where the problem does not. The header of each, and the alias that gives its value's type. */
const USUAL_NODES: Record<string, { alias: string; header: string }> = {
  ListNode: { alias: "kata_list_value", header: "list-node.hpp" },
  TreeNode: { alias: "kata_tree_value", header: "tree-node.hpp" },
};

/** By the aliases of adapt.hpp, which no macro of the solution's can have changed. */
export function aliasSpelling(definitions: Definition[]): Spelling {
  const ownClass = (name: string): Definition | undefined =>
    definitions.find((found) => found.kind === "class" && found.name === name && !found.isMember);
  const record = (name: string): string => `::${qualifiedName(ownClass(name) ?? { scope: [], name })}`;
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
    pair: "kata_pair",
    tuple: "kata_tuple",
    map: "kata_map",
    record,
    // A template's arguments cannot be guessed, so there the declared parameter has to tell.
    node: (name) => (ownClass(name)?.isTemplate ? "kata_no_owner" : `${record(name)}*`),
  };
}

/** The classes that the solution may need and does not define. `outlines` are of its file and its helpers. */
export function suppliedClasses(task: Task, outlines: Outline[]): string[] {
  const spelling = aliasSpelling([]);
  const isOwn = (name: string): boolean =>
    outlines.some(
      ({ aliases, definitions }) =>
        aliases.includes(name) ||
        definitions.some((found) => found.kind === "class" && !found.isMember && found.name === name),
    );
  const classes = classesOf(task);
  const mentioned = Object.keys(USUAL_NODES).filter((name) => outlines.some(({ names }) => names.includes(name)));
  const wanted = new Set([...classes.map(({ name }) => name), ...mentioned]);
  return [...wanted]
    .filter((name) => !isOwn(name))
    .flatMap((name) => {
      const [used, usual] = [classes.find((one) => one.name === name), USUAL_NODES[name]];
      if (!usual) return classText(used as SuppliedClass, spelling);
      const value = used?.fields[0]?.type;
      const held = value && !nestedShapes(value).some((inner) => inner.name === "nodes");
      return [
        `using ${usual.alias} = ${held ? typeText(value, spelling) : "int"};`,
        `#include "${DRIVER_FOLDER}/${usual.header}"`,
      ];
    });
}

export function suppliedCallbacks(task: Task): string[] {
  const [plan, spelling] = [planOf(task), aliasSpelling([])];
  return callbacksOf(plan).map(({ name, params, returns }) => {
    const result = typeText(returns, spelling);
    const declared = params.map(({ type }, index) => `${typeText(type, spelling)} given${index}`);
    const passed = [`"${name}"`, ...params.map((_, index) => `given${index}`)];
    return `${result} ${name}(${declared}) { return kata_driver::call_back<${result}>(${passed}); }`;
  });
}

/** Tells the driver's templates the fields of each record, which C++ cannot. It follows the solution. */
export function recordAccessors(task: Task, definitions: Definition[]): string[] {
  const records = classesOf(task).filter(({ fields }) => !fields.some(({ link }) => link));
  return records.map(({ name, fields }) => {
    const values = fields.map((field) => `kata_record.${field.name}`);
    return `KATA_RECORD(${aliasSpelling(definitions).record(name)}, ${values.join(", ")})`;
  });
}
