import { expect, test } from "vitest";
import { readPaste } from "../harness/features/author/paste/paste.ts";

const FUNCTION = `Count the ways to join the lists under the tree.
Example 1:
Input: lists = [[1,2],[3]], root = [1,null,2], wordGrid = [["a","b"]]
Output: [[2]]
Constraints:
1 <= lists.length <= 9
`;

const IN_PLACE = `Turn the grid.
Example 1:
Input: grid = [[1,2],[3,4]]
Output: [[3,1],[4,2]]
`;

const CLASS = `Design a tally.
Example 1:
Input
["Tally","addKey","toJSON"]
[[2],["a"],[]]
Output
[null,null,1.5]
`;

/** Each paste must give the same spec with these stubs as with Java's. */
const STUBS = {
  java: [
    "class Solution {\n    public List<List<Long>> countWays(ListNode[] lists, TreeNode root, char[][] wordGrid) {\n    }\n}",
    "class Solution {\n    public void turn(int[][] grid) {\n    }\n}",
    "class Tally {\n    public Tally(int maxSize) {\n    }\n    public void addKey(String key) {\n    }\n    public double toJSON() {\n    }\n}",
  ],
  go: [
    "/**\n * Definition for singly-linked list.\n */\nfunc countWays(lists []*ListNode, root *TreeNode, wordGrid [][]byte) [][]int64 {\n    \n}",
    "func turn(grid [][]int)  {\n    \n}",
    "type Tally struct {\n    \n}\n\n\nfunc Constructor(maxSize int) Tally {\n    \n}\n\n\nfunc (this *Tally) AddKey(key string)  {\n    \n}\n\n\nfunc (this *Tally) ToJSON() float64 {\n    \n}",
  ],
  rust: [
    "// Definition for a binary tree node.\n// pub struct TreeNode {\n//   pub val: i32,\n// }\nuse std::rc::Rc;\nimpl Solution {\n    pub fn count_ways(lists: Vec<Option<Box<ListNode>>>, root: Option<Rc<RefCell<TreeNode>>>, word_grid: Vec<Vec<char>>) -> Vec<Vec<i64>> {\n        \n    }\n}",
    "impl Solution {\n    pub fn turn(grid: &mut Vec<Vec<i32>>) {\n        \n    }\n}",
    "struct Tally {\n\n}\n\n\n/** \n * A remark.\n */\nimpl Tally {\n\n    fn new(max_size: i32) -> Self {\n    }\n    \n    fn add_key(&self, key: String) {\n    }\n    \n    fn to_json(&self) -> f64 {\n    }\n}",
  ],
  csharp: [
    "public class Solution {\n    public IList<IList<long>> CountWays(ListNode[] lists, TreeNode root, char[][] wordGrid) {\n    }\n}",
    "public class Solution {\n    public void Turn(int[][] grid) {\n    }\n}",
    "public class Tally {\n    public Tally(int maxSize) {\n    }\n    public void AddKey(string key) {\n    }\n    public double ToJSON() {\n    }\n}",
  ],
};

const specsWith = (stubs) =>
  Promise.all(
    [FUNCTION, IN_PLACE, CLASS].map(
      async (page, at) => (await readPaste({ id: "solve", text: `${page}\n${stubs[at]}\n` })).spec,
    ),
  );

test.each(["go", "rust", "csharp"])("a pasted %s stub gives the names and types that Java's does", async (language) => {
  const specs = await specsWith(STUBS[language]);
  expect(specs).toEqual(await specsWith(STUBS.java));
  expect(specs.join()).toMatch(/function: countWays.*binary-tree.*long.*result: grid.*maxSize.*toJSON/s);
});
