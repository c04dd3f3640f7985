import { describe, expect, test } from "vitest";
import { runTool } from "../harness/runtime/process/tools.ts";
import { judgeFor, lacksLanguage } from "./support/kata.ts";
import { only, outcomeOf } from "./support/written-case.ts";

const sorted = await judgeFor("sorted", {
  "problems/sorted.yaml": `
function: ascending
params: { items: { type: list, items: int } }
returns: { type: list, items: int }
stdin: [items]`,
});
const cases = only(sorted, [{ items: [10, 0, 9, -4, 9] }, [-4, 0, 9, 9, 10]], [{ items: [2, 1] }, [1, 2]]);
const outcome = async (name, source) => outcomeOf(await sorted(name, source, cases));

describe("JavaScript", () => {
  test.for([
    "const ascending = (items) => _.sortBy(items);",
    "const ascending = (items) => _(items).sortBy().value();",
    'import sortBy from "lodash/sortBy"; import lodash from "lodash"; export const ascending = (items) => lodash.clone(sortBy(items));',
    'console.log(_.sortBy(require("fs").readFileSync(0, "utf8").split(" ").map(Number)).join(" "));',
    "const _ = { order: (a, b) => a - b }; const ascending = (items) => items.sort(_.order);",
  ])("has lodash: %s", async (source) => {
    expect(await outcome("mine.js", source)).toBe("accepted");
  });

  test.for([
    ["new MinPriorityQueue({ priority: (pair) => pair[0] })", "[item]", "queue.dequeue().element[0]"],
    ["new MaxPriorityQueue()", "String(item), -item", "0 - queue.dequeue().priority"],
    ["new MinPriorityQueue()", "item", "queue.front().element + 0 * queue.dequeue().priority"],
    ["new PriorityQueue({ compare: (a, b) => a - b })", "item", "queue.dequeue()"],
    ["new MaxPriorityQueue({ compare: (a, b) => a - b })", "item", "queue.dequeue()"],
    ["new MinPriorityQueue()", "item", "queue.dequeue()"],
    ["MaxPriorityQueue.fromArray([])", "-item", "0 - queue.pop()"],
    ["new MinPriorityQueue((one) => one.element)", "{ element: item }", "queue.dequeue().element"],
    ["new PriorityQueue((a, b) => a.priority - b.priority)", "{ priority: item }", "queue.dequeue().priority"],
  ])("has the priority queues of versions 5 and 6: %s, enqueue(%s), %s", async ([made, given, taken]) => {
    const source = `function ascending(items) {
      const queue = ${made};
      for (const item of items) queue.enqueue(${given});
      return items.map(() => ${taken});
    }`;
    expect(await outcome("mine.js", source)).toBe("accepted");
  });
});

describe.skipIf(await lacksLanguage("python"))("Python", () => {
  test.for(['list(array("i", sorted(items)))', 'array.array("q", sorted(items)).tolist()'])(
    "has `array` with no import: %s",
    async (result) => {
      expect(await outcome("mine.py", `def ascending(items):\n    return ${result}`)).toBe("accepted");
    },
  );

  test("a variable `array` that was never set is still an error", async () => {
    expect(await outcome("mine.py", "def ascending(items):\n    return sorted(array)")).toMatch(/NameError.*'array'/);
  });

  test.for(["", "from sortedcontainers import SortedList\n"])("says how to install SortedList: %j", async (head) => {
    const said = await outcome("mine.py", `${head}def ascending(items):\n    return list(SortedList(items))`);
    const python = /To install it: (.*) -m pip install sortedcontainers/.exec(said)?.[1];
    if (python === undefined) expect(said).toBe("accepted");
    else expect((await runTool([python, "-s", "-c", "import sortedcontainers"])).stderr).toMatch(/No module named/);
  });
});

test.skipIf(await lacksLanguage("java"))("Java's time leaves out waiting", async () => {
  const source =
    "class Solution { int[] ascending(int[] items) throws Exception { Thread.sleep(900); return new int[] {1}; } }";
  const result = await sorted("Mine.java", source, only(sorted, [{ items: [1] }, [1]]));
  expect(result.verdict).toBe("accepted");
  expect(result.cases[0].cpuMs).toBeLessThan(600);
});
