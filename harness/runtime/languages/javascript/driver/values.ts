import { NO_NODE } from "../../../../problem/model/node-table.ts";
import type { Shape } from "../../../../problem/model/shape.ts";

type Node = Record<string, unknown>;
type NodesShape = Shape & { name: "nodes" };

/** Converts the values of one case, whose nodes it has to know again. */
export interface Values {
  /** Turns parsed JSON into what the solution is given. */
  toArgument(shape: Shape, value: unknown): unknown;
  /** Copies a result into plain data. It looks at what the value is and never calls its `toJSON` or `valueOf`. */
  toWire(shape: Shape | null, value: unknown): unknown;
}

/** The file's own class of this name, or else the supplied one. */
export type ClassNamed = (name: string) => new (value: unknown) => Node;

const MAX_DEPTH = 60;
const PLAIN = ["int", "long", "bool", "char", "string"];
const isArray = Array.isArray;
const isFiniteNumber = Number.isFinite;

const opaque = (description: string): object => ({ $kata: description });

export function needsBuilding(shape: Shape): boolean {
  return shape.name === "list" ? needsBuilding(shape.items) : !PLAIN.includes(shape.name);
}

/** Turns the numbers that JSON cannot hold back, in place. */
function untagged(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const holder = value as Node;
  if (typeof holder.$kata === "string") return Number(holder.$kata);
  for (const key of Object.keys(holder)) if (typeof holder[key] === "object") holder[key] = untagged(holder[key]);
  return value;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "val" in value;
}

export function openValues(classNamed: ClassNamed): Values {
  const given: Node[] = [];
  let numbers: Map<unknown, number> | undefined;
  const path: unknown[] = [];

  function buildNodes({ items, node: { name, links } }: NodesShape, table: Record<string, unknown[]>): unknown {
    const NodeClass = classNamed(name);
    const nodes = (table.val as unknown[]).map((wired) => {
      const value = toArgument(items, wired);
      const node = new NodeClass(value);
      node.val = value;
      return node;
    });
    for (const node of nodes) given.push(node);
    const at = (number: unknown): Node | null => (number === NO_NODE ? null : (given[number as number] as Node));
    for (const { name: link, many } of links) {
      const column = table[link] as unknown[];
      nodes.forEach((node, row) => {
        node[link] = many ? (column[row] as number[]).map(at) : at(column[row]);
      });
    }
    return at(table.root);
  }

  function toArgument(shape: Shape, value: unknown): unknown {
    if (value === null || !needsBuilding(shape)) return value;
    if (shape.name === "bigint") return BigInt(value as string);
    if (shape.name === "list") return (value as unknown[]).map((item) => toArgument(shape.items, item));
    if (shape.name === "map")
      return new Map(
        (value as unknown[][]).map(([key, item]) => [toArgument(shape.keys, key), toArgument(shape.values, item)]),
      );
    if ("fields" in shape) {
      const values = shape.fields.map(({ type }, index) => toArgument(type, (value as unknown[])[index]));
      if (shape.name === "tuple") return values;
      const record = Object.create(classNamed(shape.className).prototype);
      for (const [index, { name }] of shape.fields.entries()) record[name] = values[index];
      return record;
    }
    return shape.name === "nodes" ? buildNodes(shape, value as Record<string, unknown[]>) : untagged(value);
  }

  /** Every node that can be reached, once. What they make up, a cycle perhaps, is for the judge to see. */
  function tableOf({ items, node: { name, links } }: NodesShape, root: unknown): unknown {
    const rows = new Map<unknown, number>();
    const rowOf = (node: unknown): number => {
      if (node === null || node === undefined) return NO_NODE;
      if (!rows.has(node)) rows.set(node, rows.size);
      return rows.get(node) as number;
    };
    numbers ??= new Map(given.map((node, number) => [node, number]));
    const table = { root: rowOf(root), val: [] as unknown[], given: [] as number[] };
    const columns = links.map((link) => ({ ...link, targets: [] as unknown[] }));
    for (const node of rows.keys()) {
      if (!isNode(node)) return opaque(`${isArray(node) ? "an array" : `a ${typeof node}`} where a ${name} belongs`);
      table.val.push(toWire(items, node.val));
      table.given.push(numbers.get(node) ?? NO_NODE);
      for (const { name: link, many, targets } of columns)
        targets.push(many ? Array.from((node[link] ?? []) as unknown[], rowOf) : rowOf(node[link]));
    }
    return { ...table, ...Object.fromEntries(columns.map((column) => [column.name, column.targets])) };
  }

  function copyObject(shape: Shape | null, value: object): unknown {
    if (shape && "fields" in shape) {
      const isWhole = isArray(value)
        ? value.length === shape.fields.length
        : shape.fields.every(({ name }) => name in value);
      if (isWhole)
        return shape.fields.map(({ name, type }, at) => toWire(type, (value as Node)[isArray(value) ? at : name]));
    }
    if (shape?.name === "map" && (value instanceof Map || isArray(value)))
      return Array.from(value as Iterable<unknown[]>, (pair) => [
        toWire(shape.keys, pair?.[0]),
        toWire(shape.values, pair?.[1]),
      ]);
    if (isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))) {
      const items = value as ArrayLike<unknown>;
      const inner = shape?.name === "list" ? shape.items : null;
      const copy: unknown[] = [];
      for (let index = 0; index < items.length; index++) copy.push(toWire(inner, items[index]));
      return copy;
    }
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (kind !== "Object") return opaque(`a ${kind}`);
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, toWire(shape?.name === "map" ? shape.values : null, item)]),
    );
  }

  function toWire(shape: Shape | null, value: unknown): unknown {
    if (shape?.name === "nodes")
      return value === undefined && shape.node.name !== "Node" ? opaque("undefined") : tableOf(shape, value);
    if (typeof value === "number") return isFiniteNumber(value) ? value : opaque(String(value));
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    if (typeof value === "bigint")
      return shape?.name !== "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    if (typeof value !== "object") return opaque(value === undefined ? "undefined" : `a ${typeof value}`);
    if (path.includes(value)) return opaque("a value that contains itself");
    if (path.length > MAX_DEPTH) return opaque("a value nested too deeply");
    path.push(value);
    const copy = copyObject(shape, value);
    path.pop();
    return copy;
  }

  return { toArgument, toWire };
}
