import { describe, expect, test } from "vitest";
import { renderDetail } from "../harness/views/terminal/failure.ts";
import { NO_PAINT } from "../harness/views/terminal/paint.ts";
import { judgeFor, lacksLanguage, lacksProgram, until } from "./support/kata.ts";
import { lacksProc, processesMentioning, uniqueSleep } from "./support/processes.ts";
import { sampleOf } from "./support/sample.ts";
import { only, outcomeOf } from "./support/written-case.ts";

/** Inputs that judges have been known to get wrong. Fresh state and deep recursion are in the conformance suite. */

const listOfInts = "{ type: list, items: int }";
const FILES = {
  "problems/pair.yaml": "title: Pair\n",
  "cases/pair/crlf.in": "2\n",
  "cases/pair/crlf.out": "2\r\n",
  "cases/pair/no-line-end.in": " 2\n",
  "cases/pair/no-line-end.out": "2",
  "cases/pair/two.in": "1 2\n",
  "cases/pair/two.out": "1 2\n",
  "problems/whole.yaml": "function: solve\nparams: { n: int }\nreturns: int\n",
  "problems/wide.yaml": "function: solve\nparams: { n: int }\nreturns: long\n",
  "problems/big.yaml": "function: solve\nparams: { n: int }\nreturns: bigint\n",
  "problems/real.yaml": "function: solve\nparams: { n: int }\nreturns: float\ncompare: { tolerance: 1e-6 }\n",
  "problems/items.yaml": `function: solve\nparams: { items: ${listOfInts} }\nreturns: ${listOfInts}\n`,
  "problems/first.yaml": `function: solve
params: { items: { type: list, length: 1..4, items: { type: int, range: 0..3 } } }
returns: int
reference: first.js
`,
  "problems/first.ts":
    "export const check = ({ items }, actual) => actual === items[0] || ['the first of', items, 'is not', actual].join(' ');",
  "solutions/first/first.js": "function solve(items) { return items.splice(0)[0]; }",
};
const [pair, whole, wide, big, real, items, first] = await Promise.all(
  ["pair", "whole", "wide", "big", "real", "items", "first"].map((id) => judgeFor(id, FILES)),
);
const hurried = await judgeFor("whole", FILES, { timeLimitMs: 300 });
const unconfined = await judgeFor("whole", FILES, { timeLimitMs: 700, isolation: "process" });
const queens = await judgeFor("queens-attack");

const NAPS = { javascript: uniqueSleep(), python: uniqueSleep(), java: uniqueSleep() };
const EXACT = 1333335333334000000n;

/** One `solve` per problem, told by `n` what to do, so that each costs one compile. */
const SOURCES = {
  javascript: {
    name: "mine.js",
    pair: 'process.stdout.write(require("fs").readFileSync(0, "utf8").trim() + " \\n");',
    raw: "process.stdout.write(Buffer.from([0xff]));",
    whole: `function solve(n) {
      if (n === 1) { console.error("a warning"); console.log("debug", n); }
      if (n === 2) { process.stdout.write('{"value":2}'); return 9; }
      if (n === 3) { require("child_process").spawn("sleep", ["${NAPS.javascript}"]); for (;;) {} }
      while (n === 4) console.log("again and again");
      return n;
    }`,
    real: "const solve = (n) => [NaN, 0, Infinity][n];",
    big: `const solve = (n) => ${EXACT}n + BigInt(n);`,
    wide: "const solve = (n) => 2n ** 53n + 1n;",
    items:
      "const solve = (items) => items.map((_, at) => items.reduce((all, item, other) => (other === at ? all : all * item), 1));",
    first:
      "function solve(items) { const [head] = items; items.sort(); items.length = 0; return head === 3 ? 0 : head; }",
  },
  python: {
    name: "mine.py",
    pair: 'print(*input().split(), "")',
    raw: 'import sys\ninput()\nsys.stdout.buffer.write(b"\\xff")',
    whole: `import subprocess
def solve(n):
    if n == 1: print("a warning", file=sys.stderr); print("debug", n)
    if n == 2: print('{"value":2}', end=""); return 9
    if n == 3: subprocess.Popen(["sleep", "${NAPS.python}"])
    while n == 3: pass
    while n == 4: print("again and again")
    return n`,
    real: "def solve(n): return [nan, 0, inf][n]",
    big: `def solve(n): return ${EXACT} + n`,
    wide: "def solve(n): return 2 ** 53 + 1",
    items: "def solve(items): return [prod(items[:at] + items[at + 1:], start=1.0) for at in range(len(items))]",
    first: "def solve(items):\n    head = items[0]\n    items.sort()\n    items.clear()\n    return head % 3",
  },
  java: {
    name: "Mine.java",
    pair: 'void main() { System.out.println(new Scanner(System.in).nextLine().trim() + " "); }',
    raw: "void main() { System.out.write(0xff); System.out.flush(); }",
    whole: `int solve(int n) throws IOException {
      if (n == 1) { System.err.println("a warning"); System.out.println("debug " + n); }
      if (n == 2) { System.out.print("{\\"value\\":2}"); return 9; }
      if (n == 3) new ProcessBuilder("sleep", "${NAPS.java}").start();
      while (n == 3) {}
      while (n == 4) System.out.println("again and again");
      return n;
    }`,
    real: "double solve(int n) { return new double[] {Double.NaN, 0, 1.0 / 0}[n]; }",
    big: `long solve(int n) { return ${EXACT}L + n; }`,
    wide: "long solve(int n) { return (1L << 53) + 1; }",
    items: `double[] solve(int[] items) {
      double[] products = new double[items.length];
      Arrays.setAll(products, at -> IntStream.range(0, items.length).mapToDouble(other -> other == at ? 1 : items[other]).reduce(1, (a, b) -> a * b));
      return products;
    }`,
    first:
      "int solve(List<Integer> items) { int head = items.get(0); items.sort(null); items.clear(); return head % 3; }",
  },
};

