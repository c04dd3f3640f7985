import type { PlanType } from "../../plan.ts";
import { ListNode, TreeNode } from "./globals.ts";

/** The file's own node classes, where it has them. */
export interface NodeClasses {
  ListNode?: typeof ListNode | undefined;
  TreeNode?: typeof TreeNode | undefined;
}

const MAX_DEPTH = 60;
const isArray = Array.isArray;
const isFiniteNumber = Number.isFinite;

const opaque = (description: string): object => ({ $kata: description });

export function needsBuilding(type: PlanType): boolean {
  if (type.name === "list") return type.items !== null && needsBuilding(type.items);
  return ["bigint", "float", "linked-list", "binary-tree"].includes(type.name);
}

/** Turns parsed JSON into what the solution is given. */
export function toArgument(type: PlanType, value: unknown, classes: NodeClasses): unknown {
  if (value === null || !needsBuilding(type)) return value;
  if (type.name === "bigint") return BigInt(value as string);
  if (type.name === "float") return typeof value === "number" ? value : Number((value as { $kata: string }).$kata);
  const items = (value as unknown[]).map((item) => toArgument(type.items as PlanType, item, classes));
  if (type.name === "list") return items;
  if (type.name === "linked-list") {
    let head: ListNode | null = null;
    for (let index = items.length - 1; index >= 0; index--) {
      const node: ListNode = new (classes.ListNode ?? ListNode)(items[index]);
      node.val = items[index];
      node.next = head;
      head = node;
    }
    return head;
  }
  const nodes: TreeNode[] = [];
  items.forEach((item, index) => {
    if (item === null) return;
    const node = new (classes.TreeNode ?? TreeNode)(item);
    node.val = item;
    node.left = node.right = null;
    const parent = nodes[(index - 1) >> 1];
    if (parent) parent[index % 2 === 1 ? "left" : "right"] = node;
    nodes.push(node);
  });
  return nodes[0] ?? null;
}

function isNode(value: unknown): value is ListNode & TreeNode {
  return typeof value === "object" && value !== null && "val" in value;
}

/** Walks a linked list, or a tree in level order. */
function fromNodes(type: PlanType, first: unknown, path: unknown[]): unknown {
  const isTree = type.name === "binary-tree";
  const seen = new Set<unknown>();
  const values: unknown[] = [];
  const queue = [first];
  for (const node of queue) {
    if (node === null || node === undefined) {
      if (isTree) values.push(null);
      continue;
    }
    if (!isNode(node))
      return opaque(
        `${isArray(node) ? "an array" : `a ${typeof node}`} where a ${isTree ? "TreeNode" : "ListNode"} belongs`,
      );
    // A tree may share a subtree, so there only an endless walk shows a cycle.
    if (isTree ? values.length > 4_000_000 : seen.has(node))
      return opaque(`a ${isTree ? "tree" : "linked list"} with a cycle`);
    if (!isTree) seen.add(node);
    values.push(toWire(type.items, node.val, path));
    if (isTree) queue.push(node.left, node.right);
    else queue.push(node.next);
  }
  return values;
}

/** Copies a result into plain data. It looks at what the value is and never calls its `toJSON` or `valueOf`. */
export function toWire(type: PlanType | null, value: unknown, path: unknown[] = []): unknown {
  if (type?.name === "linked-list" || type?.name === "binary-tree")
    return value === undefined ? opaque("undefined") : fromNodes(type, value, path);
  if (typeof value === "number") return isFiniteNumber(value) ? value : opaque(String(value));
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "bigint")
    return type?.name !== "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object") return opaque(value === undefined ? "undefined" : `a ${typeof value}`);
  if (path.includes(value)) return opaque("a value that contains itself");
  if (path.length > MAX_DEPTH) return opaque("a value nested too deeply");
  path.push(value);
  const copy = copyObject(type, value, path);
  path.pop();
  return copy;
}

function copyObject(type: PlanType | null, value: object, path: unknown[]): unknown {
  if (isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView))) {
    const items = value as ArrayLike<unknown>;
    const copy: unknown[] = [];
    for (let index = 0; index < items.length; index++) copy.push(toWire(type?.items ?? null, items[index], path));
    return copy;
  }
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (kind !== "Object") return opaque(`a ${kind}`);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toWire(null, item, path)]));
}
