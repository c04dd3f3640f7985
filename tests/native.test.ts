import { chmodSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findExecutables, runTool } from "../harness/runtime/process/tools.ts";
import { folderWith, judgeFor, kata, lacking, lacksLanguage } from "./support/kata.ts";
import { only, outcomeOf } from "./support/written-case.ts";

const [lacksC, lacksGo, lacksRust] = await Promise.all(["c", "go", "rust"].map(lacksLanguage));
const ECHO = { "problems/echo.yaml": "title: Echo\n", "cases/echo/one.in": "é 1\n", "cases/echo/one.out": "é 1\n" };
const echo = await judgeFor("echo", ECHO);
const COPY = `#include <stdio.h>
int main(void) {
  FILE *in = fopen("/dev/stdin", "r"), *out = fopen("/dev/stdout", "w");
  for (int byte; (byte = getc(in)) != EOF;) putc(byte == '~' ? 0xff : byte, out);
}`;

test.skipIf(lacksC)("a program's bytes pass through the warm spawner unchanged", async () => {
  const texts = ['é "\\\t\u0001😀\n', "", "x ".repeat(300_000)];
  const cases = only(echo, ...texts.map((stdin) => [{ stdin }, stdin]));
  expect(outcomeOf(await echo("a b'.c", COPY, cases))).toBe("accepted");
  const { verdict, failure } = await echo("a b'.c", COPY, only(echo, [{ stdin: "~" }, "ÿ"]));
  expect([verdict, failure.actual]).toEqual(["wrong-answer", "\udcff"]);
});

test.skipIf(lacksC)("a peak of memory just before the end counts", async () => {
  const tight = await judgeFor("echo", ECHO, { memoryBytes: 4 << 20 });
  const source = `volatile char block[13 << 20];
int main(void) { for (int at = 0; at < sizeof block; at += 1024) block[at] = 1; puts("é 1"); }`;
  expect((await tight("peak.c", source, { shrinkMs: 0 })).verdict).toBe("memory-limit");
});

test.skipIf(lacksC)("`void main` exits with no error", async () => {
  expect(outcomeOf(await echo("old.c", '#include <stdio.h>\nvoid main()\n{ printf("é %d", 1); }'))).toBe("accepted");
});

test.skipIf(lacksC)("a file with no main is told so", async () => {
  expect(outcomeOf(await echo("f.c", "int f(void) { return 1; }"))).toMatch(/^compile-error: .*no main function/);
});

test.skipIf(lacksC)("a damaged or unusable cache costs only time", async () => {
  const cwd = folderWith({ ...ECHO, "one.c": COPY, "two.c": `${COPY}\n`, "not-a-folder": "" });
  const run = (file, cache) => kata(["run", "echo", file], { cwd, env: { KATA_CACHE_DIR: join(cwd, cache) } });
  const together = await Promise.all([run("one.c", "cache"), run("one.c", "cache")]);
  const entries = join(cwd, "cache", "entries");
  const prebuilt = readdirSync(entries).filter((name) => name.startsWith("prebuilt-"));
  expect(prebuilt).not.toEqual([]);
  for (const name of prebuilt) truncateSync(join(entries, name), 1000);
  const later = await Promise.all([run("two.c", "cache"), run("two.c", "not-a-folder/cache")]);
  expect([...together, ...later].map(({ status, stderr }) => `${status}${stderr}`)).toEqual(["0", "0", "0", "0"]);
});

test.skipIf(lacksGo)("Go: any package name will do, and so will a name that Go would take for a test's", async () => {
  const source = 'package echo\nimport "fmt"\nvar debug = "é 1"\nfunc main() { fmt.Println(debug) }';
  expect(outcomeOf(await echo("_echo_test.go", source))).toBe("accepted");
});

test.skipIf(lacksRust)("Rust: a module beside the file is found", async () => {
  const beside = { "text.rs": 'pub const LINE: &str = "é 1";' };
  const source = 'mod text;\nfn main() { println!("{}", text::LINE); }';
  expect(outcomeOf(await echo("1. Echo.rs", source, { beside }))).toBe("accepted");
});

const [clang] = findExecutables("clang++");
const WITH_LIBCXX = ["-stdlib=libc++", "-x", "c++", "-E", "-include", "version", "/dev/null"];
const lacksLibcxx = lacking("clang with libc++", clang !== undefined && (await runTool([clang, ...WITH_LIBCXX])).ok);

test.skipIf(lacksLibcxx)("with clang and libc++, as on a Mac, what libstdc++ has is supplied", async () => {
  const cwd = folderWith({
    "bin/clang++": `#!/bin/sh\nexec ${clang} -stdlib=libc++ "$@"\n`,
    "problems/top.yaml": `function: top\nparams: { items: { type: list, items: int } }\nreturns: int
examples: [{ input: { items: [1, 3, 2] }, output: 3 }, { input: { items: [] }, output: 0 }]`,
    "top.cpp": `#include <bits/stdc++.h>
int top(vector<int>& items) {
  sort(items.begin(), items.end(), greater<>());
  string text = " a";
  text.erase(text.begin(), find_if(text.begin(), text.end(), not1(ptr_fun<int, int>(isspace))));
  return items.at(0) * text.size() + __gcd(4, 6) - __lg(4);
}`,
  });
  for (const path of [cwd, join(cwd, "bin", "clang++")]) chmodSync(path, 0o755);
  const env = { KATA_CXX: join(cwd, "bin", "clang++") };
  const [{ cases, failure }] = (
    await kata(["run", "top", "top.cpp", "--no-sanitize", "--reporter", "json"], { cwd, env })
  ).json().results;
  expect(cases.map(({ verdict }) => verdict)).toEqual(["accepted", "runtime-error"]);
  expect(failure.message).toContain("uncaught std::out_of_range");
});
