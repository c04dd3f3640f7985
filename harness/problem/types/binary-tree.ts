import type { Random } from "../model/hooks.ts";
import { NO_NODE, type NodeTable } from "../model/node-table.ts";
import type { NodeClass } from "../model/shape.ts";
import { inOrder, isWellFormed, type TreeNode, treeFromLevels, treeToLevels, trimLevels } from "../model/tree.ts";
import { opaque, type Value } from "../model/value.ts";
import type { Declared, Draw, Edit, TypeDefinition, Walk } from "../model/value-type.ts";
import { conforms } from "./shared/inspect.ts";
import { countNodes, levelOrderTree } from "./shared/level-order.ts";
import { hasCycle, MAX_UNFOLDED_NODES, nodesOf } from "./shared/node-wire.ts";
import { Misread, readItems } from "./shared/read.ts";
import type { WithItems } from "./shared/sequence.ts";
import { step } from "./shared/walk.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    "binary-tree": Declared<"binary-tree"> & { items: ValueType };
  }
}

const NODE: NodeClass = { name: "TreeNode", links: ["left", "right"].map((name) => ({ name, many: false })) };

function arrange(members: Value[], { random, style }: Draw): Value {
  const chain = ({ sorted: "right", reversed: "left", equal: "complete" } as const)[style.order as "sorted"];
  const any = ["random", "random", "random", "random", "complete", "zigzag"] as const;
  return random.tree(members, style.tree ?? chain ?? random.pick(any));
}

function arrangements(count: number, walk: Walk): (members: Value[]) => Value[] {
  // A node's value is its position in the in-order walk.
  const between = (start: number, end: number): (TreeNode | undefined)[] => {
    if (start === end) return [undefined];
    return Array.from({ length: end - start }, (_, offset) => start + offset).flatMap((value) =>
      between(start, value).flatMap((left) =>
        between(value + 1, end).map((right) => {
          step(walk);
          return { value, left, right };
        }),
      ),
    );
  };
  const shapes = between(0, count).map(treeToLevels) as (number | null)[][];
  return (members) => shapes.map((shape) => shape.map((at) => (at === null ? null : (members[at] ?? null))));
}

/** The node at `at`, in order, becomes a chain to one side, so that what lay below it is now far from its ancestors. */
function deepen(levels: Value, at: number, added: number, members: Value[], random: Random): Value {
  const root = treeFromLevels(levels as Value[]);
  const side = random.pick(["left", "right"] as const);
  const node = inOrder(root)[at] as TreeNode;
  for (let count = 0; count < added; count++) node[side] = { value: 0, [side]: node[side] };
  for (const [index, each] of inOrder(root).entries()) each.value = members[index] ?? null;
  return treeToLevels(root);
}

type Choice = (node: TreeNode, nodes: TreeNode[]) => TreeNode | undefined;

/** The tree with the node at `index`, in level order, replaced by what `choose` makes of it. */
function replaced(levels: Value[], index: number, choose: Choice): Value[] {
  const root = treeFromLevels(levels);
  const nodes = root ? [root] : [];
  for (const { left, right } of nodes) nodes.push(...[left, right].filter((child) => child !== undefined));
  const node = nodes[index];
  if (!node) return levels;
  const parent = nodes.find(({ left, right }) => left === node || right === node);
  if (!parent) return treeToLevels(choose(node, nodes));
  parent[parent.left === node ? "left" : "right"] = choose(node, nodes);
  return treeToLevels(root);
}

/** Takes one node out and keeps the order of the rest, so that a search tree stays one. */
function spliced({ left, right }: TreeNode): TreeNode | undefined {
  const last = inOrder(left).at(-1);
  if (last) last.right = right;
  return left ?? right;
}

async function prune({ value, propose }: Edit): Promise<void> {
  const levels = (): Value[] => (value() ?? []) as Value[];
  const count = (): number => countNodes(levels());
  // Large steps first: a chain of 100,000 nodes cannot be taken apart one node at a time.
  for (let stride = count() >> 1; stride > 1; stride >>= 1) {
    while (
      stride < count() &&
      ((await propose(treeToLevels(treeFromLevels(levels().slice(0, -stride))))) ||
        (await propose(replaced(levels(), 0, (_, nodes) => nodes[stride]))))
    ) {}
  }
  const choices: Choice[] = [() => undefined, (node) => node.left, (node) => node.right, spliced];
  for (let index = 0; index < count(); ) {
    const before = count();
    for (const choose of choices) if (await propose(replaced(levels(), index, choose))) break;
    if (count() === before)
      await propose(replaced(levels(), index, (node) => ({ ...node, left: node.right, right: node.left })));
    if (count() >= before) index++;
  }
}

function toTable(levels: Value[]): NodeTable {
  const val = levels.filter((value) => value !== null);
  const [left, right] = [val.map(() => NO_NODE), val.map(() => NO_NODE)];
  for (let index = 1, row = 1; index < levels.length; index++)
    if (levels[index] !== null) (index % 2 === 1 ? left : right)[(index - 1) >> 1] = row++;
  return { root: val.length > 0 ? 0 : NO_NODE, val, links: { left, right } };
}

/** A subtree that is shared appears in each of its places. */
function fromTable(table: NodeTable): Value {
  if (hasCycle(table)) return opaque("a tree with a cycle");
  const [left, right] = [table.links.left as number[], table.links.right as number[]];
  const rows = [table.root];
  for (const row of rows)
    if (row !== NO_NODE && rows.push(left[row] as number, right[row] as number) > MAX_UNFOLDED_NODES)
      return opaque("a tree that shares its subtrees millions of times");
  return trimLevels(rows.map((row) => (row === NO_NODE ? null : (table.val[row] ?? null))));
}

/** Written as an array in level order, with null for each missing child of a node that exists. */
export const binaryTree: TypeDefinition<WithItems> = {
  name: "binary-tree",
  keys: ["items", "length", "sorted", "distinct", "copy"],
  ...levelOrderTree,
  collection: {
    unit: "nodes",
    length: countNodes,
    members: (levels) => inOrder(treeFromLevels(levels as Value[])).map((node) => node.value),
    memberType: (type) => type.items,
    arrange,
    arrangements,
    deepen,
    sortedName: "a binary search tree",
  },
  read(type, raw) {
    const levels = readItems(type, raw === null ? [] : raw, true);
    if (isWellFormed(levels)) return trimLevels(levels);
    const help = "in level order, only nodes that exist have their two children listed";
    throw new Misread("a node of this tree has no parent", help);
  },
  conforms: (type, value) =>
    Array.isArray(value) && isWellFormed(value) && value.every((item) => item === null || conforms(type.items, item)),
  prune: (_type, edit) => prune(edit),
  ...nodesOf<WithItems>(NODE, { table: (_type, levels) => toTable(levels as Value[]), layout: "tree" }, fromTable),
};
