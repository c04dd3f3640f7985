import { expect, test } from "vitest";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { chooseEntry, chooseMode } from "./entry.ts";
import { outlineOf, qualifiedName } from "./outline.ts";
import { languageOf } from "./registry.ts";

const { task } = parseSpec("p", "p.yaml", "function: twoSum\nparams: { a: int, b: int }\nreturns: int");
const outline = (extension, source) => outlineOf(languageOf(`mine.${extension}`), source);
const READS = "int main() { int a; cin >> a; }";

test.for([
  ["cpp", "int helper(int a) { return a; } int twoSum(int a, int b) { return 1; } int after() { return 0; }", "twoSum"],
  ["cpp", "class Solution { public: int two_sum(int a, int b) const { return 1; } };", "Solution::two_sum"],
  [
    "cpp",
    "struct Solution { int twoSum(int, int); }; int Solution::twoSum(int a, int b) { return 1; }",
    "Solution::twoSum",
  ],
  [
    "cpp",
    "class Solution { public: int twoSum(int a, int b) {} }; class Solution2 { public: int twoSum(int a, int b) {} };",
    "Solution::twoSum",
  ],
  [
    "cpp",
    "namespace a::b { template <class T = int> auto twoSum(T a, map<T, T> b = {}) -> decltype(a) { return a; } }",
    "a::b::twoSum",
  ],
  ["cpp", "auto twoSum = [](int a, int b) { return a + b; };", "twoSum"],
  [
    "cpp",
    "int inner(int a, int b) { return 1; } int solve(int a, int b) { return inner(a, b); } int main() { solve(1, 2); }",
    "solve",
  ],
  [
    "cpp",
    "class Solution { int x; int other(int a, int b) {} public: Solution() : x{1} {} int run(int a, int b) {} };",
    "Solution::run",
  ],
  [
    "cpp",
    "struct P { bool operator<(P o) const { return 1; } }; int d[] = {1}; function<int(int)> solve(int a, int b) {}",
    "solve",
  ],
  [
    "cpp",
    "// int twoSum(int a, int b) {\nauto s = R\"x(int twoSum(int a, int b) {)x\"; char c = '{'; int n = 1'0; int f(int a, int b) {}",
    "f",
  ],
  ["cpp", "#if 0\nint twoSum(int a, int b) {}\n#else\nint f(int a, int b) {}\n#endif", "f"],
  [
    "cpp",
    "class Solution { public: int help() { rep(i, n) forever { DO a END } } int twoSum(int a, int b) { each(x in a) if (x) return 1; else loop; } };",
    "Solution::twoSum",
  ],
  [
    "cpp",
    "static const auto fast = []() { cin.tie(0); return 0; }();\nstruct Solution { [[nodiscard]] __attribute__((hot)) static inline unsigned long long twoSum(int a, int b) noexcept {} };",
    "Solution::twoSum",
  ],
  ["js", "function add(a, b) { return a + b; }\nfunction test(a, b) { console.log(add(a, b)); }", "add"],
  ["js", "function add(a, b) { return a + b; }\nfunction check(a, b) { console.log(add(a, b)); }", "add"],
  ["js", "function add(a, b) { return a + b; }\nfunction testAdd(a, b) { return add(a, b) === 3; }", "add"],
  ["js", "function one(a, b) { return 1; }\nfunction two(a, b) { return 2; }\nmodule.exports = one;", "one"],
  ["js", "function slow(a, b) { return 1; }\nconst twoSum = memoize(slow);", "twoSum"],
  ["js", "function solve(a, b) { return 1; }\nconst twoSum = solve(1, 2);", "solve"],
  ["js", "class Heap { push(a, b) { return 1; } }\nconst solve = (a, b) => new Heap();", "solve"],
  [
    "ts",
    "export default class { private help(a, b) { return 1; } run(a: number, b?: number): number { return 2; } }",
    "default::run",
  ],
  [
    "py",
    "class Solution:\n  def twoSum(self, a, b): return 1\nclass Solution:\n  def other(self, a, b): return 1",
    "Solution::other",
  ],
  ["py", "def add(a, b): return 1\ndef show(a, b): print(add(a, b))", "add"],
  ["py", "from tools import two_sum\ndef other(a, b): return 1", "two_sum"],
  ["java", "class A { int f(String a, String b) { return 1; } int g(int a, int b) { return 1; } }", "A::g"],
  [
    "go",
    "func max(a, b int) int {}\nfunc solve(a, b int) int { return max(a, b) }\nfunc TestIt(t *testing.T) {}",
    "solve",
  ],
  ["go", "type TreeNode struct{}\nfunc createTree(a, b int) *TreeNode {}", "createTree"],
  [
    "rs",
    "impl Solution { pub fn two_sum(a: i32, b: i32) -> i32 {} }\n#[cfg(test)]\nmod t { fn twoSum(a: i32, b: i32) -> i32 {} }",
    "Solution::two_sum",
  ],
  [
    "rs",
    "mod a { fn solve(a: i32, b: i32) -> i32 {} }\nimpl Add for X { fn two_sum(a: i32, b: i32) -> i32 {} }",
    "a::solve",
  ],
  [
    "cs",
    "namespace A.B;\nclass C { public int TwoSum(int a, int b) => 1; int twoSum(int a, int b) => 2; }",
    "A::B::C::TwoSum",
  ],
])("in %s, of %j the entry is %s", async ([extension, source, name]) => {
  expect(qualifiedName(chooseEntry(task, await outline(extension, source)).definition)).toBe(name);
});

