# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Serialize and Deserialize Binary Tree
aliases: [297]
difficulty: hard
topics: [tree, string, design]
statement: |
  Write `serialize`, which turns a binary tree into a string, and `deserialize`, which builds the same tree from that string.
  The format is yours to choose. The two run apart, so the string is all that `deserialize` has.
constraints:
  - The tree has 0 to 10,000 nodes, on at most 2,000 levels.
  - Values are from −1,000 to 1,000, and may repeat.
hints:
  - List the values in preorder. Can you find two different trees that give the same list?
  - What the list lacks is where each subtree ends. Write down the missing children as well.
  - Write a node, its left subtree and its right, with a mark for an empty tree. Read the tokens back by the same recursion, with one shared position.
target: { time: n, memory: n }
editorial: |
  The values alone, in any one order, do not fix a tree's shape. Preorder and inorder together do, but only if no value repeats.
  Giving each node its place in a complete tree works too, but a chain of h nodes then needs 2ʰ places.

  **The idea.** Write the tree in preorder, with a mark such as `#` wherever a child is missing. A root 4 with only a right
  child 9 becomes `4,#,9,#,#`. To read a tree, take a token: a mark is the empty tree, and a value is a node that is followed
  by its two subtrees.

  **Why it is right.** Reading a subtree takes exactly the tokens that writing it gave. That is plain for an empty one. For a node,
  it holds for the left subtree by induction, so the reader is then at the start of the right one, for which it holds too.

  **Cost.** There are n values and n + 1 marks, so both directions take O(n) time and memory.

  **Usual mistakes.**
  - Using a value such as -1 or 0 as the mark, or testing a value for truth.
  - Leaving out the separators, or using `-` as one. Values may have several digits and a sign.
  - Joining strings at every level, or removing tokens from the front of an array, which can take O(n²) time.
approaches:
  preorder.ts: Writes the nodes in preorder with a mark for each missing child, and reads them back recursively. O(n) time and memory.
  level-order.ts: Writes the nodes level by level, with the same marks. The same cost, and no recursion.

class: Codec
roundTrip: [serialize, deserialize]
params:
  root: { type: binary-tree, length: 0..10000, items: { type: int, range: -1000..1000 } }
loose: true

examples:
  - input: { root: [4, -7, 4, null, 10] }
    output: [4, -7, 4, null, 10]
  - input: { root: [] }
    output: []

reference: preorder.ts
expect:
  minus-one-as-mark.ts: wrong-answer
  two-traversals.ts: wrong-answer
  numbers-the-places.ts: wrong-answer
