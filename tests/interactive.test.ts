import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { judge as judgeIn } from "../harness/engine/judge/judge.ts";
import { readSolution } from "../harness/engine/judge/solution.ts";
import { verify } from "../harness/features/author/verify.ts";
import { compare } from "../harness/features/compare/compare.ts";
import { packProblem, unpackProblem } from "../harness/features/grade/queue/packed-problem.ts";
import { stressSolution } from "../harness/features/run/stress.ts";
import { explanation } from "../harness/views/result-words.ts";
import { importFrom, sourceWith } from "./support/import-support.ts";
import { folderWith, judgeFor, lacksLanguage } from "./support/kata.ts";
import { sampleOf } from "./support/sample.ts";

const PAGE = readFileSync(new URL("../docs/interactive.md", import.meta.url), "utf8");
const FILES = Object.fromEntries(
  [...PAGE.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)^```/gms)].map(([, path, text]) => [path, text]),
);
const HALVE = FILES["solutions/guess/halve.py"];
const INTERACTOR = FILES["problems/guess/interactor.py"];
const SPEC = `${FILES["problems/guess.yaml"]}limits: { time: 250ms }\n`;
const withInteractor = (source) =>
  judgeFor("guess", { "problems/guess.yaml": SPEC, "problems/guess/interactor.py": source });

/** Each guesses 500, reads the reply, and guesses 375 if that is `lower`. */
const PROGRAMS = {
  javascript: [
    "a.js",
    `const input = require("fs").createReadStream("/dev/stdin"); console.log(500);
require("readline").createInterface({ input }).on("line", (line) => line === "lower" && console.log(375));`,
  ],
  typescript: [
    "a.ts",
    `import { createInterface } from "node:readline"; console.log(500);
for await (const line of createInterface({ input: process.stdin })) if (line === "lower") console.log(375);`,
  ],
  c: [
    "a.c",
    `#include <stdio.h>\nint main() { char s[9]; puts("500"); fflush(stdout); scanf("%s", s); if (*s == 'l') puts("375"); }`,
  ],
  cpp: [
    "a.cpp",
    `#include <iostream>\nint main() { std::string s; std::cout << 500 << std::endl; std::cin >> s; if (s == "lower") std::cout << "375\\n"; }`,
  ],
  java: [
    "Main.java",
    `public class Main { public static void main(String[] a) { System.out.println(500);
if (new java.util.Scanner(System.in).next().equals("lower")) System.out.println(375); } }`,
  ],
  go: [
    "a.go",
    `package main\nimport "fmt"\nfunc main() { var s string; fmt.Println(500); fmt.Scan(&s); if s == "lower" { fmt.Println(375) } }`,
  ],
  csharp: ["a.cs", 'Console.WriteLine(500); if (Console.ReadLine() == "lower") Console.WriteLine(375);'],
  rust: [
    "a.rs",
    `fn main() { let mut s = String::new(); println!("500"); std::io::stdin().read_line(&mut s).unwrap(); if s.trim() == "lower" { println!("375") } }`,
  ],
};

