import { isWellFormed } from "../../problem/model/tree.ts";
import { characterCount, opaqueDescription, type Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";

/** Whether a result has the declared type, so that a hook can rely on it. Refinements are not checked. */
export function conforms(type: ValueType, value: Value): boolean {
  if (value === null) return type.nullable === true || type.name === "any";
  switch (type.name) {
    case "any":
      return (
        opaqueDescription(value) === undefined &&
        (typeof value !== "object" || Object.values(value).every((item) => conforms(type, item)))
      );
    case "int":
    case "long":
      return Number.isSafeInteger(value);
    case "bigint":
      return typeof value === "bigint";
    case "float":
      return typeof value === "number";
    case "bool":
      return typeof value === "boolean";
    case "char":
    case "string":
      return typeof value === "string" && (type.name === "string" || characterCount(value) === 1);
    default: {
      const isTree = type.name === "binary-tree";
      if (!Array.isArray(value) || (isTree && !isWellFormed(value))) return false;
      return value.every((item) => (isTree && item === null) || conforms(type.items as ValueType, item));
    }
  }
}
