import { expect, test } from "vitest";
import { detectMode, helperCandidates } from "./scan.ts";

const task = { name: "twoSum", params: [{ pass: true }, { pass: true }] };

test.for([
  ["function", "def twoSum(nums, target): pass"],
  ["function", '# n = input()\n"""sys.stdin"""\ndef other(a, b): pass'],
  ["function", "def two_sum(\n    nums: Dict[int, int],\n    target=(1, 2),\n) -> int:\n    return 1\ninput()"],
  ["function", "class Solution:\n    def twoSum(self, a, b):\n\n        return 1\ninput = sys.stdin.readline"],
  ["program", "def main():\n    def twoSum(a, b):\n        return 1\n    input()\nmain()"],
  ["program", "def twoSum():\n    return input()\nprint(twoSum())"],
  ["program", "def twoSum(a, b):\n    print(a)\ndef read():\n    return input()"],
  ["program", "print(42)"],
])("takes as a %s: %j", ([mode, text]) => {
  expect(detectMode(text, task)).toBe(mode);
});

test("an import may mean a module, a package, or a module in one", () => {
  const found = helperCandidates("import a as x, b.c\nfrom d import (\n  e,\n  f)\n# import g");
  expect(found).toEqual(expect.arrayContaining(["a.py", "b/__init__.py", "b/c.py", "d.py", "d/f.py"]));
  expect(found).not.toContain("g.py");
});
