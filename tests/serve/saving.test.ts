import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { shareFile } from "../../harness/features/practice/editing/shared-file.ts";
import { startSaving } from "../../harness/serve/client/editor/saving.ts";
import { folderWith } from "../support/kata.ts";

const STEPS = [
  "type",
  "type",
  "push",
  "push",
  "up",
  "up",
  "down",
  "down",
  "outside",
  "reconnect",
  "reload",
  "mine",
  "theirs",
];

it("loses no word of either side, whatever the order of edits, messages and lost connections", async () => {
  const journey = async (steps) => {
    const root = folderWith({ "mine.ts": "start" });
    const file = join(root, "mine.ts");
    const words = [];
    const newWord = () => words[words.push(` w${words.length};`) - 1];
    let [up, down] = [[], []];
    const closing = [];
    let shared = null;
    const connect = () => {
      [up, down] = [[], []];
      closing.push(shared?.close());
      shared = shareFile(root, file, (event) => down.push(event));
    };
    const ends = { send: (save) => up.push(save), replace() {} };
    let saving = startSaving({ text: "start", base: "start" }, ends);
    const settle = (keep) => () => saving.status().kind === "conflict" && saving.settle(keep);
    const take = {
      type: () => saving.edit(saving.text() + newWord()),
      push: () => saving.push(),
      up: () => up.length > 0 && shared.save(up.shift()),
      down: () => down.length > 0 && saving.hear(down.shift()),
      outside: () => writeFileSync(file, readFileSync(file, "utf8") + newWord()),
      reconnect() {
        saving.lost();
        connect();
      },
      reload() {
        connect();
        saving = startSaving(saving.draft() ?? { text: down[0].text, base: down[0].text }, ends);
      },
      mine: settle("mine"),
      theirs: settle("theirs"),
    };
    connect();
    const quiet = ["down", "push", "up", "down", "push"];
    for (const step of [...steps, "reconnect", ...quiet, "mine", ...quiet]) take[step]();
    await Promise.all([...closing, shared.close()]);

    expect(saving.status().kind).toBe("saved");
    expect(saving.text()).toBe(readFileSync(file, "utf8"));
    const folder = join(root, "conflicts");
    const copies = existsSync(folder)
      ? readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))
      : [];
    expect(words.filter((word) => ![saving.text(), ...copies].join().includes(word))).toEqual([]);
  };
  const steps = fc.array(fc.constantFrom(...STEPS), { maxLength: 50, size: "max" });
  await fc.assert(fc.asyncProperty(steps, journey), { seed: 18, numRuns: 300 });
});
