import { expect, test } from "vitest";
import { stubFault } from "../bench/stubs.bench.ts";
import { stubLanguageNamed } from "../harness/features/practice/stub-language.ts";
import { chooseIsolation } from "../harness/runtime/process/isolation.ts";
import { lacksLanguage } from "./support/kata.ts";
import { problemFrom } from "./support/problem-from-text.ts";

/** `npm run bench -- stubs` tries every problem in every language. */
const SAMPLE = [
  ["typescript", "merge-k-lists"],
  ["javascript", "min-stack"],
  ["python", "rotate-image"],
  ["java", "lru-cache"],
  ["cpp", "validate-bst"],
];

const isolation = await chooseIsolation("auto");

for (const [language, id] of SAMPLE) {
  test.skipIf(await lacksLanguage(language))(`the ${language} stub of ${id} compiles and then fails`, async () => {
    expect(await stubFault(id, stubLanguageNamed(language), isolation)).toBeUndefined();
  });
}

test("a stub that does not compile is found out", async () => {
  const typescript = stubLanguageNamed("ts");
  const broken = { ...typescript, functions: { ...typescript.functions, stub: () => "function (" } };
  expect(await stubFault("chess-queen", broken, isolation)).toMatch(/^compile-error/);
});

test.each([
  ["typescript", "val: string;"],
  ["python", "val: str = None"],
  ["java", "String val;"],
  ["cpp", "string val;"],
])("a %s stub's nodes hold what the spec says", (language, field) => {
  const { task } = problemFrom("function: f\nparams: { head: { type: linked-list, items: string } }\nreturns: int");
  expect(stubLanguageNamed(language).functions.stub(task)).toContain(field);
});
