import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { dataFiles, importFrom, printing, refusalOf, sourceWith } from "./support/import-support.ts";
import { folderWith, kata, lacksLanguage } from "./support/kata.ts";

const CURRENT = "problem_format_version: 2025-09\n";
const DOUBLING = dataFiles({ "sample/1": ["1\n", "2\n"], "secret/1": ["20\n", "40\n"] });
const importPackage = (files) => importFrom(sourceWith({ ...DOUBLING, ...files }));

describe("a Kattis package", () => {
  it("is imported, verified through its submissions, and never overwritten", async () => {
    const source = sourceWith({
      ...DOUBLING,
      "problem.yaml": "author: A Setter\nsource: Club night\nlicense: cc0\nlimits: { memory: 512 }\n",
      ".timelimit": "1.5\n",
      "problem_statement/problem.sv.tex": "\\problemname{Dubbelt}",
      "problem_statement/problem.en.tex":
        "\\problemname{Twice}\n% unseen\nPrint $2n$, \\emph{once}.\n\\section*{Input}\nOne number.\n",
      "submissions/accepted/plain.js": printing("2 * n"),
      "submissions/accepted/other.hs": "main = pure ()",
      "submissions/wrong_answer/plain.js": printing("n + 1"),
      "submissions/run_time_error/folder/main.js": "throw new Error()",
    });
    const cwd = folderWith();
    const imported = await kata(["import", source], { cwd });
    expect(imported.stdout).toContain("wrote problems/task.yaml with 2 cases and 3 solutions");
    expect(imported.stdout).toMatch(/does not know its language: accepted\/other.hs/);
    expect(await kata(["verify", "task"], { cwd })).toMatchObject({
      status: 0,
      stdout: "✓ task  2 cases, 3 solutions\n",
    });
    expect(await kata(["import", source], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect((await importFrom(source)).problem).toMatchObject({
      title: "Twice",
      statement: "Print $2n$, *once*.\n\n## Input\n\nOne number.\n",
      credit: "A Setter",
      source: "Club night",
      license: "cc0",
      limits: { timeMs: 1500, memoryBytes: 512 * 1024 * 1024 },
      examples: [{ name: "sample/1", input: { stdin: "1\n" }, output: "2\n" }],
    });
  });

  it("takes 2025-09's metadata, constants and submissions.yaml", async () => {
    const { problem } = await importPackage({
      "problem.yaml": `${CURRENT}name: { de: Doppelt, en: Twice }\ncredits: { authors: [A, { name: B }] }\nconstants: { most: 20 }\nlimits: { time_limit: 0.5 }\n`,
      "statement/problem.en.md": "Up to {{most}}.\n",
      "submissions/submissions.yaml":
        '"odd/{a,b}*": { permitted: [AC, WA] }\nrejected/slow.js: { permitted: [AC, TLE] }\n',
      "submissions/odd/a.js": "",
      "submissions/odd/c.js": "",
      "submissions/rejected/slow.js": "",
    });
    expect(problem).toMatchObject({
      title: "Twice",
      credit: "authors: A, B",
      statement: "Up to 20.\n",
      limits: { timeMs: 500 },
    });
    expect(problem.expect).toEqual({
      "odd-a.js": ["accepted", "wrong-answer"],
      "rejected-slow.js": ["time-limit", "output-limit"],
    });
  });

  it("applies each folder's and case's flags, to the very bytes", async () => {
    const { openJudge } = await importFrom(
      sourceWith({
        "problem.yaml": CURRENT,
        ...dataFiles({
          "sample/1": ["a\r\n", "a\r\n"],
          "secret/loose/1": ["b\n", "B"],
          "secret/tight/1": ["c \r\n", "c \r\n"],
          "secret/tight/2": ["1.04\n", "1"],
        }),
        "data/sample/test_group.yaml": "output_validator_args: [space_change_sensitive]",
        "data/secret/tight/test_group.yaml": "output_validator_args: [space_change_sensitive]",
        "data/secret/tight/2.yaml": "output_validator_args: [float_tolerance, 0.05]",
      }),
    );
    const judge = await openJudge();
    expect((await judge("echo.js", printing("text"))).verdict).toBe("accepted");
    const { cases } = await judge("trim.js", printing('text.replace("\\r", "")'), { all: true });
    expect(cases.filter(({ verdict }) => verdict !== "accepted").map(({ name }) => name)).toEqual([
      "sample/1",
      "secret/tight/1",
    ]);
  });

  it.each([
    { "problem.yaml": "validator: float_tolerance 0.5" },
    { "problem.yaml": "output_validator_args: [float_tolerance, 0.5]" },
    { "domjudge-problem.ini": "special_compare_args = 'float_tolerance 0.5'\r\n" },
    { "data/testdata.yaml": "output_validator_flags: { name: default, flags: float_tolerance 0.5 }" },
  ])("finds the flags in %j", async (files) => {
    expect((await importPackage(files)).problem.compare.absoluteTolerance).toBe(0.5);
  });

  it("expects of a submission what the legacy format and DOMjudge's comments allow", async () => {
    const { problem, notes } = await importPackage({
      "submissions/run_time_error/a.js": "",
      "submissions/accepted/close.js": "// @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n",
      "submissions/accepted/shell.js": "print(2 * readline());\n",
    });
    expect(problem.expect).toEqual({
      "accepted-close.js": ["accepted", "wrong-answer"],
      "run-time-error-a.js": expect.arrayContaining(["wrong-answer", "time-limit", "runtime-error"]),
    });
    expect(notes).toContain("SpiderMonkey, not Node: accepted/shell.js");
  });

  it("shows of a LaTeX statement what its reader would see", async () => {
    const { problem } = await importPackage({
      "problem_statement/problem.tex": String.raw`\illustration{0.3}{cat.jpg}{By \emph{someone}}
        Print \verb|n % 2|, as at \url{a%20b}. % unseen
        \begin{comment}unseen\end{comment}\iffalse unseen \fi
        % \input{rest}
        \input{rest}`,
      "problem_statement/rest.tex": "\\begin{verbatim}\n  5 % 2\n\\end{verbatim}",
    });
    expect(problem.statement).toBe("Print `n % 2`, as at a%20b.\n\n```\n  5 % 2\n```\n");
  });

  it("names the keys that no version has", async () => {
    const { notes } = await importPackage({ "problem.yaml": "validator_flag: x\nuuid: 1\nlimits: { timelimit: 1 }" });
    expect(notes).toMatch(/has it: validator_flag and limits.timelimit$/m);
  });

  it("keeps its flags and groups when its cases are written out", async () => {
    const { root: cwd } = await importPackage({
      "problem.yaml": `${CURRENT}type: scoring`,
      "data/secret/test_group.yaml": "output_validator_args: [case_sensitive]",
      "data/sample/test_group.yaml": "output_validator_args: [float_tolerance, 0.5]",
      "submissions/accepted/near.js": printing("n === 1 ? 2.1 : 2 * n"),
    });
    await kata(["cases", "task", "--write", "out"], { cwd });
    const [result] = (await kata(["run", "task", "--cases", "out", "--reporter", "json"], { cwd })).json().results;
    expect(result).toMatchObject({ verdict: "accepted", cases: [{ group: "sample" }, { group: "secret" }] });
  });

  it("says what is missing", async () => {
    const { notes } = await importPackage({ "problem.yaml": "validation: custom", "data/secret/2.in": "3\n" });
    for (const words of [
      "validator but does not hold it",
      "no statement",
      "no time limit",
      "no submissions",
      "no licence",
      "data/secret/2.in",
    ])
      expect(notes).toContain(words);
  });

  it.each([
    ["interactive, and has no output validator", { "problem.yaml": "validation: custom interactive" }],
    ["interactive, and has no output validator", { "problem.yaml": `${CURRENT}type: [scoring, interactive]` }],
    ["interactive, and has no output validator", { "domjudge-problem.ini": "special_run = 'talk'" }],
    ["multi-pass", { "problem.yaml": `${CURRENT}type: multi-pass` }],
    ["submit-answer", { "problem.yaml": `${CURRENT}type: submit-answer` }],
    ["gives the score", { "problem.yaml": "type: scoring\nvalidation: custom score" }],
    ["gives the score", { "problem.yaml": `${CURRENT}type: scoring`, "output_validator/v.js": '"score.txt"' }],
    ["version is 2031-01", { "problem.yaml": "problem_format_version: 2031-01" }],
    ["include/", { "include/cpp/driver.cpp": "" }],
    ["arguments", { "data/secret/1.yaml": "args: [fast]" }],
    ["files of their own", { "data/secret/1.files/words": "" }],
    ["no flag `roughly`", { "problem.yaml": "validator_flags: roughly" }],
    ["build or run script", { "output_validator/run": "", "output_validator/v.js": "" }],
    ["limits.memory is not a number", { "problem.yaml": "limits: { memory: lots }" }],
    ["not UTF-8", { "data/secret/1.in": Buffer.from([0xff, 0xff, 0xff]) }],
  ])("is refused by name: %s", async (words, files) => {
    expect(await refusalOf(sourceWith({ ...DOUBLING, ...files }))).toContain(words);
  });
});

const VALIDATORS = {
  java: {
    "Check.java": `import java.nio.file.*;
      public class Check {
        public static void main(String[] args) throws Exception {
          int step = Integer.parseInt(Files.readString(Path.of(args[0])).trim()) * Integer.parseInt(args[3]);
          if (new java.util.Scanner(System.in).nextInt() % step == 0) System.exit(Verdicts.RIGHT);
          Files.writeString(Path.of(args[2] + "judgemessage.txt"), "no multiple");
          System.exit(Verdicts.WRONG);
        }
      }`,
    "Verdicts.java": "class Verdicts { static final int RIGHT = 42, WRONG = 43; }",
  },
  javascript: {
    "check.js": `const fs = require("fs"), [input, , feedback, step] = process.argv.slice(2);
      if (Number(fs.readFileSync(0, "utf8")) % (Number(fs.readFileSync(input, "utf8")) * step) === 0) process.exit(42);
      fs.writeFileSync(feedback + "judgemessage.txt", "no multiple");
      process.exit(43);`,
  },
  python: {
    "__main__.py": `import sys
from verdicts import RIGHT, WRONG
if int(input()) % (int(open(sys.argv[1]).read()) * int(sys.argv[4])) == 0: sys.exit(RIGHT)
open(sys.argv[3] + "judgemessage.txt", "w").write("no multiple")
sys.exit(WRONG)
`,
    "verdicts.py": "RIGHT, WRONG = 42, 43\n",
  },
  c: {
    "check.c": `#include <stdio.h>
      #include <stdlib.h>
      #include "reject.h"
      int main(int argc, char **argv) {
        int n, given;
        fscanf(fopen(argv[1], "r"), "%d", &n);
        return scanf("%d", &given) == 1 && given % (n * atoi(argv[4])) == 0 ? 42 : reject(argv[3]);
      }`,
    "reject.h": "int reject(const char *folder);\n",
    "reject.c": `#include <stdio.h>
      int reject(const char *folder) {
        char path[4096];
        snprintf(path, sizeof path, "%sjudgemessage.txt", folder);
        fputs("no multiple", fopen(path, "w"));
        return 43;
      }`,
  },
};

describe("an output validator", async () => {
  for (const [language, program] of Object.entries(VALIDATORS)) {
    it.skipIf(await lacksLanguage(language))(`in ${language} decides, with the flags of each folder`, async () => {
      const { openJudge } = await importPackage({
        "problem.yaml": "validation: custom",
        "data/testdata.yaml": "output_validator_flags: 1",
        "data/secret/testdata.yaml": "output_validator_flags: 2",
        ...Object.fromEntries(Object.entries(program).map(([name, text]) => [`output_validators/v/${name}`, text])),
      });
      const judge = await openJudge();
      expect((await judge("even.js", printing("6 * n"))).verdict).toBe("accepted");
      expect(await judge("odd.js", printing("3 * n"))).toMatchObject({
        verdict: "wrong-answer",
        failure: { case: "secret/1", message: "no multiple" },
      });
    });
  }

  it("does not run at import, and is the problem's fault when it exits otherwise", async () => {
    const trace = join(folderWith(), "ran");
    const { openJudge } = await importPackage({
      "problem.yaml": CURRENT,
      "output_validator/v.js": `require("fs").writeFileSync(${JSON.stringify(trace)}, "")`,
    });
    expect(existsSync(trace)).toBe(false);
    await expect((await openJudge())("right.js", printing("2 * n"))).rejects.toMatchObject({
      name: "ProblemError",
      message: expect.stringContaining("exited with status 0"),
    });
    expect(existsSync(trace)).toBe(true);
  });

  it.skipIf(await lacksLanguage("python"))("may be a script without an ending, and is warned of its data", async () => {
    const { openJudge, notes } = await importPackage({
      "problem.yaml": CURRENT,
      "output_validator/check": "#!/usr/bin/env python3\nWORDS = 'words.txt'\nraise SystemExit(42)\n",
      "output_validator/words.txt": "",
    });
    expect(notes).toContain("seems to read words.txt");
    expect((await (await openJudge())("any.js", printing("0"))).verdict).toBe("accepted");
  });

  it.each([
    ["score_multiplier.txt", "part of a case's score"],
    ["nextpass.in", "another pass"],
  ])("gives no verdict if it writes %s", async (name, words) => {
    const { openJudge } = await importPackage({
      "problem.yaml": CURRENT,
      "output_validator/v.js": `require("fs").writeFileSync(process.argv[4] + "${name}", "0.5"); process.exit(42);`,
    });
    await expect((await openJudge())("right.js", printing("2 * n"))).rejects.toThrow(words);
  });

  it("sees the output's very bytes, and all of several must accept", async () => {
    const { openJudge } = await importPackage({
      "problem.yaml": "validation: custom",
      "output_validators/a.js": "process.exit(42)",
      "output_validators/b.js":
        'process.exit(require("fs").readFileSync(0).toString("hex") === "fff09f92800d" ? 42 : 43)',
    });
    const judge = await openJudge();
    const writing = (hex) => `process.stdout.write(Buffer.from("${hex}", "hex"))`;
    expect((await judge("right.js", writing("fff09f92800d"))).verdict).toBe("accepted");
    expect((await judge("wrong.js", writing("fef09f92800d"))).verdict).toBe("wrong-answer");
  });
});
