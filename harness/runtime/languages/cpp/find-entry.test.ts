import { expect, test } from "vitest";
import { parseSpec } from "../../../problem/spec/parse-spec.ts";
import { detectMode, findFunction } from "./find-entry.ts";
import { suppliedNodes } from "./glue.ts";
import { keepLastDefinitions } from "./last-wins.ts";
import { outline, qualifiedName } from "./outline.ts";

const taskOf = (params) => parseSpec("p", "p.yaml", `function: twoSum\nparams: ${params}\nreturns: int`).task;
const task = taskOf("{ a: int, b: int }");
const READS = "int main() { int a; cin >> a; }";

test.for([
  ["int helper(int a) { return a; } int twoSum(int a, int b) { return 1; } int after() { return 0; }", "twoSum"],
  ["class Solution { public: int two_sum(int a, int b) const { return 1; } };", "Solution::two_sum"],
  ["struct Solution { int twoSum(int, int); }; int Solution::twoSum(int a, int b) { return 1; }", "Solution::twoSum"],
  [
    "class Solution { public: int twoSum(int a, int b) {} }; class Solution2 { public: int twoSum(int a, int b) {} };",
    "Solution::twoSum",
  ],
  [
    "namespace a::b { template <class T = int> auto twoSum(T a, map<T, T> b = {}) -> decltype(a) { return a; } }",
    "a::b::twoSum",
  ],
  ["auto twoSum = [](int a, int b) { return a + b; };", "twoSum"],
  [
    "int inner(int a, int b) { return 1; } int solve(int a, int b) { return inner(a, b); } int main() { solve(1, 2); }",
    "solve",
  ],
  [
    "class Solution { int x; int other(int a, int b) {} public: Solution() : x{1} {} int run(int a, int b) {} };",
    "Solution::run",
  ],
  [
    "struct P { bool operator<(P o) const { return 1; } }; int d[] = {1}; function<int(int)> solve(int a, int b) {}",
    "solve",
  ],
  [
    "// int twoSum(int a, int b) {\nauto s = R\"x(int twoSum(int a, int b) {)x\"; char c = '{'; int n = 1'0; int f(int a, int b) {}",
    "f",
  ],
  ["#if 0\nint twoSum(int a, int b) {}\n#else\nint f(int a, int b) {}\n#endif", "f"],
])("in %s the entry is %s", ([source, name]) => {
  expect(qualifiedName(findFunction(outline(source), task))).toBe(name);
});

test("of two functions that could be meant, neither is guessed", () => {
  expect(findFunction(outline("int f(int a, int b) {} int g(int a, int b) {}"), task)).toBe(
    "found no function named twoSum; the file defines f, g",
  );
});

test.for([
  [READS, "program"],
  ['#define read(x) scanf("%d", &x)\nint main() { int a; read(a); }', "program"],
  [`int solve(int a, int b) {} ${READS}`, "program"],
  [`int twoSum() {} ${READS}`, "program"],
  [`void twoSum(int a, int b) {} ${READS}`, "program"],
  [`int two_sum(int a, int b) {} ${READS}`, "function"],
  ["int solve(int a, int b) {} int main() { cout << solve(1, 2); /* cin */ }", "function"],
  ["int solve(int a, int b) {} auto fast = [] { cin.tie(0); return 0; }(); int main() { solve(1, 2); }", "function"],
  [`int solve(int a, int b) {}\n#ifdef LOCAL\n${READS}\n#endif`, "function"],
])("%s is a %s", ([source, mode]) => {
  expect(detectMode(source, task)).toBe(mode);
});

test.for([
  ["/* struct ListNode { int val; }; */", true],
  ["struct ListNode;", true],
  ["#ifdef LOCAL\nstruct ListNode { int val; };\n#endif", true],
  ["class ListNode { public: int val; };", false],
  ["typedef struct Node { int val; } ListNode;", false],
  ["using ListNode = Node;", false],
])("for %s, that ListNode is supplied is %s", ([source, isSupplied]) => {
  const lines = suppliedNodes(taskOf("{ head: { type: linked-list, items: int } }"), [source]);
  expect(lines.length > 0).toBe(isSupplied);
});

test("of a function defined twice the last stands, on its own line", () => {
  const kept = keepLastDefinitions("int f(vector<int>& a) {\n  return 1;\n}\nint f(vector<int> &b) { return 2; }");
  expect(kept.split("\n").map((line) => line.trim())).toEqual([
    "int f(vector<int>& a) ;",
    "",
    "",
    "int f(vector<int> &b) { return 2; }",
  ]);
});

test.for([
  "int f(int a) {} int f(long a) {} int f(unsigned int) {} int f(unsigned long) {} int f(A::x) {} int f(A::y) {}",
  "struct A { int& at(int i) {} int at(int i) const {} }; struct B { int& at(int i) {} };",
  "template <class T> struct A {}; template <> struct A<int> {}; namespace n { struct B {}; } struct B {};",
  "#ifdef __clang__\nint f() {}\n#else\nint f() {}\n#endif",
  "int f(int (*g)(int)) {} int f(int (*g)(long)) {} int h(const A) {} int h(const B) {}",
  "template <class T> struct A { int f() {} }; template <class T> struct A<T*> { int f() {} };",
  "struct A { operator int() const {} operator long long() const {} operator long() const {} };",
])("valid code is left alone: %s", (source) => {
  expect(keepLastDefinitions(source)).toBe(source);
});
