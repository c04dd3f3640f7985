import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMPILE_LIMITS, compileContained } from "../harness/runtime/languages/compile.ts";
import { cpp } from "../harness/runtime/languages/cpp/descriptor.ts";
import { precompileLibrary } from "../harness/runtime/languages/cpp/toolchain.ts";
import { findToolchain } from "../harness/runtime/languages/toolchain.ts";
import { chooseIsolation } from "../harness/runtime/process/isolation.ts";
import { folderWith, judgeFor, lacking, lacksLanguage } from "./support/kata.ts";
import { markedLine, only, outcomeOf } from "./support/written-case.ts";

/** Each source costs a compile, so each shows several shapes at once. Which function is chosen is tested without one. */

const INTS = "{ type: list, items: int }";
const PAIRS = `{ type: list, items: ${INTS} }`;
const PROBLEMS = {
  "problems/add-all.yaml": `
function: addAll
params: { items: ${INTS}, start: long }
returns: long
stdin: [items.length start, items]`,
  "problems/shapes.yaml": `
class: Shapes
constructor: { params: { first: ${INTS} } }
methods:
  first: { returns: ${INTS} }
  pairs: { params: { x: ${PAIRS} }, returns: ${PAIRS} }
  arrays: { params: { x: ${PAIRS} }, returns: ${PAIRS} }
  corner: { params: { x: ${PAIRS} }, returns: int }
  distinct: { params: { x: ${INTS} }, returns: ${INTS} }
  letters: { params: { x: { type: list, items: char } }, returns: { type: list, items: char } }
  text: { params: { x: string }, returns: string }
  view: { params: { x: string }, returns: string }
  wide: { params: { x: char }, returns: char }
  digits: { params: { x: bigint }, returns: bigint }
  bits: { params: { x: { type: list, items: bool } }, returns: { type: list, items: bool } }
  delete: { params: { x: { type: int, nullable: true } }, returns: { type: int, nullable: true } }
  overloaded: { params: { x: ${INTS} }, returns: long }
  generic: { params: { x: int }, returns: int }
  tail: { params: { x: { type: linked-list, items: int } }, returns: { type: linked-list, items: int } }
  left: { params: { x: { type: binary-tree, items: int } }, returns: { type: binary-tree, items: int } }
  narrow: { params: { x: long }, returns: long }
  loop: { params: { x: { type: linked-list, items: int } }, returns: { type: linked-list, items: int } }
  unfit: { params: { x: string }, returns: int }
  silent: { returns: int }
  hidden: { returns: int }
  fewer: { params: { x: int, y: int }, returns: int }
calls: 1..100`,
};

const isMissing = await lacksLanguage("cpp");
const [addAll, shapes] = await Promise.all(["add-all", "shapes"].map((id) => judgeFor(id, PROBLEMS)));
const sums = only(addAll, [{ items: [1, 2, 3], start: 5_000_000_000 }, 5_000_000_006], [{ items: [], start: -1 }, -1]);
const judgeSum = (source, options = {}) => addAll("mine.cpp", source, { ...sums, ...options });

describe.skipIf(isMissing)("C++ as people save it", () => {
  test("LeetCode's class, saved twice, with a BOM, CRLF, an awkward name, macros and a demo main", async () => {
    const source =
      `\ufeffclass Solution { public: long long add_all(vector<int>& items, long long start) { return 0; } };
#define int long long
static const auto fast = [] { ios::sync_with_stdio(false); cout << "loaded"; return 0; }();
class Solution {
  int seen[2000];
public:
  int add_all(const vector<signed>& items, int start, int from = 0) {
    return accumulate(items.begin() + from, items.end(), start) + seen[1999]++;
  }
};
signed main() { cout << Solution().add_all({1}, 2); abort(); }`.replaceAll("\n", "\r\n");
    const result = await addAll(process.platform === "win32" ? "Queen's II.cpp" : `Queen's "Attack" II.cpp`, source, {
      ...sums,
      show: true,
    });
    expect([outcomeOf(result), result.shown.printed]).toEqual(["accepted", "loaded"]);
  });

  test("the only function, under another name, with a helper header and a global that the library also names", async () => {
    const source = `#include <vector>
#include "lib/plus.hpp"
long count;
long solve(std::vector<long> items, long start) { for (long item : items) count = plus(count, item); return count + start; }`;
    const beside = { "lib/plus.hpp": "inline long plus(long a, long b) { return a + b; }" };
    expect(outcomeOf(await judgeSum(source, { beside }))).toBe("accepted");
  });

  test("HackerRank's template is called, or with --as run, and the two may disagree", async () => {
    const source = `#include <bits/stdc++.h>
using namespace std;
long addAll(vector<int> items, long start) { return reduce(items.begin(), items.end(), start); }
int main() {
  ofstream fout(getenv("OUTPUT_PATH"));
  long n, start;
  cin >> n >> start;
  fout << start << "\\n";
}`;
    expect(await judgeSum(source)).toMatchObject({ verdict: "accepted", mode: "function" });
    expect(await judgeSum(source, { mode: "program" })).toMatchObject({ mode: "program", failure: { actual: 5e9 } });
  });

  test("a class that takes the data in its constructor, with C++23 where the compiler has it", async () => {
    const source = `class Adder {
  const vector<long> &items;
public:
  explicit Adder(const vector<long> &items) : items(items) {}
  long add_all(long start) const {
#if __GNUC__ >= 11 || __clang_major__ >= 13
    if (!string("ab").contains('b')) return 0;
#endif
    return accumulate(items.begin(), items.end(), start) + __gcd(4, 6) - __lg(4);
  }
};`;
    expect(outcomeOf(await judgeSum(source))).toBe("accepted");
  });

  test("a program that only C++20 takes", async () => {
    const source = `#include <cstdio>
#include <utility>
using namespace std;
long long to_underlying, n, item;
int main() { for (scanf("%lld %lld", &n, &to_underlying); n--; to_underlying += item) scanf("%lld", &item); printf("%lld", to_underlying); }`;
    expect(outcomeOf(await judgeSum(source))).toBe("accepted");
  });

  test("a complete program keeps its own `pow`, which the implied library would outbid", async () => {
    const source = `#include <cstdio>
long long pow(long long base, long long power) { return 0; }
int main() {
  long long n, sum, item;
  for (scanf("%lld %lld", &n, &sum); n--; sum += item) scanf("%lld", &item);
  printf("%lld", sum + (long long)pow(2, 3));
}`;
    expect(await judgeSum(source)).toMatchObject({ verdict: "accepted", mode: "program" });
  });
});

