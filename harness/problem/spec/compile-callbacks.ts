import { UserError } from "../model/diagnostic.ts";
import type { Shape } from "../model/shape.ts";
import type { Callback } from "../model/task.ts";
import { listWords } from "../model/text.ts";
import type { ValueType } from "../model/value-type.ts";
import { shapeOf } from "../types/shared/inspect.ts";
import { checkName, compileParams } from "./compile-params.ts";
import { compileType, expressionAt } from "./compile-type.ts";
import type { DataFile } from "./data-file.ts";
import type { Spec } from "./schema.ts";

const DEFAULT_CLASS = "Judge";
const SIMPLE_SHAPES: Shape["name"][] = ["int", "long", "float", "bool", "string"];

export function compileCallbacks(specs: NonNullable<Spec["callbacks"]>, outer: string[], file: DataFile): Callback[] {
  return Object.entries(specs).map(([name, spec]) => {
    const path = ["callbacks", name];
    checkName(name, file, path, "key");
    if (spec.class !== undefined) checkName(spec.class, file, [...path, "class"], 0);
    const { params } = compileParams(spec.params ?? {}, file, [...path, "params"], outer);
    const returns = compileType(spec.returns, file, [...path, "returns"], []);
    const isSimple = (type: ValueType): boolean => !type.nullable && SIMPLE_SHAPES.includes(shapeOf(type).name);
    if (![returns, ...params.map(({ type }) => type)].every(isSimple)) {
      const help = `use ${listWords(SIMPLE_SHAPES, "or")}`;
      throw new UserError({
        message: "a callback takes and gives single values",
        place: file.place(path, "key"),
        help,
      });
    }
    return {
      name,
      params,
      returns,
      answer: expressionAt(file, [...path, "answer"], spec.answer, [...outer, ...params.map((param) => param.name)]),
      budget: expressionAt(file, [...path, "budget"], spec.budget, outer),
      className: spec.class ?? DEFAULT_CLASS,
    };
  });
}
