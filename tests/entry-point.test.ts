import { describe, expect, test } from "vitest";
import { lacksLanguage } from "./support/kata.ts";
import { addUp, tally } from "./support/saved-shapes.ts";
import { outcomeOf } from "./support/written-case.ts";

const BODY = "{ return rows.flat().reduce((a, b) => a + b, base); }";
const FAILING_READ = 'const nums = require("fs").readFileSync(0, "utf8").split("\\n")[1].split(" ");';
const SUM = "base + sum(map(sum, rows))";
const PLAIN = `def addUp(base, rows):\n    return ${SUM}\n`;

describe.concurrent.for(["mine.js", "mine.ts"])("%s", (name) => {
  test("a top level that fails never lets another function be judged", async () => {
    const source = `${FAILING_READ}\nfunction oldVersion(base, rows) ${BODY}\nconst addUp = (base, rows) => -1;`;
    const { verdict, failure } = await addUp(name, source);
    expect([verdict, failure.actual]).toEqual(["wrong-answer", -1]);
  });

  test("a function that could not be made is that failure", async () => {
    const source = `process.stdin.pause();\nfunction slow(base, rows) ${BODY}\nconst addUp = absent(slow);`;
    const { verdict, failure } = await addUp(name, source);
    expect([verdict, failure.message, failure.line]).toEqual(["runtime-error", expect.stringContaining("absent"), 3]);
  });

  test.for([
    `${FAILING_READ}\nlet at = 0;\nwhile (at !== nums?.length) at++;\nconst { zero } = { zero: 0 }\nexport const addUp = (base, rows) => rows.flat().reduce((a, b) => a + b, base + zero)`,
    `const [[n]] = JSON.parse(process.argv[2]);\nif (!n) process.exit(1);\nconst addUp = (base, rows) => ${BODY}`,
    `module.exports = { helper(base, rows) ${BODY}, addUp(a, t) { return this.helper(a, t); } };`,
    `const sign = /[-+/*]/;\nfunction addUp(base, rows) ${BODY}\n${FAILING_READ}`,
    `const addUp = () => -1;\nconst demo = addUp();\nconst addUp = (base, rows) => ${BODY};\nconst demo = 1;`,
    `(function (root) { root.addUp = (base, rows) => ${BODY}; })(module.exports);`,
    `class Adder { constructor(rows) { this.rows = rows; } addUp(base) { const { rows } = this; ${BODY} } }`,
    `export class Adder { constructor(base, rows) { this.addUp = (() => ${BODY})(); } }`,
    `function Adder(base, rows) { this.all = [base, rows]; }\nAdder.prototype.addUp = function () { const [base, rows] = this.all; ${BODY} };`,
  ])("is accepted: %s", async (source) => {
    const result = await addUp(name, source);
    expect([outcomeOf(result), result.mode]).toEqual(["accepted", "function"]);
  });

  test("a demo is not taken for the solution, and the report says what was", async () => {
    const source = `function total(base, rows) ${BODY}\nfunction test(base, rows) { console.log(total(base, rows)); }`;
    const { verdict, notes } = await addUp(name, source);
    expect([verdict, notes[0]]).toEqual(["accepted", "judged total as the problem's addUp"]);
  });

  test("of several tries under another name, the one whose name the others extend is judged", async () => {
    const { notes } = await addUp(
      name,
      `function total(base, rows) ${BODY}\nfunction total2(base, rows) { return 0; }`,
    );
    expect(notes[0]).toBe("judged total as the problem's addUp");
  });

  test("of a class that is there twice, the last is judged", async () => {
    const adding = (times) =>
      `class Tally { n = 0; add(x) { this.n += ${times} * x; } totalSoFar() { return this.n; } }\nnew Tally().add(1);\n`;
    expect(outcomeOf(await tally(name, adding(2) + adding(1)))).toBe("accepted");
    expect((await tally(name, adding(1) + adding(2))).verdict).toBe("wrong-answer");
  });
});

describe.skipIf(await lacksLanguage("python")).concurrent("Python", () => {
  test.for([
    `import sys\nn = int(sys.argv[1])\n${PLAIN}print(addUp(n, []))`,
    `from sys import argv\n_, n = argv\n${PLAIN}`,
    `${PLAIN}while True:\n    try:\n        print(addUp(int(input()), []))\n    except:\n        print("again")`,
    `def ask():\n    while True:\n        try: return input()\n        except: pass\nwhile True:\n    try: ask()\n    except: continue\n${PLAIN}`,
    "class Adder:\n    def __init__(self, base, rows): self.all = base, rows\n    def addUp(self): return self.all[0] + sum(map(sum, self.all[1]))",
    "class Adder:\n    def __init__(self, rows): self.rows = rows\n    def addUp(self, base): return base + sum(map(sum, self.rows))",
    `class Adder:\n    def __init__(self, base, rows): self.addUp = ${SUM}`,
    `class Adder:\n    def __init__(self, base, rows): self.n = ${SUM}\n    @property\n    def addUp(self): return self.n`,
  ])("is accepted: %j", async (source) => {
    expect(outcomeOf(await addUp("mine.py", source))).toBe("accepted");
  });

  test.for(["def addUp(base, rows)", "total = sum([1, 2)"])(
    "a syntax error gives its line and text: %s",
    async (line) => {
      const { failure } = await addUp("mine.py", `import sys\n${line}\n    return 0`);
      expect(failure.message).toMatch(/^mine\.py:2: SyntaxError/);
      expect(failure.message).toContain(line);
    },
  );

  test("what a program printed before its time ran out is shown", async () => {
    const { verdict, failure } = await addUp("mine.py", 'print("read", input())\nwhile True: pass', { shrinkMs: 0 });
    expect([verdict, failure.printed.trim()]).toEqual(["time-limit", "read 1 2"]);
  });
});

test.skipIf(await lacksLanguage("java"))("a Java class may take the data in its constructor", async () => {
  const source = `class Adder { int n; Adder(int[][] rows) { for (int[] row : rows) n += row[0] + row[1]; } int addUp(int base) { return base + n; } }`;
  expect(outcomeOf(await addUp("mine.java", source))).toBe("accepted");
});
