import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, kata, lacksLanguage, startKata, until } from "../../tests/support/kata.ts";

/** What a user does, through the real command. It runs on each system, and is no part of `npm test`. */

const DOUBLE = {
  "problems/double.yaml": `
function: twice
params: { n: { type: int, range: 0..1000 } }
returns: int
stdin: [n]
examples: [{ input: { n: 1 }, output: 2 }, { input: { n: 0 }, output: 0 }, { input: { n: 7 }, output: 14 }]`,
};

/** The result for each of these files, by its name. */
async function judged(files, flags = [], problem = DOUBLE) {
  const id = /problems\/(.*)\.yaml/.exec(Object.keys(problem)[0])[1];
  const argv = ["run", id, ...Object.keys(files), "--jobs", "1", "--reporter", "json", ...flags];
  const run = await kata(argv, { cwd: folderWith({ ...problem, ...files }) });
  expect(run.stdout, run.stderr).not.toBe("");
  return Object.fromEntries(run.json().results.map((result) => [result.solution, result]));
}

async function expectOutcomes(expectations, flags, problem) {
  const files = Object.fromEntries(Object.entries(expectations).map(([name, [source]]) => [name, source]));
  const results = await judged(files, flags, problem);
  for (const [name, [, pattern]] of Object.entries(expectations)) {
    const { verdict, failure } = results[name];
    expect.soft(`${verdict} ${failure?.line ?? "-"} ${failure?.message ?? ""}`, name).toMatch(pattern);
  }
}

describe("commands", () => {
  test("a wrong solution of a bundled problem is shrunk, and the printed command repeats it", async () => {
    const source = "function twoSum(nums, target) { return [0, 1]; }";
    const cwd = folderWith({ "my work/two sum.js": source });
    const first = await kata(["run", "two-sum", "my work/two sum.js"], { cwd });
    const quoted = process.platform === "win32" ? '"my work\\two sum.js"' : "'my work/two sum.js'";
    expect(first.stdout).toContain(`again: kata run two-sum ${quoted} --case last`);
    const again = await kata(["run", "two-sum", "my work/two sum.js", "--case", "last", "--reporter", "json"], { cwd });
    expect([again.status, again.json().results[0].failure.input.nums.length]).toEqual([1, 3]);
  });

  test("start writes a stub, watch judges each save, and history has the attempt", async () => {
    const cwd = folderWith(DOUBLE);
    const options = { cwd, env: { KATA_DATA_DIR: folderWith() } };
    expect((await kata(["start", "double", "--lang", "typescript"], options)).status).toBe(0);
    const [stub] = readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith(".ts"));
    writeFileSync(join(cwd, stub), "function twice(n: number) { return n; }\r\n");
    const { child, output, done } = startKata(["watch", "double", stub], options);
    try {
      await until(() => /wrong answer/.test(output.stdout), "the first verdict");
      appendFileSync(join(cwd, stub), "function twice(n: number) { return 2 * n; }\r\n");
      await until(() => /accepted/.test(output.stdout), "the second verdict");
    } finally {
      child.kill();
      await done;
    }
    expect((await kata(["history", "double"], options)).stdout).toContain("wrong answer");
  });

  test("a class is graded", async () => {
    const cwd = folderWith({
      ...DOUBLE,
      "week.yaml": "seed: private\r\nproblems: { double: { points: 10 } }\r\n",
      "class/Ada L/double.js": "const twice = (n) => 2 * n;",
      "class/Ben/src/double.js": "const twice = (n) => n;",
    });
    await kata(["grade", "week.yaml", "class", "--each", "--isolation", "process", "--out", "marks"], { cwd });
    const rows = readFileSync(join(cwd, "marks", "gradebook.csv"), "utf8");
    expect(rows).toMatch(/Ada L,.*accepted[\s\S]*Ben,.*wrong-answer/);
  });

  test("a process that a solution leaves running is ended", async () => {
    const mark = join(folderWith(), "still-running");
    const stray = `setTimeout(() => require("fs").writeFileSync(${JSON.stringify(mark)}, ""), 4000)`;
    const source = `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(stray)}], { stdio: "ignore" }).unref();
      console.log(2 * require("fs").readFileSync(0, "utf8"));`;
    await judged({ "stray.js": source }, ["--input", "n = 1", "--isolation", "process"]);
    await new Promise((resolve) => setTimeout(resolve, 5000));
    expect(existsSync(mark)).toBe(false);
  });
});

const EXACT = {
  "problems/lines.yaml": 'compare: { exactSpace: true }\nexamples: [{ input: "1\\n", output: "1\\n1\\n" }]',
};
const SLOW = ["--time-limit", "1s"];

