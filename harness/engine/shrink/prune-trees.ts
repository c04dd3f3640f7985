import { inOrder, type TreeNode, treeFromLevels, treeToLevels } from "../../problem/model/tree.ts";
import type { Value } from "../../problem/model/value.ts";
import type { Gate } from "./gate.ts";
import { allSites, type SitePath, valueAtSite, withValues } from "./sites.ts";

function levelOrder(levels: Value[]): TreeNode[] {
  const root = treeFromLevels(levels);
  const nodes = root ? [root] : [];
  for (const { left, right } of nodes) nodes.push(...[left, right].filter((child) => child !== undefined));
  return nodes;
}

/** The tree with the node at `index` replaced by what `choose` makes of it. */
function replaced(
  levels: Value[],
  index: number,
  choose: (node: TreeNode, nodes: TreeNode[]) => TreeNode | undefined,
): Value[] {
  const nodes = levelOrder(levels);
  const node = nodes[index];
  if (!node) return levels;
  const parent = nodes.find(({ left, right }) => left === node || right === node);
  if (!parent) return treeToLevels(choose(node, nodes));
  parent[parent.left === node ? "left" : "right"] = choose(node, nodes);
  return treeToLevels(nodes[0]);
}

/** Takes one node out and keeps the order of the rest, so that a search tree stays one. */
function spliced({ left, right }: TreeNode): TreeNode | undefined {
  const last = inOrder(left).at(-1);
  if (last) last.right = right;
  return left ?? right;
}

async function pruneTree(gate: Gate, path: SitePath): Promise<void> {
  const levels = (): Value[] => (valueAtSite(gate.best(), path) as Value[] | undefined) ?? [];
  const count = (): number => levels().filter((value) => value !== null).length;
  const propose = (tree: Value[]): Promise<boolean> => gate.propose(withValues(gate.best(), [[path, tree]]), true);
  // Large steps first: a chain of 100,000 nodes cannot be taken apart one node at a time.
  for (let step = count() >> 1; step > 1; step >>= 1) {
    while (
      step < count() &&
      ((await propose(treeToLevels(treeFromLevels(levels().slice(0, -step))))) ||
        (await propose(replaced(levels(), 0, (_, nodes) => nodes[step]))))
    ) {}
  }
  for (let index = 0; index < count(); ) {
    const before = count();
    const choices = [
      (): undefined => undefined,
      (node: TreeNode): TreeNode | undefined => node.left,
      (node: TreeNode): TreeNode | undefined => node.right,
      spliced,
    ];
    for (const choose of choices) if (await propose(replaced(levels(), index, choose))) break;
    if (count() === before)
      await propose(replaced(levels(), index, (node) => ({ ...node, left: node.right, right: node.left })));
    if (count() >= before) index++;
  }
}

export async function pruneTrees(gate: Gate): Promise<void> {
  for (const { path, type } of allSites(gate.problem.task, gate.best(), 100)) {
    if (type.name === "binary-tree") await pruneTree(gate, path);
  }
}
