import type { TypeDefinition, TypeName } from "../model/value-type.ts";
import { any } from "./any.ts";
import { bigint } from "./bigint.ts";
import { binaryTree } from "./binary-tree.ts";
import { bool } from "./bool.ts";
import { char } from "./char.ts";
import { float } from "./float.ts";
import { int } from "./int.ts";
import { linkedList } from "./linked-list.ts";
import { list } from "./list.ts";
import { long } from "./long.ts";
import { string } from "./string.ts";

/** docs/development.md tells how to add one. */
export const TYPES: Record<TypeName, TypeDefinition> = {
  int,
  long,
  bigint,
  float,
  bool,
  char,
  string,
  list,
  "linked-list": linkedList,
  "binary-tree": binaryTree,
  any,
};

export const TYPE_NAMES = Object.keys(TYPES) as TypeName[];
