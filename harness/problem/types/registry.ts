import type { TypeDefinition, TypeName } from "../model/value-type.ts";
import { any } from "./any.ts";
import { bigint } from "./bigint.ts";
import { binaryTree } from "./binary-tree.ts";
import { bool } from "./bool.ts";
import { char } from "./char.ts";
import { float } from "./float.ts";
import { graph } from "./graph.ts";
import { int } from "./int.ts";
import { linkedList } from "./linked-list.ts";
import { list } from "./list.ts";
import { long } from "./long.ts";
import { map } from "./map.ts";
import { nAryTree } from "./n-ary-tree.ts";
import { node } from "./node.ts";
import { randomList } from "./random-list.ts";
import { record } from "./record.ts";
import { string } from "./string.ts";
import { tuple } from "./tuple.ts";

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
  tuple,
  record,
  map,
  "linked-list": linkedList,
  "random-list": randomList,
  "binary-tree": binaryTree,
  "n-ary-tree": nAryTree,
  graph,
  node,
  any,
};

export const TYPE_NAMES = Object.keys(TYPES) as TypeName[];
