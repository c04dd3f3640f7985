import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { judgeAgain } from "../harness/engine/judge/rerun.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import { folderWith, judgeFor, kata, lacksLanguage } from "./support/kata.ts";
import { only, outcomeOf } from "./support/written-case.ts";

/** Each source costs two compiles, so one holds every fault, and the input picks among them. */

const PROBLEMS = {
  "problems/pick.yaml": `
function: pick
params: { way: { type: int, range: 0..99 }, items: { type: list, items: { type: int, range: 0..9 }, length: 0..30 } }
returns: int
stdin: [way items.length, items]
reference: zero.js
examples: [{ input: { way: 0, items: [1] }, output: 0 }]`,
  "solutions/pick/zero.js": "const pick = () => 0;",
};

const FAULTS = [
  ["a.reserve(99); return items[items.size()];", /an index is out of range.* vector|container's last/],
  ["return vector<int>().back();", /back\(\) of an empty vector|empty container/],
  ["stack<int> s; s.pop(); return 0;", /pop(_back)?\(\) of an empty (stack|deque)/],
  ["return INT_MAX - 1 + items[1];", /signed overflow: .*2147483646.* does not fit in int/],
  ["return accumulate(items.begin(), items.end(), INT_MAX);", /signed overflow/],
  ["int *p = new int(1); delete p; return *p;", /already freed, on line 10/],
  ["int &first = items[0]; items.resize(999); return first;", /already freed/],
  ["return *items.end();", /past the end of its data/],
  ["int local[3] = {}; return local[items[2]];", /index 3 is out of range for int ?\[3\]/],
  ["return 1 << (30 + items[2]);", /32-bit number is shifted by 33/],
  ["pair<int, int> *none = items[0] ? nullptr : new pair<int, int>; return none->first;", /null pointer/],
  ["return 1 / (items[0] - 1);", /division by zero/],
];
const HARMLESS = [
  "new int[99]; free(new int); return 0;",
  "sort(&items[0], &items[items.size()]); return 0;",
  "a.reserve(5); a[2] = 0; return a[2];",
  "int none[items[0] - 1]; memcpy(none, a.data(), 0); return (items[0] << 31) + 0u + (1u << 31);",
  'string s = "a"; sort(items.begin(), items.end(), less_equal<int>()); return s[s.size()];',
  "return deep(400000);",
];
const FIRST_LINE = 5;
const SOURCE = `int deep(int n) { volatile char frame[64]; frame[n % 64] = 0; return n ? deep(n - 1) + frame[n % 64] : 0; }
int risk(int way, vector<int> &items) {
  vector<int> a;
  switch (way) {
${[...FAULTS.map(([code]) => code), ...HARMLESS].map((code, at) => `case ${at + 50}: { ${code} }`).join("\n")}
  }
  return way == 7 && items.size() > 2 ? items[items[1] + 3] : 0;
}
int pick(int way, vector<int> &items) { volatile int ignored = risk(way, items); return 0; }`;

const isMissing = await lacksLanguage("cpp");
const pick = await judgeFor("pick", PROBLEMS, { sanitize: true });
const ways = (...numbers) => only(pick, ...numbers.map((way) => [{ way, items: [1, 2, 3] }, 0]));

// MinGW has no AddressSanitizer. What it does find is tried by scripts/journeys.
describe.skipIf(isMissing || process.platform === "win32")("undefined behaviour in C++", () => {
  test.for([...FAULTS.entries()])("is a runtime error on its line: %j", async ([at, [, words]]) => {
    const result = await pick("mine.cpp", SOURCE, ways(0, 1, 50 + at, 2));
    expect(outcomeOf(result)).toMatch(/^runtime-error: undefined behaviour: /);
    expect(result.failure).toMatchObject({ message: expect.stringMatching(words), line: FIRST_LINE + at, printed: "" });
    expect(result.cases.map(({ verdict }) => verdict)).toEqual(["accepted", "accepted", "runtime-error"]);
  });

  test.for([...HARMLESS.entries()])("is not made of what LeetCode accepts: %j", async ([at]) => {
    expect(outcomeOf(await pick("mine.cpp", SOURCE, ways(50 + FAULTS.length + at, 0)))).toBe("accepted");
  });

  test("has the last word in a watch, over a plain failure that showed first", async () => {
    const folder = folderWith({ "mine.cpp": SOURCE });
    const cases = [ways(53).cases[0], only(pick, [{ way: 0, items: [] }, 1]).cases[0]];
    const session = {
      ...pick.session,
      suite: async () => cases,
      firstCases: async () => cases,
      writtenCases: async () => [],
    };
    const solution = await readSolution(session.problem, join(folder, "mine.cpp"));
    const heard = [];
    const result = await judgeAgain(session, solution, {
      signal: new AbortController().signal,
      onProgress() {},
      onFailure: ({ verdict }, isTentative) => heard.push([verdict, isTentative]),
    });
    // With both builds cached, either may come first.
    expect([[["wrong-answer", true]], []]).toContainEqual(heard.slice(0, -1));
    expect([heard.at(-1), result.verdict]).toEqual([["runtime-error", false], "runtime-error"]);
  });

  test("is shrunk", async () => {
    const { cases } = only(pick, [{ way: 7, items: [4, 9, 5, 5, 8, 1, 3] }, 0]);
    const { failure } = await pick("mine.cpp", SOURCE, { cases, shrinkMs: 60_000 });
    expect(failure.input).toEqual({ way: 7, items: [0, 0, 0] });
  });

  test("is found in a program, each of whose cases starts afresh", async () => {
    const source = `#include <cstdio>
int runs, items[3];
int main() {
  int way;
  scanf("%d", &way);
  printf("%d", runs++ + (way == 9 && items[way - 6] == 12345));
}`;
    const result = await pick("mine.cpp", source, ways(0, 1, 9));
    expect([result.cases.length, result.failure.line]).toEqual([3, 6]);
    expect(result.failure.message).toMatch(/index 3 is out of range/);
  });

  test("costs no marks unless the assignment asks, and --no-sanitize leaves it out", async () => {
    const assignment = "seed: private\nproblems: { pick: { points: 10 } }\n";
    const cwd = folderWith({
      "problems/pick.yaml": PROBLEMS["problems/pick.yaml"].replace("reference: zero.js", ""),
      "stored.yaml": assignment,
      "strict.yaml": `${assignment}sanitize: true\n`,
      "ada/pick.cpp":
        '#include <cstdio>\nint main() { volatile int sum = getchar(); sum = sum + 2147483647; puts("0"); }',
    });
    const status = async (...argv) => (await kata(argv, { cwd })).stdout.match(/accepted|runtime.error/)?.[0];
    const grade = (file) => status("grade", file, "ada", "--isolation", pick.session.settings.isolation.level);
    expect(await grade("stored.yaml")).toBe("accepted");
    expect(await grade("strict.yaml")).toMatch(/runtime/);
    expect(await status("run", "pick", "ada/pick.cpp", "--no-sanitize")).toBe("accepted");
  });
});
