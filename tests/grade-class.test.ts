import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { parseHTML } from "linkedom";
import { chromium } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { findExecutables } from "../harness/runtime/process/tools.ts";
import { assignment, courseWith, gradeClass, marksIn, PROBLEM } from "./support/course.ts";
import { folderWith, kata, lacksLanguage, lacksProgram } from "./support/kata.ts";
import { COURSE, zipOf } from "./support/sample-class.ts";

const TRUSTING = ["--isolation", "process"];
const MARKUP = `</code></pre><img src=x onerror="document.title='run'"><script>document.title="run"</script>`;
const NAME = `=1+1 <img src=x onerror=alert(1)>`;

const solution = (start, test, more = "") => `function longest_run(values) {${more}
  let [best, length] = [${start}, 0];
  for (const [at, value] of values.entries()) {
    length = at > 0 && value ${test} values[at - 1] ? length + 1 : 1;
    best = Math.max(best, length);
  }
  return best;
}`;
const RIGHT = solution(0, ">");

const GRADEBOOK = `Student,ID,Section,Quiz (7),Week 1 (8)
    Points Possible,,,5.00,10.00
"A, Right",1,S,4.00,
"B, Empty",2,S,,
${NAME},3,S,,
"D, Equal",4,S,,
"E, Unclear",5,S,,
"F, Absent",6,S,,
`;

