import { expect, test } from "vitest";
import { parseSpec } from "../../harness/problem/spec/parse-spec.ts";
import { languageOf } from "../../harness/runtime/languages/registry.ts";
import { judgeFor, lacksLanguage } from "../support/kata.ts";
import { outcomeOf } from "../support/written-case.ts";

const specWith = (row, form = "{ class: Span, fields: [start, end] }", ending = "returns: int") =>
  `function: total\nparams:\n  spans: { type: list, items: ${row}, itemsAs: ${form} }\n${ending}\n`;
const PAIR = "{ type: list, length: 2, items: int }";

const judge = await judgeFor("total", {
  "problems/total.yaml": `${specWith(PAIR)}examples:\n  - { input: { spans: [[1, 4], [2, 9]] }, output: 10 }\n`,
});

test.for([
  ["objects by annotation", "py", "def total(spans: List[Span]): return sum(s.end - s.start for s in spans)"],
  [
    "objects by comment",
    "js",
    "/** @param {Span[]} spans */\nconst total = (spans) => spans.reduce((n, s) => n + s.end - s.start, 0);",
  ],
  [
    "objects",
    "java",
    "class Solution { int total(List<Span> spans) { int n = 0; for (Span s : spans) n += s.end - s.start; return n; } }",
  ],
  [
    "objects",
    "cpp",
    "int total(vector<Span>& spans) { int n = 0; for (auto& s : spans) n += s.end - s.start; return n; }",
  ],
  ["pairs", "py", "def total(spans): return sum(end - start for start, end in spans)"],
  [
    "pairs under the class's name",
    "ts",
    "type Span = [number, number];\nconst total = (spans: Span[]) => spans.reduce((n, [start, end]) => n + end - start, 0);",
  ],
  [
    "pairs that it turns into objects",
    "py",
    "Span = namedtuple('Span', 'start end')\ndef total(spans): return sum(s.end - s.start for s in starmap(Span, spans))",
  ],
])("a file that expects %s gets them, in .%s", async ([, extension, source], { skip }) => {
  if (await lacksLanguage(languageOf(`mine.${extension}`).id)) skip();
  expect(outcomeOf(await judge(`mine.${extension}`, source))).toBe("accepted");
});

test.for([
  [specWith("int"), "one item for each field"],
  [specWith("{ type: list, length: 2..3, items: int }"), "one item for each field"],
  [specWith(PAIR, "{ class: Span, fields: [end, end] }"), "`end` cannot be used as a name"],
  [specWith(PAIR, undefined, "result: spans"), "cannot have `itemsAs`"],
])("a spec that cannot work is refused: %#", ([text, message]) => {
  expect(() => parseSpec("total", "total.yaml", text)).toThrow(message);
});