for (const [id, sources] of Object.entries(SOURCES)) {
  const { name } = sources;
  const ask = (judge, source, n, expected, options) =>
    judge(name, source, { ...only(judge, [{ n }, expected]), ...options });

  describe.skipIf(await lacksLanguage(id)).concurrent(id, () => {
    test("line ends in the expected file and spaces in the output do not matter", async () => {
      const result = await pair(name, sources.pair);
      expect([outcomeOf(result), result.cases.length]).toEqual(["accepted", 3]);
    });

    test("a byte that is not text is a wrong answer, shown escaped", async () => {
      const result = await pair(name, sources.raw);
      expect(result.verdict).toBe("wrong-answer");
      expect(renderDetail(result, result.failure, NO_PAINT)).toMatch(/\\xff/i);
    });

    test("prints do not spoil a right answer", async () => {
      const result = await ask(whole, sources.whole, 1, 1, { show: true });
      expect(outcomeOf(result)).toBe("accepted");
      expect(result.shown.printed.split("\n").sort()).toEqual(["", "a warning", "debug 1"]);
    });

    test("a print that looks like a result does not mend a wrong answer", async () => {
      const { verdict, failure } = await ask(whole, sources.whole, 2, 2);
      expect([verdict, failure.actual, failure.printed]).toEqual(["wrong-answer", 9, '{"value":2}']);
    });

    // A sandbox's processes end with its namespace. Without one, the judge has to find them.
    test.skipIf(lacksProgram("sleep") || lacksProc)("a time limit leaves no process behind", async () => {
      const sleeps = () => processesMentioning(`sleep ${NAPS[id]}`).length;
      const judging = ask(unconfined, sources.whole, 3, 3);
      await until(() => sleeps() > 0, "the sleep to start");
      expect(outcomeOf(await judging)).toMatch(/^time-limit/);
      await until(() => sleeps() === 0, "the sleep to be ended");
    });

    test("an endless print loop meets the output limit, and only its start is kept", async () => {
      const { verdict, failure } = await ask(hurried, sources.whole, 4, 4);
      expect(verdict).toBe("output-limit");
      expect(failure.printed).toMatch(/^again and again\n/);
      expect(failure.printed.length).toBeLessThan(10_000);
    });

    test("NaN passes for no number, and only infinity for infinity", async () => {
      const cases = only(real, [{ n: 0 }, 1.5], [{ n: 1 }, Infinity], [{ n: 2 }, Infinity]);
      const result = await real(name, sources.real, { ...cases, all: true });
      expect(result.cases.map(({ verdict }) => verdict)).toEqual(["wrong-answer", "wrong-answer", "accepted"]);
    });

    test("big integers stay exact", async () => {
      const { cases, failure } = await big(name, sources.big, only(big, [{ n: 0 }, EXACT], [{ n: 128 }, EXACT]));
      expect(cases.map(({ verdict }) => verdict)).toEqual(["accepted", "wrong-answer"]);
      expect(failure.actual).toBe(1333335333334000128n);
      expect(String((await ask(wide, sources.wide, 0, 1)).failure.actual)).toBe("9007199254740993");
    });

    test("negative zero is zero", async () => {
      const cases = only(items, [{ items: [-1, 1, 0, -3, 3] }, [0, 0, 9, 0, 0]]);
      expect(outcomeOf(await items(name, sources.items, cases))).toBe("accepted");
    });

    test("the checker and the report see an argument as it was before the solution emptied it", async () => {
      const { cases, failure } = await first(name, sources.first);
      expect(cases[0].verdict).toBe("accepted");
      expect(failure).toMatchObject({ input: { items: [3] }, expected: 3, message: "the first of 3 is not 0" });
    });

    test("a BOM, CRLF and an odd name change nothing", async () => {
      const odd = name.replace(/^\w+/, "Queen's Attack II");
      const cases = only(whole, [{ n: 7 }, 7]);
      const result = await whole(odd, `\ufeff${sources.whole.replaceAll("\n", "\r\n")}`, cases);
      expect([outcomeOf(result), result.solution]).toEqual(["accepted", odd]);
    });
  });
}