describe.skipIf(await lacksLanguage("python", "process"))("a Canvas class", () => {
  const cwd = folderWith({
    ...COURSE,
    "week1.yaml": "seed: s\ndue: 2027-02-01\nlate: { perDay: 10% }\nproblems: { longest-run: { points: 100 } }",
    "grades.csv": GRADEBOOK,
    "submissions.zip": zipOf({
      "aright_LATE_1_10_longest_run.js": solution(5, ">"),
      "aright_LATE_1_11_longest_run-1.js": RIGHT,
      "bempty_2_12_longest_run.js": solution(1, ">"),
      "c_3_13_run.js": solution(0, ">", ` if (!values.length) { console.log(\`${MARKUP}\`); throw new Error("no"); }`),
      "dequal_4_14_hw.zip": zipOf({ "hw/longest_run.js": solution(0, ">=") }),
      "eunclear_5_15_essay.pdf": "",
      "stranger_99_16_longest_run.js": RIGHT,
    }),
    "late/fabsent_LATE_6_17_longest_run.js": RIGHT,
  });
  const read = (name) => readFileSync(join(cwd, name));
  const uploaded = () =>
    parse(read("upload.csv"))
      .slice(2)
      .map((cells) => cells[4]);
  const flags = [
    "--each",
    "--roster",
    "grades.csv",
    "--reporter",
    "canvas=upload.csv",
    "--reporter",
    "json",
    ...TRUSTING,
  ];
  let [run, page] = [{}, ""];
  beforeAll(async () => {
    run = await kata(["grade", "week1.yaml", "submissions.zip", ...flags], { cwd });
    page = join(folderWith({ "class.html": read("week1-results/class.html") }), "class.html");
  });

  test("is grouped by bug, and uploaded but for those who need a look", () => {
    const { submissions, bugs, review } = run.json();
    expect(submissions[0]).toMatchObject({
      id: "aright_1",
      name: "A, Right",
      score: 100,
      steps: [{ kind: "late", points: 0 }],
    });
    expect(bugs).toMatchObject([
      { problem: "longest-run", input: { values: [] }, submissions: ["bempty_2", "c_3"] },
      { input: { values: [0, 0] }, submissions: ["dequal_4"] },
    ]);
    expect(review.map(({ kind, id }) => `${kind} ${id}`).sort()).toEqual([
      "absent 6",
      "late aright_1",
      "unmatched stranger_99",
      "unsettled eunclear_5",
    ]);
    expect(run.stderr).toMatch(/handed in nothing: F, Absent.*stranger_99.*E, Unclear/s);
    expect(uploaded()).toEqual(["10", "0", "0", "0", "", ""]);
    for (const name of ["upload.csv", "week1-results/gradebook.csv"]) expect(String(read(name))).toContain(`'${NAME}`);
    expect(Object.keys(unzipSync(read("week1-results/feedback.zip")))).not.toContain("eunclear_5.md");
  });

  test("is refused without --each, since a roster shows what was meant", async () => {
    const { status, stderr } = await kata(["grade", "week1.yaml", "submissions.zip", ...flags.slice(1, 3)], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("help: add --each")]);
  });

  test("keeps earlier students, and a mark changed in the gradebook, when late work comes in", async () => {
    const gradebook = join(cwd, "week1-results/gradebook.csv");
    writeFileSync(gradebook, readFileSync(gradebook, "utf8").replace("bempty_2,graded,0", "bempty_2,graded,75"));
    writeFileSync(
      join(cwd, "week1-decisions.yaml"),
      "students:\n  6: { submitted: 2027-02-03 09:00 }\n  Nobody: { adjust: 1 }",
    );
    const late = await kata(["grade", "week1.yaml", "late", ...flags], { cwd });
    expect(late.stderr).toContain("names nobody in this class as Nobody");
    expect(uploaded()).toEqual(["10", "7.5", "0", "0", "", "8"]);
    expect(late.json().bugs).toEqual(run.json().bugs);
  });

  test.skipIf(lacksProgram("chromium"))(
    "has a page that keeps text as text, and works by keyboard, dark and narrow",
    async () => {
      const browser = await chromium.launch({
        executablePath: findExecutables("chromium")[0],
        args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
      });
      try {
        const tab = await browser.newPage({ offline: true, colorScheme: "light" });
        const events = [];
        for (const kind of ["request", "pageerror", "dialog", "console"]) tab.on(kind, () => events.push(kind));
        await tab.goto(pathToFileURL(page).href);
        expect(await tab.locator("#bugs summary").first().innerText()).toMatch(
          /2\s+students\s+longest_run\(\[\]\).*empty input/s,
        );
        const names = () => tab.locator("tbody tr:visible th").allTextContents();
        await tab.getByRole("button", { name: "Mark of 100" }).press("Enter");
        expect((await names()).slice(-2)).toEqual(["A, Right", "stranger"]);
        await tab.keyboard.press("/");
        await tab.keyboard.type("runtime");
        expect(await names()).toEqual([NAME]);
        await tab.locator("tbody").getByRole("link").press("Enter");
        const shown = await tab.getByRole("dialog").locator("pre").allTextContents();
        expect(shown).toEqual(
          expect.arrayContaining([expect.stringContaining(`log(\`${MARKUP}`), "longest_run([])", MARKUP]),
        );
        expect(await tab.locator("img").count()).toBe(0);
        expect([events, await tab.title()]).toEqual([["request"], "week1: the class"]);

        await tab.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
        const violations = () =>
          tab.evaluate(async () => (await axe.run()).violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`));
        expect(await violations()).toEqual([]);
        await tab.keyboard.press("Escape");
        await tab.getByRole("searchbox").fill("");
        for (const summary of await tab.locator("details:not([open]) > summary").elementHandles())
          await summary.press("Enter");
        expect(await violations()).toEqual([]);
        await tab.emulateMedia({ colorScheme: "dark" });
        await tab.setViewportSize({ width: 360, height: 740 });
        expect(await violations()).toEqual([]);
        expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      } finally {
        await browser.close();
      }
    },
  );
});

test("a guessed file is held only if nothing shows that it was meant", async () => {
  const cwd = courseWith({ "ada/a.js": "const f = (n) => (n > 3 ? 0 : 6);", "ben/b.js": "const f = (n) => -1;" });
  const { submissions } = (await gradeClass(cwd, TRUSTING)).json();
  expect(submissions).toMatchObject([
    { score: 0, held: false },
    { score: 0, held: true },
  ]);
});

test.skipIf(await lacksLanguage("python", "process"))("`impliedImports: false` fails a missing import", async () => {
  const cwd = courseWith({
    "ada/twice.py": "def twice(n): return prod([2, n])",
    "ben/twice.py": "import math\ndef twice(n): return math.prod([2, n])",
  });
  const marks = async () => marksIn(await gradeClass(cwd, TRUSTING));
  expect((await marks()).ada).toEqual([60, "accepted"]);
  writeFileSync(join(cwd, "week.yaml"), assignment("impliedImports: false"));
  expect(await marks()).toEqual({ ada: [0, "runtime-error"], ben: [60, "accepted"] });
});

test("a Canvas group's mark goes to the partners of the member who handed in", async () => {
  const cwd = courseWith(
    { "teamone_1_10_twice.js": "const twice = (n) => 2 * n;" },
    {
      "grades.csv": "Student,ID,Section\nAda,1,S\nBen,2,S\nCy,3,S\nDi,4,S\nEd,5,S\n",
      "week-decisions.yaml": "students: { Ada: { partners: [Ben, Cy, 4] }, Cy: { adjust: -5 }, Di: { score: 7 } }",
    },
  );
  const run = await gradeClass(cwd, ["--roster", "grades.csv", "--reporter", "canvas=upload.csv", ...TRUSTING]);
  const uploaded = parse(readFileSync(join(cwd, "upload.csv"))).map((cells) => cells[3]);
  expect(uploaded).toEqual(["week", "60", "60", "55", "7", ""]);
  expect(run.json().review).toMatchObject([{ kind: "absent", name: "Ed" }]);
});

test("students of an earlier run follow a new order of the problems, and go stale under a new late policy", async () => {
  const listing = (...ids) => `seed: s\nproblems:\n${ids.map((id) => `  ${id}: { points: 10 }\n`).join("")}`;
  const cwd = courseWith(
    { "ada/twice.js": "const twice = (n) => 2 * n;" },
    {
      "problems/again.yaml": PROBLEM["problems/twice.yaml"].replace("twice", "again"),
      "week.yaml": listing("twice", "again"),
      "late/ben/twice.js": "const twice = (n) => 2 * n;",
    },
  );
  const gradeLate = (text) => {
    writeFileSync(join(cwd, "week.yaml"), text);
    return kata(["grade", "week.yaml", "late", "--each", "--reporter", "json", ...TRUSTING], { cwd });
  };
  await gradeClass(cwd, TRUSTING);
  await gradeLate(listing("again", "twice"));
  const { document } = parseHTML(readFileSync(join(cwd, "week-results/class.html"), "utf8"));
  const verdicts = [...document.querySelectorAll("tbody .badge")].map(({ textContent }) => textContent);
  expect(verdicts).toEqual(["missing", "accepted", "missing", "accepted"]);

  const run = await gradeLate(`due: 2027-02-01\nlate: { perDay: 10% }\n${listing("again", "twice")}`);
  expect(run.json().review).toContainEqual(expect.objectContaining({ kind: "stale", id: "ada" }));
});
