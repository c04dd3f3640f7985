import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { probeIsolation } from "../harness/runtime/process/isolation.ts";
import { folderWith, lacking, lacksLanguage } from "./support/kata.ts";
import { COURSE, DOWNLOAD, WORKSHEET } from "./support/sample-class.ts";
import { followPage } from "./support/walk-through.ts";

const lacksTools =
  lacking("a sandbox", (await probeIsolation("sandbox")).level !== undefined) || (await lacksLanguage("python"));

test.skipIf(lacksTools)("the walk-through does what it shows, and gives files that Moodle takes", async () => {
  const cwd = folderWith({ ...COURSE, "download.zip": DOWNLOAD, "worksheet.csv": WORKSHEET });
  // A slow machine logs its progress.
  await followPage("class.md", { cwd, masks: [[/^(graded|compared) \d+ of \d+\n/gm, ""]] });

  const [before, after] = [WORKSHEET, readFileSync(join(cwd, "upload.csv"))].map((csv) =>
    parse(csv, { bom: true, columns: true }),
  );
  expect(after.map(({ Grade }) => Grade)).toEqual(["100", "70", "90", "40", "100", ""]);
  expect(after[1]["Feedback comments"]).toContain("Only the empty list is wrong. (+30)");
  expect(after.map((row) => ({ ...row, Grade: "", "Feedback comments": "" }))).toEqual(before);
  const feedback = unzipSync(readFileSync(join(cwd, "week1-results/feedback.zip")));
  const folders = new Set(Object.keys(unzipSync(DOWNLOAD)).map((name) => name.split("/")[0]));
  expect(Object.keys(feedback)).toEqual([...folders].map((folder) => `${folder}/feedback.md`));
  expect(Buffer.concat(Object.values(feedback)).toString()).not.toContain("[]");
});