describe.skipIf(await lacksLanguage("python"))("an interactive problem", async () => {
  const judge = await withInteractor(INTERACTOR);

  it("verifies as docs/interactive.md builds it", async () => {
    const root = folderWith({ ...FILES, "cases/guess/top.in": "1000\n" });
    expect(await verify({ root, problems: ["guess"] })).toMatchObject([{ caseCount: 2, faults: [] }]);
  });

  for (const [language, [name, source]] of sampleOf(Object.entries(PROGRAMS), 3, "dialogue")) {
    it.skipIf(await lacksLanguage(language))(`talks with ${language}`, async () => {
      const { shown } = await (await judgeFor("guess", FILES))(name, source, { show: true });
      expect(shown.dialogue).toEqual(["> 500", "< lower", "> 375", "< correct"]);
    });
  }

  it.each([
    [
      "a rejection, though the solution then crashes",
      "while True: print(1, flush=True); input()",
      "wrong-answer",
      /< higher.*too many/s,
    ],
    ["a rejection, though the solution crashed first", "print('x', flush=True); 1 / 0", "wrong-answer", /got 'x'/],
    ["a rejection, though the solution loops", "print('x', flush=True)\nwhile True: pass", "wrong-answer", /got 'x'/],
    ["an early exit", "print(1)", "wrong-answer", /got ''/],
    ["a crash in mid-dialogue", "print(1, flush=True); input(); 1 / 0", "runtime-error", /< higher.*ZeroDivision/s],
    ["a crash after acceptance", "print(375, flush=True); input(); input()", "runtime-error", /EOFError/],
    ["an endless loop", "print(1, flush=True)\nwhile True: pass", "time-limit", /CPU time/],
    ["a missing flush", HALVE.replace(", flush=True", ""), "time-limit", /deadlock.*flush/s],
    ["a missing line end", "print(1, end='', flush=True); input()", "time-limit", /deadlock.*no line end/s],
    ["a pause, which is no deadlock", `import time; time.sleep(1)\n${HALVE}`, "accepted", /accepted/],
  ])("reports %s", async (_, source, verdict, words) => {
    const result = await judge("a.py", source);
    expect([result.verdict, explanation(result)]).toEqual([verdict, expect.stringMatching(words)]);
  });

  it("stops a solution that only waits", async () => {
    const { failure } = await judge("a.js", "setTimeout(() => {}, 1e6);");
    expect(failure.message).toMatch(/waiting/);
  });

  it.runIf(process.platform === "linux")(
    "names a deadlock in an event loop without waiting for the limit",
    async () => {
      const patient = await judgeFor("guess", FILES, { timeLimitMs: 3_600_000 });
      expect((await patient("a.js", "process.stdin.resume();")).failure.message).toMatch(/^deadlock/);
    },
  );

  it("does not charge the solution for a slow interactor", async () => {
    const slow = await withInteractor(`import time\nwhile time.process_time() < 1.8: pass\n${INTERACTOR}`);
    expect((await slow(...PROGRAMS.javascript)).verdict).toBe("accepted");
  });

  it("keeps the ends of a long dialogue", async () => {
    const echo = await withInteractor("import sys\nfor n in range(2500): print(n, flush=True); input()\nsys.exit(43)");
    const { dialogue } = (await echo("a.py", "while True: print(input(), flush=True)")).failure;
    expect([dialogue[0], dialogue[6], dialogue.at(-1)]).toEqual(["< 0", "… 4,980 more lines", "> 2499"]);
  });

  it("blames an interactor that crashes, unless the solution's crash is the cause", async () => {
    const brittle = await withInteractor("int(input())");
    await expect(brittle("a.py", "print('x')")).rejects.toThrow(/the interactor interactor.py failed/);
    expect((await brittle("a.py", "1 / 0")).verdict).toBe("runtime-error");
  });

  it("travels to a worker", async () => {
    const { workspace, session } = judge;
    const remote = await unpackProblem(await packProblem(workspace, session), folderWith(), session.settings.isolation);
    const solution = await readSolution(remote.problem, join(folderWith({ "a.py": HALVE }), "a.py"));
    expect((await judgeIn(remote, solution)).verdict).toBe("accepted");
  });

  it("is refused by the commands that cannot take it", async () => {
    const request = { root: folderWith(FILES), problem: "guess", file: "halve.py", files: [] };
    await expect(compare(request)).rejects.toThrow(/which is interactive/);
    await expect(stressSolution(request)).rejects.toThrow(/which is interactive/);
  });

  it.each([
    ["validation: custom interactive", "output_validators/talk/talk.py"],
    ["problem_format_version: 2025-09\ntype: interactive", "output_validator/talk.py"],
  ])("is imported from a package with %j", async (settings, path) => {
    const data = {
      "data/sample/1.interaction": ">500\n<correct\n",
      "data/secret/1.in": "7\n",
      "data/secret/2.in": "9\n",
      "data/secret/2.ans": "",
    };
    const { problem, openJudge } = await importFrom(
      sourceWith({ "problem.yaml": settings, [path]: INTERACTOR, ...data }),
    );
    expect(problem.statement).toContain("    >500\n    <correct");
    const { cases } = await (await openJudge())("a.py", HALVE);
    expect(cases.map(({ verdict }) => verdict)).toEqual(["accepted", "accepted"]);
  });
});
