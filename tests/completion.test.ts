import { chmodSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Command, Option } from "commander";
import { expect, test } from "vitest";
import { completions } from "../harness/cli/complete.ts";
import { folderWith, KATA, kata, lacksProgram, start } from "./support/kata.ts";

const cwd = folderWith({
  "problems/zz-mine.yaml": "",
  "problems/zy $(touch ran).yaml": "",
  "bin/kata": `#!/bin/sh\nexec "${process.execPath}" "${KATA}" "$@"\n`,
});
chmodSync(join(cwd, "bin/kata"), 0o755);

async function inBash(...words) {
  const script = `eval "$(kata completion bash)"
COMP_WORDS=(kata "$@") COMP_CWORD=$#
$(complete -p kata | sed 's/.*-F //')
printf '%s\\n' "\${COMPREPLY[@]}"`;
  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const { stdout, stderr } = await start(["bash", "-c", script, "bash", ...words], { cwd, env }).done;
  expect(stderr).toBe("");
  return stdout.split("\n").filter(Boolean);
}

test.skipIf(lacksProgram("bash")).concurrent.each([
  [["ve"], ["verify"]],
  [["run", "--seed", "7", "two-sum,zz"], ["two-sum,zz-mine"]],
  [["start", "--lang", "=", "py"], ["python"]],
  [["show", "zy"], ["zy\\ \\$\\(touch\\ ran\\)"]],
  [["run", "two-sum", ""], []],
])("bash completes %j", async (words, choices) => {
  expect(await inBash(...words)).toEqual(choices);
  expect(existsSync(join(cwd, "ran"))).toBe(false);
});

const program = new Command("kata");
program
  .command("novel")
  .argument("[problems...]")
  .option("--root <dir>")
  .option("--list <name>")
  .option("--quick")
  .addOption(new Option("--mood <mood>").choices(["calm", "keen"]));
program.command("secret", { hidden: true });

test.each([
  ["", ["novel", "help"]],
  ["help n", ["novel"]],
  ["novel --q", ["--quick"]],
  ["novel --mood ", ["calm", "keen"]],
  ["novel --mood =", ["calm", "keen"]],
  ["novel --mood=k", ["--mood=keen"]],
  ["novel --list blind", ["blind75"]],
  ["novel --quick two-sum queens-att", ["queens-attack"]],
  ["novel --root=HERE zz", ["zz-mine"]],
  ["novel --root nowhere zz", []],
  ["unknown ", []],
])("any command is completed from its declaration: `%s`", (line, choices) => {
  const words = line.split(" ").map((word) => word.replace("HERE", cwd));
  expect(completions(program, words)).toEqual(choices);
});

test("an unknown shell is refused, with the known ones", async () => {
  expect(await kata(["completion", "csh"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bash, zsh, fish"),
  });
});
