import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { parseHTML } from "linkedom";
import { marked } from "marked";
import { describe, expect, test, vi } from "vitest";
import { marksOf } from "../features/grade/marks.ts";
import { applyTerms } from "../features/grade/policy/terms.ts";
import { printableLine } from "../problem/model/text.ts";
import { reportWithoutLogCommands } from "./data/log-commands.ts";
import { GRADE_REPORTERS, RUN_REPORTERS } from "./reporters.ts";
import { NO_PAINT } from "./terminal/paint.ts";

const PIECES = [
  ...["\0", "\u001b[2J", "\r", "\n", "\t", "\u0085", "\ud800", "\uffff", " ", "a", "é", "%0A", ",", ";", '"', "'"],
  ...[
    "]]>",
    "<img src=x>",
    "&amp;",
    "::error::x",
    "##[error]",
    "##vso[task.complete]",
    "```",
    "`",
    "|",
    "\\",
    "[a](b)",
    "www.a.com",
    "**",
    "# ",
  ],
  ...["=1+1", "@a", "-", "+"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
const forAnyText = (check) => fc.assert(fc.property(hostile, check), { numRuns: 80, seed: 1 });

const group = (name, verdict, score, maxScore) => ({ name, verdict, score, maxScore });

function resultWith(text, changes = {}) {
  return {
    problem: "sum",
    solution: `${text}.js`,
    file: `${process.cwd()}/${text}.js`,
    language: "javascript",
    isolation: "sandbox",
    verdict: "runtime-error",
    ok: false,
    score: 10,
    maxScore: 30,
    groups: [group("small", "accepted", 10, 10), group("large", "runtime-error", 0, 20)],
    cases: [],
    failure: {
      case: text,
      caseWords: text,
      shrunk: false,
      call: "sum(1)",
      message: text,
      printed: `x\n${text}`,
      line: 2,
      excerpt: text,
    },
    notes: [text],
    ...changes,
  };
}

const ofRun = (name, ...results) => RUN_REPORTERS[name]({ seed: "kata", results }, NO_PAINT);
const ofGrade = (name, id, results, isClass = false) =>
  [...GRADE_REPORTERS[name]({ isClass, submissions: () => [marksOf(id, results)] }, NO_PAINT)].join("");
const everyForm = (name, text) => [
  ofRun(name, resultWith(text)),
  ofGrade(name, text, [resultWith(text)]),
  ofGrade(name, text, [resultWith(text)], true),
];
const readXml = (xml) =>
  new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", trimValues: false }).parse(xml);

describe("users' text stays text", () => {
  test("in junit", () => {
    forAnyText((text) => {
      for (const xml of everyForm("junit", text)) {
        expect(XMLValidator.validate(xml)).toBe(true);
        expect(xml.replace(/[\n\t]/g, "")).not.toMatch(/[\p{Cc}\p{Cs}\uffff]/u);
      }
      const { testcase } = readXml(ofRun("junit", resultWith(text.replaceAll("'", "")))).testsuites.testsuite;
      expect(testcase.name).toBe(printableLine(`${text.replaceAll("'", "")}.js`));
    });
  });

  test("in github", () => {
    forAnyText((text) => {
      for (const log of everyForm("github", text)) {
        const commands = log.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));
        expect(commands).toEqual([expect.stringMatching(/^::error file=[^,:]+,line=2,title=[^,:]+::/)]);
      }
    });
  });

  test("in markdown", () => {
    const shapeOf = (markdown) => {
      const { document } = parseHTML(`<html><body>${marked.parse(markdown)}</body></html>`);
      return [...document.body.querySelectorAll(":not(code)")].map(({ tagName }) => tagName);
    };
    const plain = everyForm("markdown", "plain").map(shapeOf);
    forAnyText((text) => void expect(everyForm("markdown", `a${text}`).map(shapeOf)).toEqual(plain));
  });

  test("in csv", () => {
    forAnyText((text) => {
      for (const csv of everyForm("csv", text)) {
        const [, row, ...more] = parse(csv);
        expect(more).toEqual([]);
        for (const cell of row.flatMap((whole) => whole.split(";"))) expect(cell).not.toMatch(/^\s*[=+\-@]/);
      }
    });
  });

  test("in gradescope", () => {
    const report = JSON.parse(ofGrade("gradescope", "ada", [resultWith("<b>")]));
    expect(report).toMatchObject({
      score: 10,
      output_format: "text",
      test_output_format: "text",
      test_name_format: "text",
    });
    expect(report.tests.map(({ output }) => output)).toEqual(["", expect.stringContaining("<b>")]);
  });
});

