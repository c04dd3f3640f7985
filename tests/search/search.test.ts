import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { validate } from "../../harness/engine/cases/validate.ts";
import { aimedStrategies } from "../../harness/engine/search/aimed-strategies.ts";
import { openCorpus } from "../../harness/engine/search/corpus.ts";
import { openPortfolio } from "../../harness/engine/search/portfolio.ts";
import { shortSearch } from "../../harness/engine/search/short-search.ts";
import { generalStrategies } from "../../harness/engine/search/strategies.ts";
import { parseTarget } from "../../harness/problem/model/target.ts";
import { decodeInput } from "../../harness/problem/types/payload.ts";
import { folderWith, judgeFor, kata, lacksLanguage } from "../support/kata.ts";
import { sampleOf } from "../support/sample.ts";
import { HIDDEN_FAULTS, SLOW_SOMEWHERE } from "./fixtures.ts";

const lacksPython = await lacksLanguage("python");

test.for(HIDDEN_FAULTS)("the search finds %s, which the suite misses", async ([, id, name, source], { skip }) => {
  skip(name.endsWith(".py") && lacksPython);
  const judge = await judgeFor(id);
  const { verdict, score, failure } = await judge(name, source, { search: shortSearch(judge.session), shrinkMs: 0 });
  expect([verdict, score, failure.case]).toEqual(["wrong-answer", 0, expect.stringMatching(/^search-/)]);
});

test("the search finds a worst case that the families lack", async () => {
  const judge = await judgeFor("coin-change");
  const { verdict, failure } = await judge("mine.js", SLOW_SOMEWHERE, {
    search: shortSearch(judge.session),
    shrinkMs: 0,
  });
  expect([verdict, failure.case]).toEqual(["time-limit", expect.stringMatching(/^search-/)]);
});

const SHAPES = [
  "two-sum",
  "rotate-image",
  "min-stack",
  "validate-bst",
  "valid-parentheses",
  "intersection-of-two-linked-lists",
];

test.for(sampleOf(SHAPES, 2, "tried"))("what is tried on %s is valid, new, and the same every time", async (id) => {
  const { session } = await judgeFor(id);
  const { problem } = session;
  const suite = await session.suite();
  const strategies = [
    ...generalStrategies(problem),
    ...aimedStrategies(problem, { numbers: [17, 1000], strings: ["("] }),
  ];
  const tried = () => {
    const portfolio = openPortfolio(problem, "seed", strategies, openCorpus(problem.task, suite), suite);
    return Array.from({ length: 300 }, () => portfolio.next(500)?.payload ?? []).flat();
  };
  const payloads = tried();
  expect(payloads.length).toBeGreaterThan(50);
  expect(payloads.filter((payload) => validate(problem, decodeInput(problem.task, payload)))).toEqual([]);
  expect(
    payloads.filter((payload) => payload.length < 1000 && suite.some((known) => known.payload === payload)),
  ).toEqual([]);
  expect(tried()).toEqual(payloads);
});

describe.concurrent("commands", () => {
  const files = {
    "problems/echo.yaml":
      "function: echo\nparams: { n: { type: int, range: 0..1000000000 } }\nreturns: int\ntarget: { time: 1 }\nreference: right.js",
    "solutions/echo/right.js": "const echo = (n) => n;",
    "class/ann/echo.js": "const echo = (n) => (n === 7654321 * 3 ? 0 : n);",
    "plain.yaml": "seed: s\nproblems: { echo: { points: 10 } }",
    "searching.yaml": "seed: s\nsearch: true\nproblems: { echo: { points: 10 } }",
  };
  const wrong = join("class", "ann", "echo.js");
  const json = async (cwd, ...argv) => JSON.parse((await kata([...argv, "--reporter", "json"], { cwd })).stdout);

  test("run and stress search, unless told not to", async () => {
    const cwd = folderWith(files);
    const inputOf = async (...argv) => (await json(cwd, ...argv)).results[0].failure?.input;
    expect(await inputOf("run", "echo", wrong)).toEqual({ n: 22962963 });
    expect(await inputOf("stress", "echo", wrong, "--for", "60s")).toEqual({ n: 22962963 });
    expect(await inputOf("run", "echo", wrong, "--no-search")).toBeUndefined();
    expect(await inputOf("run", "echo", wrong, "--input", "{n: 4}")).toBeUndefined();
  });

  test.for([
    [
      "inherited-key",
      "{ type: string, length: 1..12, alphabet: a-z }",
      "(items) => { const seen = {}; return items.filter((word) => !seen[word] && (seen[word] = true)).length; }",
    ],
    [
      "wrapped-key",
      "{ type: list, length: 2, items: { type: int, range: 0..700000 } }",
      "(items) => new Set(items.map(([x, y]) => (x * 700001 + y) | 0)).size",
    ],
  ])("stress finds what %s aims at", async ([strategy, item, wrongCount]) => {
    const cwd = folderWith({
      "problems/distinct.yaml": `function: count\nparams: { items: { type: list, length: 1..8, items: ${item} } }\nreturns: int\nreference: right.js`,
      "solutions/distinct/right.js": "const count = (items) => new Set(items.map(String)).size;",
      "mine.js": `const count = ${wrongCount};`,
    });
    const { results } = await json(cwd, "stress", "distinct", "mine.js", "--for", "60s", "--shrink-for", "1ms");
    expect(results[0].failure.case).toContain(strategy);
  });

  test("grading searches only when the assignment asks", async () => {
    const cwd = folderWith(files);
    const statusOf = async (file) => (await kata(["grade", file, join("class", "ann")], { cwd })).stdout;
    expect(await statusOf("plain.yaml")).toMatch(/10\/10/);
    expect(await statusOf("searching.yaml")).toMatch(/\b0\/10/);
  });

  test("--slowest climbs to an input that is over the limit, or reports the slowest", async () => {
    const spinsOnOne = "function echo(n) { while (n === 8e8); return n; }";
    const cwd = folderWith({ ...files, "spins.js": spinsOnOne });
    const { slowest, results } = await json(
      cwd,
      "stress",
      "echo",
      "solutions/echo/right.js",
      "--slowest",
      "--for",
      "300ms",
    );
    expect([results[0].verdict, slowest]).toEqual([
      "accepted",
      { input: { n: expect.any(Number) }, size: expect.any(Number), cpuMs: expect.any(Number) },
    ]);
    const over = await json(
      cwd,
      "stress",
      "echo",
      "spins.js",
      "--slowest",
      "--for",
      "90s",
      "--time-limit",
      "200ms",
      "--seed",
      "1",
    );
    expect(over.results[0]).toMatchObject({
      verdict: "time-limit",
      failure: { case: expect.stringMatching(/^search-slowest/) },
    });
  });

  test("--growth adds its key and leaves the verdict alone", async () => {
    const { results } = await json(folderWith(files), "run", "echo", "solutions/echo/right.js", "--growth");
    expect(results[0]).toMatchObject({ verdict: "accepted", growth: { label: expect.any(String), target: "1" } });
    expect(results[0].growth.meets).not.toBe(false);
  });
});

test.for([
  ["1", 0],
  ["log n", 0],
  ["O(log(m + n))", 0],
  ["n", 1],
  ["n log k", 1],
  ["n + m", 1],
  ["n log log n", 1],
  ["n sqrt n", 1.5],
  ["m * n", 2],
  ["n²", 2],
  ["n^2 log n", 2],
  ["n 2^n", Infinity],
  ["n!", Infinity],
  ["fast", undefined],
])("the target %s has the degree %s", ([text, degree]) => {
  expect(parseTarget(text)?.degree).toBe(degree);
});
