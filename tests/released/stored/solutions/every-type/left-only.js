export function everyType(n, wide, huge, share, flag, letter, word, side, grid, names, count, head, root) {
  const depth = (node) => (node ? 1 + depth(node.left) : 0);
  const texts = [letter, word, side ?? "", ...names].join("").length;
  const small = n + Math.floor(share) + Number(flag) + texts + grid[0][0] + count + (head?.val ?? 0) + depth(root);
  return [huge + BigInt(wide), BigInt(small)];
}
