import { expect, test } from "vitest";
import { outlineOf } from "./outline.ts";
import { languageOf } from "./registry.ts";

const outline = (extension, source) => outlineOf(languageOf(`mine.${extension}`), source);

test.for([
  ["js", 'const m = 10 ** 9 + 7, n = 1 << 14, o = x % -1_000; f("key") // 5'],
  ["py", 'm = 10**9 + 7\nn = (1 << 14)\no = x % -1_000\nf("key") # 5'],
  ["java", 'class A { long m = 1_000_000_000L + 7, n = 0x4000, o = x % -1000; String s = "key"; }'],
  ["cpp", '#define M (1e9 + 7)\nlong n = 1LL << 14, o = x % -1\'000; string s = "key";'],
  ["go", 'package a\nvar m, n, o, s = 1e9 + 7, 1 << 14, x % -1000, "key"'],
  ["rs", 'fn f() { g(1_000_000_007i64, 1usize << 14, x % -1000, "key"); }'],
  ["cs", 'class A { long m = 1_000_000_000L + 7, n = 1 << 14, o = x % -1000; string s = "key"; }'],
])("constants are folded in %s", async ([extension, source]) => {
  expect((await outline(extension, source)).literals).toEqual({ numbers: [1e9 + 7, 16384, -1000], strings: ["key"] });
});

test.for([
  ["ts", "function f(nums: number[], k: number): string {}", ["number[]", "number"], "string"],
  ["py", "class A:\n  def f(self, nums: List[int], k: int) -> str:\n    ", ["List[int]", "int"], "str"],
  ["java", "class A { public String f(int nums[], final int k) {\n} }", ["int[]", "int"], "String"],
  ["cpp", "class A { public: static Node* f(vector<int>& nums, int k) {\n} };", ["vector<int>&", "int"], "Node*"],
  ["go", "func (a *A) f(nums []int, k int) (s string, err error) {\n}", ["[]int", "int"], "string"],
  ["rs", "impl A { pub fn f(&mut self, mut nums: Vec<i32>, k: &str) -> i64 {\n} }", ["Vec<i32>", "&str"], "i64"],
  ["cs", "class A { public IList<int> f(int[] nums, params int[] k) {\n} }", ["int[]", "int[]"], "IList<int>"],
])("a signature is read in %s", async ([extension, source, types, returns]) => {
  expect((await outline(extension, source)).definitions.at(-1)).toMatchObject({
    name: "f",
    params: [
      { name: "nums", type: types[0] },
      { name: "k", type: types[1] },
    ],
    returns,
  });
});

test("a Python import may mean a module, a package, or a module in one", async () => {
  const found = languageOf("a.py").helperCandidates(
    await outline("py", "import a as x, b.c\nfrom d import (\n  e,\n  f)\n# import g"),
  );
  expect(found).toEqual(expect.arrayContaining(["a.py", "b/__init__.py", "b/c.py", "d.py", "d/f.py"]));
  expect(found).not.toContain("g.py");
});

test.for(["js", "py", "java", "cpp", "cs"])(
  "nesting without end does not overflow the stack in %s",
  async (extension) => {
    const source = `x = ${"(".repeat(20_000)}1${")".repeat(20_000)};`;
    expect((await outline(extension, source)).literals.numbers).toEqual([1]);
  },
);
