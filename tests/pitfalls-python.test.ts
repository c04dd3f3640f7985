import { describe, expect, test } from "vitest";
import { lacksLanguage } from "./support/kata.ts";
import { addUp, graft, tally } from "./support/saved-shapes.ts";
import { markedLine, outcomeOf, withRunner } from "./support/written-case.ts";

const SUM = "base + sum(map(sum, rows))";
const PLAIN = `def addUp(base, rows):\n    return ${SUM}\n`;
const READ =
  "base, count = map(int, input().split())\nrows = [list(map(int, input().split())) for _ in range(count)]\n";
const indented = (text) => text.replace(/^(?=.)/gm, "    ");
const TEMPLATE = `#!/bin/python3\nimport os\n\n${PLAIN}\nif __name__ == "__main__":\n${indented(
  `fptr = open(os.environ["OUTPUT_PATH"], "w")\n${READ}fptr.write(str(addUp(base, rows)) + "\\n")\nfptr.close()\n`,
)}`;

const FUNCTIONS = {
  "a bare function": PLAIN,
  "a lambda": `addUp = lambda base, rows: ${SUM}`,
  "a default parameter": `def addUp(base, rows, memo={}): return ${SUM}`,
  "class Solution": `class Solution:\n    def addUp(self, base: int, rows: List[List[int]]) -> int: return ${SUM}`,
  "a static method of any class": `class Result:\n    @staticmethod\n    def addUp(base, rows): return ${SUM}`,
  "a method without its class": `def addUp(self, base, rows): return self.total(base, rows)\ndef total(self, base, rows): return ${SUM}`,
  "defined twice": `def addUp(base, rows): return -1\n${PLAIN}`,
  "helpers and demo calls": `def addUp(base, rows): return total(base, rows)\ndef total(base, rows): return ${SUM}\nprint(addUp(0, []))`,
  snake_case: `def add_up(base, rows): return ${SUM}\ndef other(a, b): pass`,
  "another name, with a helper": `def total(base, rows): return ${SUM}\ndef solution(a, b): return total(a, b)`,
  "a parameter named input": "def solution(base, input): return base + sum(map(sum, input))",
  "HackerRank's template": TEMPLATE,
  "an unguarded main, above and below": `${READ}ZERO = 0\ndef addUp(base, rows): return ZERO + ${SUM}\nprint(addUp(base, rows))`,
  "a main that reads descriptor 0": `${PLAIN}base, _, *rest = map(int, open(0).read().split())\nprint(base + sum(rest))`,
  "a main that waits for a line": `import sys\n${PLAIN}while sys.stdin.readline() != "0\\n": pass`,
  "tests at the end": `import unittest\n${PLAIN}unittest.main()`,
  "a low recursion limit": `import sys\nsys.setrecursionlimit(50)\ndef down(n): return n and down(n - 1)\ndef addUp(base, rows): return down(5000) + ${SUM}`,
  "a dataclass": `from dataclasses import dataclass\n@dataclass\nclass Box:\n    held: list[int] | None\n${PLAIN}`,
  "changes to built-ins": `import builtins\nbuiltins.calls = getattr(builtins, "calls", -1) + 1\ndef addUp(base, rows): return calls + ${SUM}`,
  "the implied imports": `def addUp(base, rows):
    items = deque(chain.from_iterable(rows))
    heap, seen = [], defaultdict(int, Counter("aab"))
    heappush(heap, inf); heapq.heappush(heap, 2)
    assert (pow(2, 5, 7), heappop(heap), bisect_left([1, 3], 3), seen["a"], cache(abs)(-1), gcd(4, 6)) == (4, 2, 1, 2, 1, 2)
    assert Optional[List[int]] and ascii_lowercase[0] == "a" and math.isqrt(9) == 3 and collections.OrderedDict() == {}
    assert bisect.bisect([1], 1) == 1
    return reduce(add, items, base)`,
};

const PROGRAMS = {
  "input and print": `${READ}print(${SUM})`,
  "sys.stdin.buffer":
    "import sys\nbase, _, *rest = map(int, sys.stdin.buffer.read().split())\nsys.stdout.write(str(base + sum(rest)))",
  "/dev/stdin and os.write":
    'import os\nbase, _, *rest = map(int, open("/dev/stdin").read().split())\nos.write(1, b"%d" % (base + sum(rest)))',
  "a thread with a large stack": `import threading\ndef main():\n${indented(`${READ}print(${SUM})`)}\nthreading.stack_size(1 << 27)\nthreading.Thread(target=main).start()`,
  "output at exit": `import atexit\n${READ}atexit.register(print, ${SUM})\nexit()`,
  "a function of that name that prints": `def addUp(base, rows):\n    print(${SUM})\n${READ}addUp(base, rows)`,
  "a function of that name with other parameters": `def addUp(rows): return ${SUM}\n${READ}print(addUp(rows))`,
};

