import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../../tests/support/kata.ts";
import { zipOf } from "../../../../tests/support/sample-class.ts";
import { planLayout } from "../layout.ts";
import { listSubmission } from "./listing.ts";

/** Each student as a line. It has to be the same whether the download is zipped, unpacked or inside a folder. */
async function studentsIn(names, isOnRoster) {
  const files = (prefix) => Object.fromEntries(names.map((name) => [prefix + name, "text"]));
  const wrapped = { ...files("week 1/"), "__MACOSX/week 1/._x": "" };
  const top = folderWith({ ...files("plain/"), "a.zip": zipOf(files("")), "b.zip": zipOf(wrapped) });
  const readings = [];
  for (const download of ["plain", "a.zip", "b.zip"]) {
    const request = { assignmentFile: join(top, "week.yaml"), folder: join(top, download), each: true };
    const { submissions, close } = await planLayout(request, isOnRoster);
    const lines = submissions.map(async ({ id, name, identity, pieces }) => {
      const paths = (await listSubmission(pieces)).files.map(({ path }) => path).sort();
      return [id, name, identity?.number, identity?.isLate && "late", ...paths].filter(Boolean).join(" | ");
    });
    readings.push(await Promise.all(lines));
    close();
  }
  expect(readings).toEqual(readings.map(() => readings[0]));
  return readings[0];
}

test("Canvas", async () => {
  const names = [
    "doejane_1042_88731_lis.py",
    "doejane_LATE_1042_88790_01_lis-1.py",
    "o_neil_late_7_88732_lis.py",
    "王伟_8_88733_作业.py",
    "roe_9_text.html",
    "LATE_anon_a3Xq9_88734_lis.py",
    "team_3_1050_88735_lis.py",
  ];
  expect(await studentsIn(names, (number) => number === "1050")).toEqual([
    "anon_a3Xq9 | anon_a3Xq9 | a3Xq9 | late | lis.py",
    "doejane_1042 | doejane | 1042 | late | 01_lis-1.py | lis.py",
    "o_neil_7 | o_neil | 7 | late | lis.py",
    "roe_9 | roe | 9 | text.html",
    "team_3_1050 | team_3 | 1050 | lis.py",
    "王伟_8 | 王伟 | 8 | 作业.py",
  ]);
});

test("Moodle, with folders and without", async () => {
  const names = [
    "Jane Doe_12_assignsubmission_file_/lis.py",
    "Jane Doe_12_assignsubmission_onlinetext_/onlinetext.html",
    "Jane Doe_13_assignsubmission_file/src/lis.py",
    "Participant_14_assignsubmission_file_my_lis.py",
    "Participant_14_assignsubmission_file_tools.py",
    "Team A-Иван Петров_15_assignsubmission_onlinetext/onlinetext.html",
  ];
  expect(await studentsIn(names)).toEqual([
    "Jane Doe_12_assignsubmission_file_ | Jane Doe | 12 | lis.py | onlinetext.html",
    "Jane Doe_13_assignsubmission_file | Jane Doe | 13 | src/lis.py",
    "Participant_14_assignsubmission_file | Participant | 14 | my_lis.py | tools.py",
    "Team A-Иван Петров_15_assignsubmission_onlinetext | Team A-Иван Петров | 15 | onlinetext.html",
  ]);
});

test("a folder that holds only the packed download stands for it", async () => {
  const top = folderWith({
    "in/all.zip": zipOf({ "doejane_1_2_lis.py": "" }),
    "in/grades.csv": "",
    "late/ada.zip": zipOf({ "lis.py": "" }),
  });
  for (const [folder, id] of Object.entries({ in: "doejane_1", late: "ada" })) {
    const layout = await planLayout({ assignmentFile: join(top, "week.yaml"), folder: join(top, folder), each: true });
    layout.close();
    expect(layout.submissions).toMatchObject([{ id }]);
  }
});

test("folders whose names only look like Canvas's stay apart", async () => {
  const names = ["hw_2027_01_ada/lis.py", "hw_2027_01_ben/lis.py", "hw_2027_01_notes.txt"];
  expect(await studentsIn(names)).toEqual(["hw_2027_01_ada | lis.py", "hw_2027_01_ben | lis.py"]);
});
