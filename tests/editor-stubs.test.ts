import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isUntouched, stubOf } from "../harness/engine/judge/attempts.ts";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { languageOf } from "../harness/runtime/languages/registry.ts";
import { COMPOUNDS } from "./shapes/fixtures.ts";
import { folderWith, judgeFor, lacksLanguage, lacksProgram } from "./support/kata.ts";
import { problemFrom } from "./support/problem-from-text.ts";

const SPECS = {
  list: `function: prepend
params: { head: linked-list, n: int }
returns: linked-list
callbacks: { isBad: { params: { version: int }, returns: bool, answer: version > 5, budget: 9 } }
examples: [{ input: { head: [1], n: 7 }, output: [7, 1] }]`,
  words: "function: f\nparams: { head: { type: linked-list, items: string } }\nreturns: int",
  graph: "function: f\nparams: { node: graph, root: binary-tree }\nreturns: graph",
  class: "class: Tally\nmethods: { add: { params: { root: n-ary-tree }, returns: int } }\ncalls: 1..9",
  compounds: COMPOUNDS,
};
const taskOf = (name) => problemFrom(SPECS[name]).task;
const stub = (name, extension) => stubOf(taskOf(name), languageOf(`mine.${extension}`));

/** Two of each stub, side by side. */
const stubFiles = (extension) =>
  Object.fromEntries(
    Object.keys(SPECS).flatMap((name) =>
      [1, 2].map((copy) => [`${name}_${extension}${copy}.${extension}`, stub(name, extension)]),
    ),
  );

const solved = (extension, body) => stub("list", extension).replace(/(throw|raise) .*not written yet.*/, body);
const SCRIPT_BODY = "return isBad(n) ? new ListNode(n, head) : head;";
const PYTHON_BODY = `kept: List[Optional[ListNode]] = [head]
    return ListNode(n, kept[0]) if isBad(n) else head`;

test("tsc finds nothing in the stubs, and finds a misspelt field", () => {
  const files = { ...stubFiles("ts"), ...stubFiles("js") };
  for (const extension of ["ts", "js"]) {
    files[`right_${extension}.${extension}`] = solved(extension, SCRIPT_BODY);
    files[`wrong_${extension}.${extension}`] = solved(extension, "return new ListNode(n).nxt;");
  }
  const flags = "--ignoreConfig --noEmit --strict --allowJs --checkJs --moduleDetection legacy".split(" ");
  const argv = [join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc"), ...flags, ...Object.keys(files)];
  const { stdout } = spawnSync(process.execPath, argv, { cwd: folderWith(files), encoding: "utf8" });
  expect(stdout.match(/^\w+(?=\..*error)/gm), stdout).toEqual(["wrong_js", "wrong_ts"]);
});

test.skipIf(lacksProgram("pyright"))("Pyright finds nothing in the stubs, and finds a misspelt field", () => {
  const files = { "right.py": solved("py", PYTHON_BODY), "wrong.py": solved("py", "return ListNode(n).nxt") };
  const { stdout } = spawnSync("pyright", ["."], {
    cwd: folderWith({ ...stubFiles("py"), ...files }),
    encoding: "utf8",
  });
  expect(stdout.match(/\w+(?=\.py:\d)/g), stdout).toEqual(["wrong"]);
});

const judge = await judgeFor("prepend", { "problems/prepend.yaml": SPECS.list });
const PASTED_SCRIPT = `var prepend = function (head, n) { made = new ListNode(n, head); return made; };`;
const OWN_NODE = "function ListNode(val, next) { this.val = val; this.next = next ?? null; }";
const PASTED_PYTHON = `class Solution:
    def prepend(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        return ListNode(n, head)
`;
const overFunction = (extension, pasted) =>
  stub("list", extension).replace(/^(function|def) prepend[\s\S]*not written yet.*(\n\})?/m, pasted);

describe.for([
  ["js", "filled in", solved("js", SCRIPT_BODY)],
  ["js", "with LeetCode's form over its function", overFunction("js", PASTED_SCRIPT)],
  ["js", "with LeetCode's form under it", stub("list", "js") + PASTED_SCRIPT],
  ["js", "with a node of the solution's own", overFunction("js", `${OWN_NODE}\n${PASTED_SCRIPT}`)],
  ["js", "with a function of another name", overFunction("js", PASTED_SCRIPT.replace("prepend", "pushFront"))],
  ["js", "with a CommonJS export", overFunction("js", "module.exports = (head, n) => new ListNode(n, head);")],
  ["js", "with a named export", overFunction("js", "exports.prepend = (head, n) => new ListNode(n, head);")],
  [
    "js",
    "with the callback as a param",
    overFunction("js", `var solution = (isBad) => (head, n) => { ${SCRIPT_BODY} };`),
  ],
  ["py", "filled in", solved("py", PYTHON_BODY)],
  ["py", "with LeetCode's form over its function", overFunction("py", PASTED_PYTHON)],
])("the %s stub %s", async ([extension, , source]) => {
  test.skipIf(await lacksLanguage(languageOf(`mine.${extension}`).id))("is accepted, and counts as work", async () => {
    const { verdict, failure } = await judge(`mine.${extension}`, source);
    expect([verdict, failure?.message]).toEqual(["accepted", undefined]);
    expect(isUntouched(taskOf("list"), { language: languageOf(`mine.${extension}`), source: { text: source } })).toBe(
      false,
    );
  });
});

const RELEASED_STUBS = {
  js: `// Supplied: new ListNode(val, next), with fields of those names.

/**
 * @param {ListNode | null} head
 * @returns {number}
 */
function f(head) {
  throw new Error("not written yet");
}
`,
  py: `from __future__ import annotations


class ListNode:
    def __init__(self, val: str = None, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


def f(head: ListNode | None) -> int:
    raise NotImplementedError("not written yet")
`,
};

test.each(Object.entries(RELEASED_STUBS))("a %s stub of the first release is still untouched", (extension, text) => {
  expect(isUntouched(taskOf("words"), { language: languageOf(`mine.${extension}`), source: { text } })).toBe(true);
});
