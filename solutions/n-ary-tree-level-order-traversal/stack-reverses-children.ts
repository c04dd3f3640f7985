// Wrong: a stack gives the children back from last to first.
export function levelOrder(root: _Node | null): number[][] {
  const levels: number[][] = [];
  const stack: [_Node, number][] = root ? [[root, 0]] : [];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [node, depth] = top;
    if (depth === levels.length) levels.push([]);
    levels[depth]?.push(node.val);
    for (const child of node.children) stack.push([child, depth + 1]);
  }
  return levels;
}
