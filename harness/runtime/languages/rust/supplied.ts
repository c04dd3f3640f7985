import type { Task } from "../../../problem/model/task.ts";
import { membersOf } from "../entry.ts";
import type { Definition, Outline } from "../outline.ts";
import type { Plan } from "../plan.ts";
import { callbacksOf, planOf } from "../plan.ts";
import type { SuppliedClass } from "../task-types.ts";
import { classesOf, suppliedFor } from "../task-types.ts";
import { constructorText, headText, isBoxed, spell, structText, typeText } from "./stub.ts";

/** What a problem gives a solution: `Solution`, its nodes and records, and its callbacks. */

const VALUE_NAMES = ["val", "value", "data", "key"];

function driverMacro({ name, fields }: SuppliedClass, own: Definition | undefined, names: string[]): string {
  const links = fields.filter(({ link }) => link).map((field, column) => `${column} ${spell(field.name)}`);
  if (links.length === 0) return `kata::record!(${name}: ${fields.map((field) => spell(field.name)).join(" ")});`;
  const mentioned = own?.uses ?? [];
  const hasBoxes =
    mentioned.includes("Box") || (!mentioned.includes("Rc") && (isBoxed(name) || (!!own && !names.includes("Rc"))));
  const value = VALUE_NAMES.find((candidate) => mentioned.includes(candidate)) ?? "val";
  const type = own?.isTemplate && fields[0] ? `${name}<${typeText(fields[0].type)}>` : name;
  return `kata::node!(${type}, ${hasBoxes ? "Box<Self>" : "std::rc::Rc<std::cell::RefCell<Self>>"}, ${value}, ${links.join(" ")});`;
}

/** LeetCode has some as methods of `Solution` and some as free functions, so they are both, in both spellings. */
function callbackTexts(plan: Plan): string[] {
  return callbacksOf(plan).flatMap((callback) =>
    [...new Set([callback.name, spell(callback.name)])].flatMap((name) => {
      const body = `{ kata::ask("${callback.name}", &[${callback.params.map((param) => `&${spell(param.name)}`).join(", ")}]) }`;
      return [
        `${headText({ ...callback, name })} ${body}`,
        `impl Solution { ${headText({ ...callback, name }, ["&self"])} ${body} }`,
      ];
    }),
  );
}

/** `outlines` are of the adapted file and its helpers. */
export function suppliedText(task: Task, outlines: Outline[], text: string): string[] {
  const definitions = outlines.flatMap((outline) => outline.definitions).filter(({ end }) => end > 0);
  const names = outlines.flatMap((outline) => outline.names);
  const own = (name: string): Definition | undefined =>
    definitions.findLast((one) => one.kind === "class" && one.name === name);
  const isOwn = (name: string): boolean => !!own(name) || new RegExp(`^\\s*(pub )?type ${name}\\b`, "m").test(text);
  const hasNew = (name: string): boolean => membersOf(definitions, name, "constructor").length > 0;
  const lacking = suppliedFor(task, names).filter(({ name }) => !isOwn(name));
  const signatures = definitions
    .flatMap(({ params = [], returns }) => [returns, ...params.map(({ type }) => type)])
    .join();
  // A record may be taken as a tuple, by a file that has a struct of that name for another purpose.
  const joined = classesOf(task).filter(
    ({ name, fields }) => fields.some(({ link }) => link) || !own(name) || signatures.includes(name),
  );
  return [
    "use kata::implied::*;",
    ...(isOwn("Solution") ? [] : ["pub struct Solution;"]),
    ...lacking.flatMap((one) => [...structText(one), ...(hasNew(one.name) ? [] : constructorText(one))]),
    ...joined.map((one) => driverMacro(one, own(one.name), names)),
    ...callbackTexts(planOf(task)),
  ];
}
