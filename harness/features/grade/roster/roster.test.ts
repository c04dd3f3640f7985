import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderWith } from "../../../../tests/support/kata.ts";
import { uploadCsv } from "../../../views/data/csv.ts";
import { enrol } from "../class/students.ts";
import { termsFinder } from "../policy/student-terms.ts";
import { parseTime } from "../policy/time.ts";
import { gradeColumn } from "./grade-column.ts";
import { readRoster } from "./roster.ts";
import { fillRoster } from "./upload.ts";

const read = (content) => readRoster(join(folderWith({ "roster.csv": content }), "roster.csv"));

function upload(content, scores, clues = {}) {
  const roster = read(content);
  const column = gradeColumn(roster, roster.lms, { names: ["week1"], points: 100, ...clues });
  const marks = roster.students.flatMap((student) =>
    student.number in scores ? [{ student, score: scores[student.number], comment: "a < b" }] : [],
  );
  return uploadCsv({ upload: fillRoster(roster, column, 100, marks) }).join("");
}

const CANVAS = `Student,ID,SIS Login ID,Section,Week 10 (500),Week 1: Runs (501),Current Score
,,,,,Manual Posting,
    Points Possible,,,,100.00,20.00,(read only)
"Doé, Jane",1042,jdoe,A,-1.50,,90.00
"Roe, Max",1043,007,A,,EX,
"Poe, Al",1044,apoe,A,EX,3.00,
"Student, Test",9,x,A,,,
`;

test("Canvas gets its own file back with one column filled, scaled to its points", () => {
  const rows = parse(CANVAS);
  rows[3][5] = "12.5";
  expect(parse(upload(CANVAS, { 1042: 62.5, 1043: 100 }))).toEqual(rows);
  expect(read(CANVAS).students.map(({ number }) => number)).toEqual(["1042", "1043", "1044"]);
});

test.each([
  ["with a title, CRLF and empty rows", `Gradebook,,\n,,\n${CANVAS},,,\n`.replaceAll("\n", "\r\n")],
  ["in Windows-1252", Buffer.from(CANVAS, "latin1")],
  ["as Unicode text", Buffer.from(`\ufeff${CANVAS.replace(/,(?! )/g, "\t")}`, "utf16le")],
  [
    "with quotes round every cell",
    parse(CANVAS)
      .map((cells) => `"${cells.join('","')}"\n`)
      .join(""),
  ],
  ["with formatted ids", CANVAS.replace("1042", '"1,042"').replace("1043", "1043.0")],
])("a gradebook saved again %s gives the same upload", (_name, content) => {
  expect(upload(content, { 1042: 62.5 })).toBe(upload(CANVAS, { 1042: 62.5 }));
});

test("a gradebook with semicolons and decimal commas keeps them", () => {
  const local = CANVAS.replace(/,(?! )/g, ";").replaceAll(".", ",");
  expect(parse(upload(local, { 1042: 62.5 }), { delimiter: ";" })[3].slice(4)).toEqual(["-1,50", "12,5", "90,00"]);
});

test("the column is never a guess between several", () => {
  const blank = "Student,ID,Section,Quiz (1),Essay (2)\nJane,1,A,,\n";
  expect(() => upload(blank, { 1: 5 })).toThrow("cannot tell which column");
  for (const asked of ["essay", "2"]) expect(upload(blank, { 1: 5 }, { asked })).toContain("Jane,1,A,,5");
  expect(upload("Student,ID,Section\nJane,1,A\n", { 1: 5 })).toBe("Student,ID,Section,week1\nJane,1,A,5\n");
});

const GERMAN = `ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar
Teilnehmer/in12;=SUM(A1);a@example.edu;Abgegeben;;10,00;Ja;Montag, 1. Februar 2027, 23:05;-;- gut. Automatic mark: old
Teilnehmer/in13;Max Roe;b@example.edu;Keine Abgabe;7,50;10,00;Ja;-;-;
`;

test("a worksheet is read in any language, and goes back with commas and with names as text", () => {
  expect(read(GERMAN).students[0]).toMatchObject({ number: "12", submitted: "Montag, 1. Februar 2027, 23:05" });
  const rows = parse(GERMAN, { delimiter: ";" });
  Object.assign(rows[1], { 1: "'=SUM(A1)", 4: "10", 9: "- gut. Automatic mark: a &lt; b" });
  expect(parse(upload(GERMAN, { 12: 105 }))).toEqual(rows);
});

test("times come from the roster, and one that could be two days stops the run", () => {
  const reasons = (content) => {
    const roster = read(content);
    const termsOf = termsFinder({ due: parseTime("2027-02-01T23:59+01:00") }, roster);
    return roster.students.map((enrolled) => termsOf({ enrolled }).lateness?.reason.replace(/ \(.*/, ""));
  };
  const list = (...times) => `name,Submitted\n${times.map((time, index) => `s${index},${time}\n`).join("")}`;
  expect(reasons(list("2/3/2027 0:00", "1/31/2027 9:00", "46420.5", "-"))).toEqual([
    "late by 1 day 1 min",
    undefined,
    "late by 12 h 1 min",
    undefined,
  ]);
  expect(() => reasons(list("2/3/2027 0:00"))).toThrow("roster.csv:2: cannot be sure when s0 handed in");
  const extended = GERMAN.replace("1. Februar", "2. Februar").replace(
    "Abgegeben",
    "Abgegeben - Verlängert bis: Mittwoch, 3. Februar 2027, 12:00",
  );
  expect(reasons(extended)).toEqual(["on time", undefined]);
});

test("folders are matched by login or by name, but an LMS's submissions only by number", () => {
  const submissions = [
    { id: "jane-doe" },
    { id: "007" },
    { id: "x", name: "poeal", identity: { lms: "canvas", number: "5" } },
  ];
  const { students, absent } = enrol(submissions, read(CANVAS), []);
  expect(students.map(({ enrolled }) => enrolled?.number)).toEqual(["1042", "1043", undefined]);
  expect(absent.map(({ name }) => name)).toEqual(["Poe, Al"]);
  const decided = enrol(submissions, read(CANVAS), [
    { who: "x", roster: "Al Poe" },
    { who: "JDOE" },
    { who: "nobody" },
  ]);
  expect(decided).toMatchObject({ absent: [], strays: [{ who: "nobody" }] });
  expect(decided.students.map(({ decision }) => decision?.who)).toEqual(["JDOE", undefined, "x"]);
  const twins = ["a", "b"].map((id) => ({ id, name: "Jane Doe" }));
  expect(() => enrol(twins, undefined, [{ who: "Jane Doe" }])).toThrow("could be a and b");
});

test.each([
  [[{ who: "jdoe", partners: ["Nobody"] }], "0 students of the roster could be `Nobody`"],
  [[{ who: "jdoe", partners: ["Max Roe"] }], "`Max Roe` has another submission"],
  [["jdoe", "007"].map((who) => ({ who, partners: ["Al Poe"] })), "`Al Poe` has another submission"],
])("a partner must be one student who has no other mark: %j", (decisions, message) => {
  expect(() => enrol([{ id: "jdoe" }, { id: "007" }], read(CANVAS), decisions)).toThrow(message);
});

test.each([
  [Buffer.from("504b030414", "hex"), "a workbook"],
  ["a,b\n1,2\n", "no headings"],
  ["Student,ID,Section\n", "lists no student"],
])("refuses %j", (content, message) => expect(() => read(content)).toThrow(message));
