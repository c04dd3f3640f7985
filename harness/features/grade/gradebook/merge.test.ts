import { expect, test } from "vitest";
import { gradebookCsv } from "../../../views/data/csv.ts";
import { mergeRows } from "./merge.ts";
import { parseSheet } from "./sheet.ts";

const HEADINGS = "id,status,score,maxScore,sum score,sum verdict,isolation,notes";
const WEEK = { digest: "first", problems: [{ id: "sum", points: 60 }] };

const line = (id, score, status = "graded") =>
  `${id},${status},${score},60,${score},${score === 60 ? "accepted" : "wrong-answer"},sandbox,`;
const csv = (...lines) => `${[HEADINGS, ...lines].join("\n")}\n`;
const rowsIn = (text) => parseSheet("", Buffer.from(text), ["sum"]).rows;

function merge(file, graded, records = [], assignment = WEEK) {
  const sheet = parseSheet(
    "gradebook.csv",
    Buffer.from(file),
    assignment.problems.map(({ id }) => id),
  );
  const merged = mergeRows(sheet, records, rowsIn(graded), assignment);
  return { ...merged, text: gradebookCsv(merged.sheet) };
}

const CLASS = csv(line("'=x", 0), line("007", 12.5), line("René", 60));

test.each([
  ["as it was written", CLASS],
  ["with semicolons and decimal commas", `sep=;\n${CLASS.replaceAll(",", ";").replaceAll("12.5", "12,50")}`],
  ["with tabs, in UTF-16", Buffer.from(`\ufeff${CLASS.replaceAll(",", "\t")}`, "utf16le")],
  ["in Windows-1252, with CRLF", Buffer.from(CLASS.replaceAll("\n", "\r\n"), "latin1")],
  ["with empty rows, and headings in capitals", `${CLASS.replace(HEADINGS, HEADINGS.toUpperCase())},,,\n\n`],
  ["with headings retyped", CLASS.replace("maxScore", "Max Score").replace("sum score", "sum_score")],
  ["with words capitalised", CLASS.replaceAll("graded", "Graded").replace("accepted", "ACCEPTED")],
  ["with numbers in other forms", CLASS.replace("12.5", "1.25E+01").replace("60", "６０")],
  ["without its apostrophes", CLASS.replace("'", "")],
])("a gradebook %s keeps its rows, with nothing else to go by", (_name, file) => {
  const { text, changes } = merge(file, csv(line("zoe", 60)));
  expect(text).toBe(`${CLASS}${line("zoe", 60)}\n`);
  expect(changes).toMatchObject({ added: ["zoe"], kept: 3, stale: [], changed: [] });
});

test("an id that a spreadsheet has changed still finds its row, but not another student's", () => {
  const saved = CLASS.replace("007", "7").replace("René", "RenÃ©");
  const graded = csv(line("007", 60), line("René", 0));
  expect(merge(saved, graded).text).toBe(csv(line("'=x", 0), line("007", 60), line("René", 0)));
  const seven = merge("", csv(line("7", 0)));
  expect(merge(seven.text, csv(line("007", 60)), seven.records).changes).toMatchObject({ added: ["007"], kept: 1 });
});

test("a teacher's title, columns, notes and rows outlast a regrade", () => {
  const edited = (score) =>
    `Week 1\nname,${HEADINGS},late score\n"Ada\nL.",${line("ada", score)}see me,-5\nmean,,,=AVERAGE(D3),,,,,,\n`;
  expect(merge(edited(0), csv(line("ada", 60))).text).toBe(edited(60));
});

test("an edited mark stands until the student's result changes", () => {
  const { text, records } = merge("", csv(line("ada", 20)));
  const edited = text.replace("graded,20", "graded,35");
  const same = merge(edited, text, records);
  expect(same).toMatchObject({ text: edited, changes: { editsKept: ["ada"], changed: [] } });
  expect(merge(same.text, csv(line("ada", 60)), same.records)).toMatchObject({
    text: csv(line("ada", 60)),
    changes: { editsReplaced: ["ada"], changed: [{ id: "ada", from: "35", to: "60" }] },
  });
});

test("rows are stale for as long as the assignment is not the one that they were graded under", () => {
  const first = merge("", csv(line("ada", 20), line("ben", 20)));
  const changed = merge(first.text, csv(line("ben", 60)), first.records, { ...WEEK, digest: "second" });
  expect(changed).toMatchObject({ text: csv(line("ada", 20, "stale"), line("ben", 60)), changes: { stale: ["ada"] } });
  expect(merge(changed.text, csv(line("ben", 20)), changed.records).text).toBe(first.text);
});

test.each([
  ["other points", [{ id: "sum", points: 50 }]],
  ["another problem", [{ id: "product", points: 60 }]],
  [
    "a problem more",
    [
      { id: "sum", points: 60 },
      { id: "product", points: 0 },
    ],
  ],
])("a row with no record is stale if the assignment has %s", (_name, problems) => {
  expect(merge(csv(line("ada", 60)), "", [], { digest: "second", problems }).changes.stale).toEqual(["ada"]);
});

test("a dropped problem keeps its columns until no row has marks in them", () => {
  const product = (...lines) => csv(...lines).replaceAll("sum", "product");
  const next = { digest: "second", problems: [{ id: "product", points: 60 }] };
  const partly = merge(csv(line("ada", 20), line("ben", 20)), product(line("ben", 60)), [], next);
  expect(rowsIn(partly.text)).toMatchObject([
    { id: "ada", status: "stale", "sum score": "20", "product score": "" },
    { id: "ben", status: "graded", "sum score": "", "product score": "60" },
  ]);
  const wholly = merge(partly.text, product(line("ada", 0)), partly.records, next);
  expect(wholly.text).toBe(product(line("ada", 0), line("ben", 60)));
});

test("of two rows with one id the first is updated, and both are kept", () => {
  expect(merge(csv(line("ada", 0), line("ada", 20)), csv(line("ada", 60)))).toMatchObject({
    text: csv(line("ada", 60), line("ada", 20)),
    changes: { repeated: ["ada"] },
  });
});

test("a teacher's column with a heading like kata's stays theirs", () => {
  const sheet = (score) => `Max Score,${HEADINGS}\n100,${line("ada", score)}\n`;
  expect(merge(sheet(0), csv(line("ada", 60))).text).toBe(sheet(60));
});

test("new students go among the others, between a teacher's rows", () => {
  const sheet = (...ids) => csv("out of,,60,,,,,", ...ids.map((id) => line(id, 60)), "total,,120,,,,,");
  expect(merge(sheet("bo", "di"), csv(line("ada", 60), line("zoe", 60))).text).toBe(sheet("ada", "bo", "di", "zoe"));
});
