import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { probeIsolation } from "../harness/runtime/process/isolation.ts";
import { folderWith, KATA, lacking, lacksLanguage, start } from "./support/kata.ts";
import { COURSE, DOWNLOAD, WORKSHEET } from "./support/sample-class.ts";

const lacksTools =
  lacking("a sandbox", (await probeIsolation("sandbox")).level !== undefined) || (await lacksLanguage("python"));

test.skipIf(lacksTools)("the walk-through does what it shows, and gives files that Moodle takes", async () => {
  const page = readFileSync(join(PACKAGE_ROOT, "docs/class.md"), "utf8");
  const cwd = folderWith({ ...COURSE, "download.zip": DOWNLOAD, "worksheet.csv": WORKSHEET });
  const written = ["week1.yaml", "week1-decisions.yaml"];
  for (const [, , kind, text] of page.matchAll(/^(`{3,})(yaml|console)\n(.*?)^\1$/gms)) {
    if (kind === "yaml") {
      writeFileSync(join(cwd, written.shift()), text);
      continue;
    }
    const [, command, output] = /^\$ (.*?)\n(.*)/s.exec(text);
    const script = `${command.replace(/^kata/, '"$0" "$1"')} 2>&1`;
    const run = await start(["sh", "-c", script, process.execPath, KATA], { cwd }).done;
    // A slow machine logs its progress.
    expect(run.stdout.replace(/^(graded|compared) \d+ of \d+\n/gm, ""), command).toBe(output);
    expect(run.status).toBe(0);
  }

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
