import { expect, test } from "vitest";
import { withParser } from "../parser.ts";
import { isStateless } from "./state.ts";

const method = (body) => `class Solution { int seen[9]; public: int f(int n) { ${body} return n; } };`;

test.for([
  [method(""), true],
  [`#include <vector>\nusing namespace std;\ntypedef long L;\nconst int MOD = 1e9 + 7;\n${method("")}`, true],
  ["template <class T> static T f(T n) { static const int steps[] = {1, -1}; return n; }", true],
  ["struct S { static constexpr int N = 3; static int f() { return N; } };", true],
  [`int memo[99];\n${method("")}`, false],
  [`const char *last;\n${method("")}`, false],
  [`namespace own { int calls; }\n${method("")}`, false],
  ["struct S { int n; } kept;", false],
  ["struct S { inline static int calls = 0; };", false],
  ["template <class T> T kept;", false],
  [method("static int calls;"), false],
  [method("thread_local int calls;"), false],
  [method("static const int first = n;"), false],
  [`#define KEPT static int\n${method("KEPT calls;")}`, false],
  ["int f( {", false],
])("%j is stateless: %s", async ([text, expected]) => {
  expect(await withParser("cpp", (parse) => isStateless(text, parse))).toBe(expected);
});