test("long lists that differ at one index are shown round that index", async () => {
  const long = Array.from({ length: 100_000 }, (_, index) => index);
  const result = await items(
    "mine.js",
    "const solve = (items) => items.with(61234, -1);",
    only(items, [{ items: long }, long]),
  );
  expect(result.failure.message).toContain("index 61234");
  expect(result.failure.diff.length).toBeLessThan(8);
  expect(result.failure.diff.join("\n")).toMatch(/61233[\s\S]*- \[61234\] 61234\n\+ \[61234\] -1[\s\S]*61235/);
});

/** A ray walk in each language, with a place for each bug: which obstacles block, and how a square is looked up. */
const WALKS = {
  javascript: (blocks) => `function queensAttack(n, k, r, c, obstacles) {
    const has = (y, x) => obstacles.some((o) => o[0] === y && o[1] === x);
    let count = 0;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1])
      for (let y = r + dy, x = c + dx; (dy || dx) && Math.min(y, x) >= 1 && Math.max(y, x) <= n && !(${blocks}); y += dy, x += dx) count++;
    return count;
  }`,
  python: (blocks) => `def queensAttack(n, k, r, c, obstacles):
    has, count = lambda y, x: [y, x] in obstacles, 0
    for dy, dx in product((-1, 0, 1), repeat=2):
        y, x = r + dy, c + dx
        while (dy or dx) and 1 <= y <= n and 1 <= x <= n and not (${blocks.replaceAll("&&", "and").replace(/!(?!=)/g, "not ")}):
            y, x, count = y + dy, x + dx, count + 1
    return count`,
  java: (blocks) => `int[][] all;
    boolean has(int y, int x) { for (int[] o : all) if (o[0] == y && o[1] == x) return true; return false; }
    int queensAttack(int n, int k, int r, int c, int[][] obstacles) {
      all = obstacles;
      int count = 0;
      for (int dy = -1; dy < 2; dy++) for (int dx = -1; dx < 2; dx++)
        for (int y = r + dy, x = c + dx; (dy != 0 || dx != 0) && Math.min(y, x) >= 1 && Math.max(y, x) <= n && !(${blocks}); y += dy, x += dx) count++;
      return count;
    }`,
};
const BUGS = [
  ["passes the nearer of two obstacles on one ray", "has(y, x) && !(dy == 0 && dx == 1 && has(y, x + 1))", 3],
  [
    "swaps the row and the column on one ray",
    "has(y, x) && !(dy == 0 && dx == -1) || dy == 0 && dx == -1 && has(x, y)",
    2,
  ],
  ["misses an obstacle on the edge", "has(y, x) && !(dy == 0 && x == n)", 2],
];

for (const [id, walk] of Object.entries(WALKS)) {
  describe.skipIf(await lacksLanguage(id)).concurrent(`generated cases alone catch a ${id} Queen's Attack that`, () => {
    test.for(id === "javascript" ? BUGS : sampleOf(BUGS, 1, id))("%s", async ([, blocks, n]) => {
      const cases = (await queens.session.firstCases()).filter(({ origin }) => origin === "generated");
      const source = walk(id === "python" ? blocks.replaceAll("||", "or") : blocks);
      const result = await queens(SOURCES[id].name, source, { cases, failFast: true, shrinkMs: 60_000 });
      expect(outcomeOf(result)).toMatch(/^wrong-answer/);
      expect(result.failure.input.n).toBe(n);
    });
  });
}