test.each(Object.keys(RUN_REPORTERS))("%s shows a result's notes, whatever its verdict", (name) => {
  const notes = ["only 2 examples ran"];
  const accepted = { verdict: "accepted", ok: true, failure: undefined, groups: [group("all", "accepted", 30, 30)] };
  for (const result of [resultWith("x", { notes }), resultWith("x", { ...accepted, notes })]) {
    expect(ofRun(name, result)).toContain(notes[0]);
    for (const isClass of [false, true]) expect(ofGrade(name, "ada", [result], isClass)).toContain(notes[0]);
  }
});

test.each(Object.keys(RUN_REPORTERS).filter((name) => name !== "github"))("%s gives a CI log no command", (name) => {
  const isJson = ["json", "gradescope", "classroom50"].includes(name);
  forAnyText((text) => {
    const report = ofRun(name, resultWith(text));
    const logged = reportWithoutLogCommands(name, report);
    expect(logged).not.toMatch(/^\s*::.*::|##(vso)?\[/m);
    if (isJson) expect(JSON.parse(logged)).toEqual(JSON.parse(report));
  });
});

test("junit tells failures from errors, skips and failures that were expected", () => {
  const results = [
    resultWith("failed"),
    resultWith("meant", { ok: true, expectedVerdicts: ["runtime-error"] }),
    resultWith("skipped", { ok: true, verdict: "skipped" }),
    resultWith("broken", { verdict: "judge-error", score: null }),
  ];
  expect(readXml(ofRun("junit", ...results)).testsuites).toMatchObject({
    tests: "4",
    failures: "1",
    errors: "1",
    skipped: "1",
  });
});

test("classroom50 has whole scores that add up, and its runner's values", ({ onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("COMMIT_URL", "https://example.com/commit")
    .stubEnv("REVIEW_URL", "")
    .stubEnv("SUBMISSION_TAG", "submit/1");
  const third = 10 / 3;
  const groups = [
    group("a", "accepted", third, third),
    group("b", "wrong-answer", 2, third),
    group("c", "skipped", 0, third),
  ];
  const report = JSON.parse(ofGrade("classroom50", "ada", [resultWith("x", { groups })]));
  expect(report).toMatchObject({
    score: 5,
    "max-score": 10,
    submission: "submit/1",
    review: "https://example.com/commit",
  });
  expect(report.tests.map((one) => [one.passed, one.score, one["max-score"]])).toEqual([
    [true, 3, 3],
    [false, 2, 4],
    [false, 0, 3],
  ]);
  expect(report.datetime).toMatch(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/);
});

test.each([
  [{ lateness: { kind: "late", share: 0.5, reason: "late by 5 days" } }, [10, 2, 0], "late by 5 days"],
  [{ score: 3 }, [3, 0, 0], "set by the teacher"],
  [{ adjust: 100 }, [10, 20, 0], "adjusted by the teacher"],
])("classroom50's tests add up to the mark after %j", (terms, scores, reason) => {
  const groups = [group("small", "accepted", 10, 10), group("large", "wrong-answer", 14, 20)];
  const marks = { ...marksOf("ada", [resultWith("x", { groups })]), earned: 24, ...applyTerms(24, 30, terms) };
  const report = JSON.parse(GRADE_REPORTERS.classroom50({ submissions: () => [marks] }).join(""));
  expect(report).toMatchObject({ score: Math.min(30, marks.score), "max-score": 30 });
  expect(report.tests.map(({ score }) => score)).toEqual(scores);
  expect(report.tests.at(-1).output).toContain(reason);
});

test.each(["skipped", "judge-error"])("no platform is given a number for a result that is %s", (verdict) => {
  const results = [resultWith("y"), resultWith("x", { verdict, score: 0 })];
  expect(JSON.parse(ofGrade("gradescope", "ada", results))).not.toHaveProperty("score");
  expect(JSON.parse(ofGrade("gradescope", "ada", results)).tests).toBeUndefined();
  expect(JSON.parse(ofGrade("classroom50", "ada", results))).toMatchObject({ score: null, tests: [] });
});
