# yaml-language-server: $schema=../harness/spec/spec.schema.json
format: 1
title: Subtree of Another Tree
aliases: [572]
difficulty: easy
topics: [tree, depth-first-search]
statement: |
  Choosing a node of a binary tree gives a subtree: that node with everything under it, leaving nothing out. Choosing the root
  gives the whole tree.

  Return whether some subtree of `root` is equal to the tree `subRoot`, in shape and in values.
constraints:
  - root has 1 to 2,000 nodes, and subRoot has 1 to 1,000.
  - Each value is from −10,000 to 10,000.
hints:
  - Start with an easier question. How do you tell whether two trees are equal?
  - Any node of `root` may be the top of the match, and several may hold the right value.
  - Use two functions. One compares two trees exactly. The other tries that at a node, and then looks under its children.
target: { time: n m, memory: n }
editorial: |
  There is one candidate for each node of `root`, so the plain method is to test them all. At these sizes that is also the
  answer that an interviewer expects.

  **The idea.** Keep the search and the comparison apart. The comparison walks two trees together and fails at the first
  difference, including a node that only one of them has. The search tries the comparison at a node and, if that fails, goes on
  to both children with the whole of `subRoot`.

  **Why it is right.** A subtree is either the whole tree or a subtree of one of the root's children, and the search covers all
  three cases. The comparison accepts only when both trees end at the same places.

  **Cost.** O(nm) time for trees of n and m nodes, and a stack as deep as `root`. For O(n + m), give equal subtrees the same
  number by looking up (value, left number, right number) in a hash map. Or write both trees in preorder, with marks for missing
  children, and use a linear string search.

  **Usual mistakes.**
  - Giving up after the first node that holds the right value.
  - Accepting when `subRoot` runs out although the other tree goes on.
  - Using one function for both jobs, which lets a match skip over nodes.
  - Searching in text with no mark before each value, so that 2 is found inside 12.
approaches:
  compare-at-each.ts: Compares `subRoot` with the subtree at every node. O(nm) time at worst, and the shortest to write.
  number-subtrees.ts: Gives equal subtrees the same number, from the leaves up. O(n + m) time and memory.

function: isSubtree
params:
  root: { type: binary-tree, length: 1..2000, items: { type: int, range: -10000..10000 } }
  subRoot: { type: binary-tree, length: 1..1000, items: { type: int, range: -10000..10000 } }
returns: bool
loose: true

examples:
  - input: { root: [9, 6, 7, null, null, 2, 8], subRoot: [7, 2, 8] }
    output: true
  - input: { root: [9, 6, 7, null, null, 2, 8], subRoot: [9, 6, 7] }
    output: false
    explanation: The subtree at the 9 also has the 2 and the 8.

reference: compare-at-each.ts
expect:
  first-candidate.ts: wrong-answer
  allows-extra-nodes.ts: wrong-answer
  skips-nodes.ts: wrong-answer
  part-of-a-number.ts: wrong-answer