describe.skipIf(isMissing)("C++ signatures", () => {
  const source = `
struct ListNode { int val; ListNode* next; ListNode(int x) : val(x), next(NULL) {} };
struct Node { long data; Node *left, *right; };
class Shapes {
  deque<long long> kept;
  int hidden() { return 1; }
public:
  Shapes(const deque<long long>& first) : kept(first) {}
  auto& first() { return kept; }
  vector<tuple<int, long>> pairs(vector<pair<int, int>>& x) { return {x.begin(), x.end()}; }
  auto arrays(vector<array<int, 2>>&& x) noexcept { return x; }
  int corner(int x[][2]) { return x[1][1]; }
  set<int> distinct(unordered_set<int> x) { return {x.begin(), x.end()}; }
  string letters(string x) { return x; }
  const char* text(char* x) { return x + 1; }
  vector<char> view(string_view x) { return {x.begin(), x.end()}; }
  char32_t wide(char32_t x) { return x + 1; }
  string digits(string x) { return x + "0"; }
  vector<bool> bits(vector<bool> x) { x.flip(); return x; }
  optional<int> delete_(optional<int> x) { return x ? nullopt : optional(0); }
  long overloaded(vector<long>& x) { return overloaded(x, 1); }
  long overloaded(vector<long>& x, int at) { return x[at]; }
  auto generic(auto x) { return -x; }
  ListNode* tail(ListNode* x) { ListNode* rest = x->next; delete x; return rest; }
  Node* left(Node* x) { return x->left; }
  int narrow(int x) { return x; }
  ListNode* loop(ListNode* x) { return x->next = x; }
  int unfit(vector<int> x) { return 0; }
  void silent() {}
  int fewer(int x) { return x; }
};`;
  const call = (...calls) => {
    const input = { calls: [["Shapes", [4, 5]], ...calls.map(([made]) => made)] };
    return shapes("mine.cpp", source, only(shapes, [input, [null, ...calls.map(([, result]) => result)]]));
  };

  test("arguments and results take the declared types", async () => {
    const grid = [
      [1, 2],
      [3, 4],
    ];
    const result = await call(
      [["first"], [4, 5]],
      [["pairs", grid], grid],
      [["arrays", grid], grid],
      [["corner", grid], 4],
      [
        ["distinct", [2, 1, 2]],
        [1, 2],
      ],
      [
        ["letters", ["a", "é"]],
        ["a", "é"],
      ],
      [["text", "abc"], "bc"],
      [["view", "a\0]"], "a\0]"],
      [["wide", "😀"], "😁"],
      [["digits", -(10n ** 60n)], -(10n ** 61n)],
      [
        ["bits", [true, false]],
        [false, true],
      ],
      [["delete", null], 0],
      [["delete", 1], null],
      [["overloaded", [7, 8]], 8],
      [["generic", 3], -3],
      [["tail", [1, 2]], [2]],
      [
        ["left", [1, 2, 3, null, 4]],
        [2, null, 4],
      ],
    );
    expect(outcomeOf(result)).toBe("accepted");
  });

  test("a list with a cycle is a wrong answer that says so", async () => {
    const { verdict, failure } = await call([["loop", [1]], [1]]);
    expect([verdict, JSON.stringify(failure.actual)]).toEqual(["wrong-answer", expect.stringContaining("cycle")]);
  });

  test.for([
    [["narrow", 2 ** 40], /^wrong-answer: parameter 1 of narrow is declared with a type too narrow for 1099511627776/],
    [["unfit", "a"], /^compile-error: parameter 1 of unfit .* cannot fill with "a"/],
    [["silent"], /^compile-error: silent returns void/],
    [["hidden"], /^compile-error: found no public hidden/],
    [["fewer", 1, 2], /^compile-error: fewer takes 1 parameter, but the problem passes 2: x, y/],
  ])("%j is explained", async ([made, explanation]) => {
    expect(outcomeOf(await call([made, made[1] ?? 1]))).toMatch(explanation);
  });
});