test.for([
  ["cpp", "int f(int a, int b) {} int g(int a, int b) {}"],
  ["js", "const f = (a, b) => 1, g = (a, b) => 2;"],
  ["py", "def f(a, b): return 1\ndef g(a, b): return 2"],
  ["java", "int f(int a, int b) {} int g(int a, int b) {}"],
])("in %s, of two functions that could be meant, neither is guessed", async ([extension, source]) => {
  expect(chooseEntry(task, await outline(extension, source))).toBe(
    "found no function named twoSum; the file defines f, g",
  );
});

test.for([
  ["def __init__(self, a, b): pass\n  def two_sum(self): return 1", [0, 1], []],
  ["def __init__(self, x): pass\n  def two_sum(self, y): return 1", [0], [1]],
  ["def __init__(self, b): pass\n  def two_sum(self, y): return 1", [1], [0]],
  ["def __init__(self, b, a): self.two_sum = a + b", [1, 0], []],
])("the params are shared between a constructor and a method: %j", async ([members, toConstructor, toMethod]) => {
  const { split } = chooseEntry(task, await outline("py", `class Pair:\n  ${members}`));
  expect(split).toEqual({ toConstructor, toMethod });
});

test.for([
  ["cpp", READS, "program"],
  ["cpp", '#define read(x) scanf("%d", &x)\nint f() {} int main() { int a; read(a); }', "program"],
  ["cpp", `int solve(int a, int b) {} ${READS}`, "program"],
  ["cpp", `int twoSum() {} ${READS}`, "program"],
  ["cpp", `void twoSum(int a, int b) {} ${READS}`, "program"],
  ["cpp", `int two_sum(int a, int b) {} ${READS}`, "function"],
  ["cpp", "int solve(int a, int b) {} int main() { cout << solve(1, 2); /* cin */ }", "function"],
  [
    "cpp",
    "int solve(int a, int b) {} auto fast = [] { cin.tie(0); return 0; }(); int main() { solve(1, 2); }",
    "function",
  ],
  ["cpp", `int solve(int a, int b) {}\n#ifdef LOCAL\n${READS}\n#endif`, "function"],
  ["cpp", "void solve() { cin >> n; }\nmain() { solve(); }", "program"],
  ["py", "def twoSum(nums, target): pass", "function"],
  ["py", '# n = input()\n"""sys.stdin"""\ndef other(a, b): pass', "function"],
  ["py", "def two_sum(\n    nums: Dict[int, int],\n    target=(1, 2),\n) -> int:\n    return 1\ninput()", "function"],
  ["py", "class Solution:\n    def twoSum(self, a, b):\n\n        return 1\ninput = sys.stdin.readline", "function"],
  ["py", "def main():\n    def twoSum(a, b):\n        return 1\n    input()\nmain()", "program"],
  ["py", "def twoSum():\n    return input()\nprint(twoSum())", "program"],
  ["py", "def twoSum(a, b):\n    print(a)\ndef read():\n    return input()", "program"],
  ["py", "print(42)", "program"],
  ["js", 'const text = fs.readFileSync(0, "utf8").split(/[-+/*]/);\nfunction twoSum(a, b) { return 1; }', "function"],
  ["js", 'function solve(a, b) { return 1; }\nconsole.log(solve(...fs.readFileSync("/dev/stdin")))', "program"],
  [
    "java",
    "class A { static int f() { return 1; } public static void main(String[] a) { new Scanner(System.in); } }",
    "program",
  ],
  ["go", "func solve(a, b int) int {}\nfunc main() { fmt.Scan(&a) }", "program"],
  ["go", "func twoSum(a, b int32) int32 {}\nfunc main() { bufio.NewReader(os.Stdin) }", "function"],
  ["rs", "fn solve(a: i32, b: i32) -> i32 {}\nfn main() { io::stdin(); }", "program"],
  ["rs", "fn solve(a: i32, b: i32) -> i32 {}\nfn main() { solve(1, 2); }", "function"],
  ["cs", "int Read() => int.Parse(Console.ReadLine());\nConsole.WriteLine(Read());", "program"],
])("in %s, %j is a %s", async ([extension, source, mode]) => {
  expect(chooseMode(task, await outline(extension, source))).toBe(mode);
});
