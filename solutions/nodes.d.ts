// The judge supplies these classes to every solution. They are declared here for the editor and the type checker.

declare class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null);
}

declare class TreeNode {
  val: number;
  left: TreeNode | null;
  right: TreeNode | null;
  constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}

/** A problem's nodes have only some of these links. */
declare class _Node {
  val: number;
  next: _Node | null;
  random: _Node | null;
  children: _Node[];
  neighbors: _Node[];
  constructor(val?: number, ...links: (_Node | _Node[] | null)[]);
}