describe.skipIf(isMissing)("C++ failures", () => {
  const crashing = `
static char untouched[1500'000'000];
int* volatile nowhere;
__attribute__((noinline)) long lacksReturn(long x) { if (x < 0) return 1; }
long addAll(vector<int>& items, long start) {
  cout << "before";
  if (start == 1) return items.at(9);
  if (start == 2) return *nowhere;
  if (start == 3) return start / items[0];
  if (start == 4) assert(items.empty());
  if (start == 5) return vector<char>(items[0] + (1L << 40), 1)[items[0]];
  if (start == 6) return lacksReturn(items[0]);
  if (start == 7) { volatile char local[items[0] + (1L << 32)]; local[items[0]] = 1; return local[start]; }
  return untouched[start]++;
}`;

  test.for([
    [1, /^runtime-error: uncaught std::out_of_range/, 7],
    [2, /^runtime-error: segmentation fault/, 8],
    [4, /^runtime-error: assertion failed: items.empty\(\)/, 10],
    [5, /^memory-limit/, 11],
    [6, /^runtime-error: .*without returning/, 4],
    [7, /^runtime-error: stack overflow.*local array/, 13],
    ...(process.arch === "x64" ? [[3, /^runtime-error: .*division by zero/, 9]] : []),
  ])("crash %i is named, with its line and the prints before it", async ([start, cause, line]) => {
    const result = await addAll("mine.cpp", crashing, only(addAll, [{ items: [0], start }, 0]));
    expect(outcomeOf(result)).toMatch(cause);
    expect(result.failure.printed).toBe("before");
    if (process.platform === "linux") expect(result.failure.line).toBe(line);
  });

  test("a global array costs only what is touched, unless it cannot even be loaded", async () => {
    expect(outcomeOf(await addAll("mine.cpp", crashing, only(addAll, [{ items: [], start: 0 }, 0])))).toBe("accepted");
    // MinGW's linker drops the upper bits of the size instead.
    if (process.platform === "win32") return;
    const source = '#include <cstdio>\nchar board[100000][100000];\nint main() { scanf("%s", board[1]); }';
    expect((await judgeSum(source)).verdict).toBe("memory-limit");
  });

  test("an error inside the library is put at the solution's line", async () => {
    const source =
      "struct Odd {};\nlong addAll(vector<int>, long) {\n  set<Odd> s; s.insert(Odd{}); // FAILS HERE\n  return 0;\n}";
    const { failure } = await judgeSum(source);
    expect(failure.line).toBe(markedLine(source));
    expect(failure.message).toMatch(/^mine.cpp:3:\d+: error: /);
    expect(failure.message).not.toMatch(/kata|\/usr/);
  });

  test("a brace left open is the solution's error, not the driver's", async () => {
    const { verdict, failure } = await judgeSum(
      "class Solution {\npublic:\n  long addAll(vector<int>, long) {\n    return 0;\n};\n",
    );
    expect([verdict, failure.message]).toEqual(["compile-error", expect.stringMatching(/^mine.cpp:\d+:.*expected/)]);
    expect(failure.message).not.toMatch(/kata/);
  });

  test("in a sandbox, an include cannot read the user's files", async ({ skip }) => {
    skip(lacking("a sandbox", addAll.session.settings.isolation.level === "sandbox"));
    const secret = join(folderWith({ "secret.h": "hidden text" }), "secret.h");
    const { failure } = await judgeSum(`#include <cstdio>\n#include "${secret}"\nint main() { getchar(); }`);
    expect(failure.message).toMatch(/No such file|not found/);
  });
});

test.skipIf(await lacksLanguage("cpp"))(
  "the library is precompiled, which only time would otherwise show",
  async () => {
    const isolation = await chooseIsolation("auto");
    const { toolchain } = await findToolchain(cpp, isolation);
    const compile = (step) => compileContained(step, { isolation, mounts: toolchain.mounts, limits: COMPILE_LIMITS });
    const { folder } = await precompileLibrary({ toolchain, compile }, []);
    expect(readdirSync(join(folder, "kata-driver"))).toEqual(
      expect.arrayContaining(["library.hpp", "library.hpp.gch"]),
    );
  },
);