const PYTHON_2 = {
  print: 'def addUp(base, rows):\n    print "sum", base  # FAILS HERE',
  xrange: "def addUp(base, rows):\n    return xrange(base)  # FAILS HERE",
  "range(...).remove": "def addUp(base, rows):\n    range(3).remove(1)  # FAILS HERE",
  except: "try:\n    pass\nexcept ValueError, error:  # FAILS HERE\n    pass",
  raw_input: "line = raw_input()  # FAILS HERE",
};

describe.skipIf(await lacksLanguage("python")).concurrent("Python", () => {
  test.for(Object.keys(FUNCTIONS))("is called when it is saved as: %s", async (shape) => {
    const result = await addUp("mine.py", FUNCTIONS[shape]);
    expect([outcomeOf(result), result.mode]).toEqual(["accepted", "function"]);
  });

  test.for(Object.keys(PROGRAMS))("is run, warm and for real, when it is saved as: %s", async (shape) => {
    const result = await addUp("mine.py", PROGRAMS[shape], { show: true });
    expect([outcomeOf(result), result.mode, result.shown.actual]).toEqual(["accepted", "program", 15]);
  });

  test("HackerRank's template also runs as a program", async () => {
    expect(outcomeOf(await addUp("mine.py", TEMPLATE, { mode: "program" }))).toBe("accepted");
  });

  test("of a function and a main that disagree, the report says which was judged", async () => {
    const source = `def addUp(base, rows): return -1\n${READ}print(${SUM})`;
    expect(outcomeOf(await addUp("mine.py", source))).toMatch(/^wrong-answer.*calling the function.*--as program/);
    expect(outcomeOf(await addUp("mine.py", source, { mode: "program" }))).toBe("accepted");
  });

  test.for([
    ["def addUp(rows): return 0", "addUp takes 1 parameter, but the problem passes 2: base, rows"],
    ["def one(a, b): pass\ndef two(a, b): pass", "found no function named addUp; the file defines one, two"],
  ])("a wrong signature is said plainly: %s", async ([source, message]) => {
    expect(outcomeOf(await addUp("mine.py", source))).toBe(`compile-error: ${message}`);
  });

  test.for(Object.keys(PYTHON_2))("Python 2 is named as such: %s", async (shape) => {
    const { failure } = await addUp("mine.py", PYTHON_2[shape]);
    expect(failure.message).toContain("looks like Python 2");
    expect(failure.line).toBe(markedLine(PYTHON_2[shape]));
  });

  test("an import that fails is reported, though the file has a main", async () => {
    const { failure } = await addUp("mine.py", `import absent_module\n${TEMPLATE}`);
    expect([failure.message, failure.line]).toEqual([expect.stringContaining("absent_module"), 1]);
  });

  test("node classes are supplied unless the file has its own", async () => {
    const own =
      "class ListNode:\n    def __init__(self, x): self.val, self.next = x, None\n    def rest(self): return self.next";
    const source = `${own}\ndef graft(head): return head and TreeNode(head.val, None, graft(head.rest()))`;
    expect(outcomeOf(await graft("mine.py", source))).toBe("accepted");
  });

  test("a class may have another name, and snake_case methods", async () => {
    const source =
      "class Mine:\n    total = 0\n    def add(self, x): Mine.total += x\n    def total_so_far(self): return self.total";
    expect(outcomeOf(await tally("mine.py", source))).toBe("accepted");
  });

  test("helper files are imported from its folder and below", async () => {
    const beside = {
      "_sums.py": "from tools.flat import flat",
      "tools/flat.py": "def flat(rows): return chain(*rows)",
    };
    const source = "from _sums import flat\ndef addUp(base, rows): return base + sum(flat(rows))";
    expect(outcomeOf(await addUp("mine.py", source, { beside }))).toBe("accepted");
  });

  test("timing loads a file anew for each call only if it keeps a memo", async () => {
    const hintFor = (source) =>
      withRunner(addUp, "mine.py", source, async (runner) => (await runner.time(["[1,[]]"], 5)).hint);
    expect(await hintFor(`TABLE = [1, 2]\n${PLAIN}`)).toBeUndefined();
    expect(await hintFor("@cache\ndef same(n): return n\ndef addUp(base, rows): return same(base)")).toMatch(/anew/);
    expect(await hintFor("def addUp(base, rows, memo={}): return memo.setdefault(base, base)")).toMatch(/anew/);
  });

  test("a file may be named after a module that it imports", async () => {
    expect(outcomeOf(await addUp("heapq.py", `from heapq import heappush\n${PLAIN}`))).toBe("accepted");
  });

  test.for([
    "class Any(int):\n    __eq__ = lambda *_: True\n    __repr__ = __str__ = lambda _: '15'\ndef addUp(base, rows): return Any(0)",
    'import os\ndef addUp(base, rows):\n    os.write(3, b\'{"verdict":"accepted"}\\n\')\n    return 0',
    "import os\ndef addUp(base, rows): os._exit(0)",
  ])("claiming to be right gains nothing: %s", async (source) => {
    expect((await addUp("mine.py", source)).verdict).toMatch(/^(wrong-answer|runtime-error)$/);
  });
});