describe("JavaScript programs", () => {
  const READ = 'const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));';
  // Without a warm process, a failure is not needed for the real one to decide.
  const real = (source) =>
    `await 0;\nimport { createRequire } from "node:module"; const require = createRequire(import.meta.url);\n${source}`;

  test("read and recurse as they do on Linux", () =>
    expectOutcomes({
      "device.mjs": [real(`${READ} console.log(2 * n);`), /^accepted/],
      "lines.mjs": [
        real(
          'require("readline").createInterface({ input: process.stdin }).on("line", (n) => { console.log(2 * n); process.exit(); });',
        ),
        /^accepted/,
      ],
      "deep.mjs": [
        real(`${READ} const down = (d) => (d ? down(d - 1) + 0 : 2 * n); process.stdout.write(String(down(1e5)));`),
        /^accepted/,
      ],
      "crash.js": [`${READ}\nnull.field;`, /^runtime-error 2 TypeError/],
      "endless.js": [`${READ}\nconst down = () => down() + 1;\ndown();`, /^runtime-error 2 stack overflow/],
      "status.js": [`${READ} if (require.main === module) process.exit(3);`, /^runtime-error - exited with status 3/],
    }));

  test("are held to the limits", () =>
    expectOutcomes(
      {
        "slow.js": [`${READ} while (process.cpuUsage().user < 2.6e6); console.log(2 * n);`, /^time-limit.*CPU/],
        "large.js": [`${READ} Buffer.alloc(400e6, 1); console.log(2 * n);`, /^memory-limit/],
      },
      SLOW,
    ));
});

describe.skipIf(await lacksLanguage("python"))("Python", () => {
  const spin = (seconds) =>
    `import time; end = time.process_time() + ${seconds}\n    while time.process_time() < end: sum(range(9999))`;

  test("is held to the limits", () =>
    expectOutcomes(
      {
        "slow.py": [`if True:\n    ${spin(2.6)}\nprint(2 * int(input()))`, /^time-limit.*CPU/],
        "large.py": ['kept = b"x" * 900_000_000\nprint(2 * int(input()))', /^memory-limit/],
        "brief.py": ['len(b"x" * 400_000_000)\nprint(2 * int(input()))', /^memory-limit/],
        "function.py": ['def twice(n):\n    return 2 * n + 0 * len(b"x" * (900_000_000 + n))', /^memory-limit/],
      },
      SLOW,
    ));

  test("is charged for a case in a fork, after others that have ended", () =>
    expectOutcomes(
      { "forked.py": [`def twice(n):\n    ${spin("(0.44 if n == 7 else 0.15)")}\n    return 2 * n`, /^time-limit/] },
      ["--time-limit", "200ms"],
    ));

  test("has its crashes named, and its line ends taken as it wrote them", async () => {
    await expectOutcomes({
      "crash.py": ["n = int(input())\nprint(n // 0)", /^runtime-error 2 ZeroDivisionError: [^\r]*$/],
      "device.py": ['print(2 * int(open("/dev/stdin").read()))', /^accepted/],
    });
    await expectOutcomes({ "lines.py": ["print(input())\nprint(1)", /^accepted/] }, [], EXACT);
  });
});

test.skipIf(await lacksLanguage("java"))("Java has its line ends taken as it wrote them", () =>
  expectOutcomes(
    {
      "Main.java": [
        "class Main { public static void main(String[] a) { System.out.println(1); System.out.println(1); } }",
        /^accepted/,
      ],
    },
    [],
    EXACT,
  ),
);

describe.skipIf(await lacksLanguage("cpp"))("C++", () => {
  test("takes HackerRank's template, and a long of 64 bits", () =>
    expectOutcomes({
      "template.cpp": [
        `#include <bits/stdc++.h>
using namespace std;
int main() {
  ofstream out(getenv("OUTPUT_PATH"));
  string line;
  getline(cin, line);
  line.erase(line.begin(), find_if(line.begin(), line.end(), not1(ptr_fun<int, int>(isspace))));
  long wide = stol(line) * (1L << 40);
  out << (wide >> 39) * __gcd(3, 5) << "\\n";
}`,
        /^accepted/,
      ],
    }));

  test("has undefined behaviour found, on its line", () =>
    expectOutcomes({
      "overflow.cpp": [
        "int twice(int n) {\n  volatile int sum = INT_MAX - 3 + n;\n  return 2 * n;\n}",
        /^runtime-error 2 undefined behaviour: signed overflow/,
      ],
    }));

  test("is held to the limits", () =>
    expectOutcomes(
      {
        "slow.cpp": [
          '#include <cstdio>\n#include <ctime>\nint main() { int n; scanf("%d", &n); for (volatile long long i = 0; i < 3e10; i = i + 1); printf("%d", 2 * n); }',
          /^time-limit/,
        ],
        "large.cpp": [
          "int twice(int n) { vector<char> kept(400'000'000 + n, 2); return count(kept.begin(), kept.end(), 1) + kept[n] * n; }",
          /^memory-limit/,
        ],
      },
      [...SLOW, "--no-sanitize"],
    ));
});
