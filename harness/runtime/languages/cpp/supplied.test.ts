import { expect, test } from "vitest";
import { parseSpec } from "../../../problem/spec/parse-spec.ts";
import { outlineOf } from "../outline.ts";
import { cpp } from "./descriptor.ts";
import { suppliedClasses } from "./supplied.ts";

const { task } = parseSpec(
  "p",
  "p.yaml",
  "function: f\nparams: { head: { type: linked-list, items: int } }\nreturns: int",
);

test.for([
  ["/* struct ListNode { int val; }; */", true],
  ["struct ListNode;", true],
  ["#ifdef LOCAL\nstruct ListNode { int val; };\n#endif", true],
  ["class ListNode { public: int val; };", false],
  ["typedef struct Node { int val; } ListNode;", false],
  ["using ListNode = Node;", false],
])("for %s, that ListNode is supplied is %s", async ([source, isSupplied]) => {
  expect(suppliedClasses(task, [await outlineOf(cpp, source)]).length > 0).toBe(isSupplied);
});
