import { describe, expect, test } from "vitest";
import { stubOf } from "../../harness/engine/judge/attempts.ts";
import { parseSpec } from "../../harness/problem/spec/parse-spec.ts";
import { driverPart, encodeInput } from "../../harness/problem/types/payload.ts";
import { languageOf } from "../../harness/runtime/languages/registry.ts";
import { pictureLines } from "../../harness/views/terminal/picture.ts";
import { judgeFor, lacksLanguage } from "../support/kata.ts";
import { sampleOf } from "../support/sample.ts";
import { outcomeOf } from "../support/written-case.ts";
import { COMPOUNDS, SOLUTIONS } from "./fixtures.ts";

const judges = new Map();
function judgeOf(id) {
  if (!judges.has(id)) judges.set(id, judgeFor(id, id === "desk" ? { "problems/desk.yaml": COMPOUNDS } : {}));
  return judges.get(id);
}

const withStubs = sampleOf(Object.keys(SOLUTIONS), 2, "compound stubs");

for (const [extension, sources] of Object.entries(SOLUTIONS)) {
  const language = languageOf(`mine.${extension}`);
  describe.skipIf(await lacksLanguage(language.id))(language.title, () => {
    test.for(Object.keys(sources))("a right solution of %s is accepted", async (id) => {
      const judge = await judgeOf(id);
      const cases = (await judge.session.firstCases()).filter(
        ({ payload }, index) => payload.length < 2000 && index % 8 === 0,
      );
      expect(outcomeOf(await judge(`mine.${extension}`, sources[id], { cases }))).toBe("accepted");
    });

    if (!withStubs.includes(extension)) return;
    test("the stub for records, tuples and maps compiles and is called", async () => {
      const judge = await judgeOf("desk");
      const { failure } = await judge(`mine.${extension}`, stubOf(judge.session.problem.task, language));
      expect(failure.message).toContain("not written yet");
    });
  });
}

test.for([
  ["clone-graph", "const cloneGraph = (node) => node;", /the original nodes, not a copy/, { adjList: [[]] }],
  [
    "clone-graph",
    "const cloneGraph = (node) => node && new Node(node.val, node.neighbors);",
    /still leads to the original node/,
    { adjList: [[2], [1]] },
  ],
  [
    "copy-list-with-random-pointer",
    `function copyRandomList(head, seen = new Map([[null, null]])) {
      if (seen.has(head)) return seen.get(head);
      const copy = new Node(head.val);
      seen.set(head, copy);
      [copy.next, copy.random, head.random] = [copyRandomList(head.next, seen), copyRandomList(head.random, seen), null];
      return copy;
    }`,
    /changed the nodes of head/,
    { head: [[0, 0]] },
  ],
  [
    "lowest-common-ancestor-of-a-binary-search-tree",
    "const lowestCommonAncestor = (root) => new TreeNode(root.val);",
    /a new node with the value \d, not one of the nodes of root/,
    { root: [1, 0], p: 1, q: 0 },
  ],
  [
    "intersection-of-two-linked-lists",
    "function getIntersectionNode(a, b) { for (; a; a = a.next) for (let c = b; c; c = c.next) if (a.val === c.val) return a; return null; }",
    /expected no node, got the node at index 0 of listA/,
    { listA: [1], listB: [1], skipA: 1, skipB: 1, intersectVal: 0 },
  ],
  [
    "linked-list-cycle",
    "const hasCycle = (head) => head !== null && head.next === head;",
    /expected true/,
    { head: [0, 0], pos: 0 },
  ],
  [
    "serialize-and-deserialize-binary-tree",
    'class Codec { static kept; serialize(root) { Codec.kept = root; return ""; } deserialize() { return Codec.kept; } }',
    /keeps the data in a field or a global, not in the string/,
    { root: [] },
  ],
  [
    "encode-and-decode-strings",
    "const encode = (strs) => strs, decode = (strs) => strs;",
    /encode must return a string/,
    { strs: [""] },
  ],
  [
    "first-bad-version",
    "function firstBadVersion() { let version = 1; while (!isBadVersion(version)) version++; return version; }",
    /called isBadVersion more than the 1,000 times allowed/,
    { n: 1001, bad: 1001 },
  ],
  [
    "string-compression",
    "const compress = (chars) => chars.length === 3 ? 2 : chars.length;",
    /chars after the call|the returned value/,
    undefined,
  ],
])("%s: a wrong answer says why, on the smallest input: %s", async ([id, source, why, input]) => {
  const { verdict, failure } = await (await judgeOf(id))("mine.js", source, { shrinkMs: 60_000 });
  expect([verdict, failure.message]).toEqual(["wrong-answer", expect.stringMatching(why)]);
  expect(input ? failure.input : failure.input.chars.length).toEqual(input ?? 2);
});

test("hidden params never reach the solution's process", async () => {
  const { task } = (await judgeOf("first-bad-version")).session.problem;
  expect(driverPart(task, encodeInput(task, { n: 90, bad: 77 }))).toBe("[90]");
});

test("a failure draws the tree, with the nodes that matter named", async () => {
  const judge = await judgeOf("lowest-common-ancestor-of-a-binary-search-tree");
  const { failure } = await judge("mine.js", "const lowestCommonAncestor = (root) => root;", { shrinkMs: 0 });
  expect(pictureLines(failure.pictures).join("\n")).toMatch(
    /8 \(returned\)[\s\S]*3 \(expected\)[\s\S]*1 \(p\) +5 \(q\)/,
  );
});

test.for([
  [
    "params: { p: { type: node, of: root }, root: binary-tree }\nreturns: int",
    "`of: root` must name a list, tree or graph that is declared before it",
  ],
  ["params: { head: { type: linked-list, cycle: at } }\nreturns: int", "`cycle: at` must name an integer param"],
  ["params: { head: { type: linked-list, copy: true } }\nreturns: int", "`copy` applies only to a result"],
  ["params: { n: { type: int, unchanged: true } }\nreturns: int", "`unchanged` is for lists, trees and graphs"],
  ["params: { n: { type: int, hidden: true } }\nreturns: int\nstdin: [n]", "a program cannot solve"],
  ["params: { r: record }\nreturns: int", "a record needs its fields by name"],
  ["params: { n: int }\nreturns: int\nresultLength: returned", "`resultLength` cuts a changed list"],
])("a spec that cannot work is refused: %j", ([keys, message]) => {
  expect(() => parseSpec("p", "p.yaml", `function: f\n${keys}`)).toThrow(message);
});
