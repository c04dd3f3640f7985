import { expect, test } from "vitest";
import { folderWith } from "../../../../tests/support/kata.ts";
import { COURSE, RUN } from "../../../../tests/support/sample-class.ts";
import { languageNamed } from "../../../runtime/languages/registry.ts";
import { loadProblem } from "../../../runtime/workspace/problems.ts";
import { similarityFinder } from "./likeness.ts";

const problem = await loadProblem({ root: folderWith(COURSE) }, "longest-run");

async function compare(texts, language = "javascript") {
  const finder = similarityFinder(problem);
  for (const [id, text] of Object.entries(texts)) await finder.add(id, languageNamed(language), text);
  return finder.finish();
}

const pairsIn = ({ likenesses }) =>
  likenesses.map(({ left, right, model }) => [...left, ...right, model?.name ?? []].flat().join(" "));

const ORIGINAL = `function longest_run(values) {
  const runs = [];
  for (let at = 0; at < values.length; ) {
    const run = [values[at++]];
    while (at < values.length && values[at] - run[run.length - 1] >= 1) run.push(values[at++]);
    runs.push(run);
  }
  runs.sort((a, b) => b.length - a.length);
  return runs.length > 0 ? runs[0].length : 0;
}`;
const RENAMED = `// my own work\n${ORIGINAL}`
  .replaceAll("values", "xs")
  .replace(/\bruns?\b/g, "$&_1")
  .replaceAll("const", "var")
  .replace(/>= 1\) (.*);/, ">= 1)\n{\n$1\n}")
  .replaceAll(";\n", "\n");
const PADDED = ORIGINAL.replace("  runs.sort", "  if (values.length === 1) return 1;\n  runs.sort");
const OWN = `function longest_run(values) {
  let [best, start] = [0, 0];
  values.forEach((value, end) => {
    if (end > 0 && value <= values[end - 1]) start = end;
    best = Math.max(best, end - start + 1);
  });
  return best;
}`;

test("a renamed and reformatted copy comes first, one with a line added next, and honest work not at all", async () => {
  const found = await compare({ padded: PADDED, own: OWN, original: ORIGINAL, renamed: RENAMED });
  expect(pairsIn(found)).toEqual(["original renamed", "padded original renamed"]);
  expect(found.likenesses[0]).toMatchObject({ similarity: 1, isWeak: false, isSameShape: true });
  expect(found.isShort).toBe(false);
});

test("what most of the class shares does not count, unless it is the problem's own solution", async () => {
  const classOf = (text) => Object.fromEntries([..."abcdef"].map((id) => [id, text]));
  expect(pairsIn(await compare(classOf(ORIGINAL)))).toEqual([]);
  const copied = await compare(classOf(RUN.replaceAll("best", "most")), "python");
  expect(pairsIn(copied)).toEqual(["a b c d e f solutions/longest-run/reference.py"]);
});

test("stubs are not alike, and on short solutions likeness means little", async () => {
  const stub = languageNamed("cpp").functions.stub(problem.task);
  expect(pairsIn(await compare({ a: stub, b: stub }, "cpp"))).toEqual([]);
  const short = "const longest_run = (xs) => xs.filter((x, i) => i === 0 || x > xs[i - 1]).length;";
  expect(await compare({ a: short, b: short })).toMatchObject({ isShort: true, likenesses: [{ isWeak: true }] });
});
