import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { remembersAnswers } from "../engine/timing/memoization.ts";
import { findingsOf } from "./comparison-words.ts";
import { comparisonJson } from "./data/comparison-json.ts";
import { markdownComparison } from "./data/comparison-markdown.ts";
import { terminalComparison } from "./terminal/comparison.ts";
import { NO_PAINT } from "./terminal/paint.ts";

function entry(name, ratio, standing, label, more = {}) {
  return {
    name,
    source: "",
    isUsers: false,
    result: { verdict: "accepted", ok: true, language: "typescript", notes: [] },
    timing: {
      size: 1000,
      medianMs: 2 * ratio,
      ratio,
      ratioInterval: ratio === 1 ? [1, 1] : [ratio * 0.9, ratio * 1.1],
      standing,
      memoryBytes: 5 << 20,
      processes: 6,
      isApart: false,
    },
    curve: { points: [], growth: { exponent: label === "n²" ? 2.01 : 1.04, label } },
    notes: [],
    ...more,
  };
}
const comparing = (...entries) => ({
  problem: "p",
  title: "P",
  seed: "kata",
  isolation: "sandbox",
  entries,
  warnings: [],
});
const best = entry("best.ts", 1, "fastest", "n or n log n");

describe("findings", () => {
  it("tell a learner how their growth compares", () => {
    expect(findingsOf(comparing(best, entry("mine.py", 4, "slower", "n²", { isUsers: true })))).toEqual([
      "best.ts is fastest; the next, mine.py, takes 4.00 times as long.",
      "Yours (mine.py) grows like n², the best here like n or n log n.",
    ]);
  });

  it("say how much a loose tie could hide, and draw nothing from an inconclusive curve", () => {
    const tied = [entry("a.ts", 1, "tied", "inconclusive"), entry("b.ts", 1.15, "tied", "n²")];
    expect(findingsOf(comparing(...tied))).toEqual([
      "a.ts and b.ts are tied, though a difference of up to 1.26 times could hide in the noise.",
    ]);
  });
});

it("draws bars in proportion, and keeps names from steering the terminal", () => {
  const text = terminalComparison(comparing(best, entry("\u001b[2J.ts", 4, "slower", "n²")), NO_PAINT);
  expect(text.match(/█+/g).map((bar) => bar.length)).toEqual([10, 40]);
  expect(text).toMatch(/\\x1b\[2J\.ts +8 ms +4\.00× +3\.60–4\.40 +slower +5 MB +n² \(2\.01\)/);
  expect(text).not.toContain("\u001b");
});

it("keeps names as text in Markdown", () => {
  const name = "a|b_*c*_<img>[x](y)`z`\n# @team www.a.test.ts";
  const html = marked.parse(markdownComparison(comparing(best, entry(name, 4, "slower", "n²"))));
  expect(html).not.toMatch(/<(img|a|em|code|h1)\b|@team/);
  expect(html).toContain("<td>a|b_*c*_&lt;img&gt;[x](y)`z`");
  expect(html.match(/<td\b/g)).toHaveLength(14);
});

it("gives null in JSON for what was not measured", () => {
  const { solutions } = comparisonJson(
    comparing(entry("wrong.ts", 1, "", "", { timing: undefined, curve: undefined })),
  );
  expect(solutions[0]).toMatchObject({
    medianMs: null,
    ratio: null,
    ratioInterval: null,
    standing: null,
    growth: null,
  });
});

it("suspects a memo table only when repeats are nearly always far quicker", () => {
  const repeats = (...firsts) => firsts.map((firstMs) => ({ firstMs, againMs: 0.001 }));
  expect(remembersAnswers(repeats(0.001, 0.1, 0.2, 0.4, 0.8))).toBe(true);
  expect(remembersAnswers(repeats(5, 5, 0.001, 3, 0.001, 0.002))).toBe(false);
  expect(remembersAnswers(repeats(0.008, 0.008, 0.008, 0.008))).toBe(false);
});
