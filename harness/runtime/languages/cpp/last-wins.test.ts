import { expect, test } from "vitest";
import { withParser } from "../parser.ts";
import { keepLastDefinitions } from "./last-wins.ts";

const keepLast = (source) => withParser("cpp", (parse) => keepLastDefinitions(source, parse));

test("of a function defined twice the last stands, on its own line", async () => {
  const kept = await keepLast("int f(vector<int>& a) {\n  return 1;\n}\nint f(vector<int> &b) { return 2; }");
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
])("valid code is left alone: %s", async (source) => {
  expect(await keepLast(source)).toBe(source);
});
