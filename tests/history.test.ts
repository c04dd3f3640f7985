import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { practiceWorkspace, RIGHT, WRONG } from "./support/practice-workspace.ts";

test("attempts keep their code, which can be shown, diffed and restored without losing work", async () => {
  const { kata, own, root } = practiceWorkspace({ "solutions/double/mine.ts": WRONG });
  await kata("run double mine.ts");
  writeFileSync(own(), RIGHT);
  await kata("run double mine.ts");
  expect((await kata("history double --note even --reporter json")).json()).toMatchObject({
    format: 1,
    attempts: [
      { verdict: "wrong-answer", language: "typescript", code: WRONG, failedOn: "double(31)" },
      { verdict: "accepted", code: RIGHT },
    ],
    notes: [{ text: "even" }],
  });
  expect((await kata("history double --show 1")).stdout).toBe(WRONG);
  expect((await kata("history --diff 2")).stdout).toContain(`-${WRONG}+${RIGHT}`);
  expect(await kata("history double --show 3")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("2 attempts"),
  });

  await kata("history double --restore 1");
  expect(readFileSync(own(), "utf8")).toBe(WRONG);
  appendFileSync(own(), "// never judged\n");
  expect((await kata("history double --restore last")).stdout).toContain("mine-2.ts");
  expect([own(), own("mine-2.ts")].map((file) => readFileSync(file, "utf8"))).toEqual([
    `${WRONG}// never judged\n`,
    RIGHT,
  ]);
  expect((await kata("start double --fresh --lang ts")).stdout).toContain("mine-3.ts");

  rmSync(join(root, "data", "code"), { recursive: true });
  expect((await kata("history double --reporter json")).json().attempts).toMatchObject([
    { code: null },
    { code: null },
  ]);
});

test("an attempt whose helper has changed is restored apart, with the helper that it had", async () => {
  const { kata, own } = practiceWorkspace({
    "solutions/double/mine.ts":
      'import { factor } from "./factor.ts";\nexport const double = (n: number) => factor * n;\n',
    "solutions/double/factor.ts": "export const factor = 2;\n",
  });
  await kata("run double mine.ts");
  writeFileSync(own("factor.ts"), "export const factor = 3;\n");
  await kata("history double --restore 1");
  expect(readFileSync(own("attempt-1/factor.ts"), "utf8")).toContain("2");
  expect(readFileSync(own("factor.ts"), "utf8")).toContain("3");
});

test("progress names the kinds of input that failed, and not those that shrinking made", async () => {
  const total = (body) => `export const total = (nums: number[]) => (${body}).reduce((a, b) => a + b, 0);`;
  const { kata, history } = practiceWorkspace({
    "problems/total.yaml": `function: total
params: { nums: { type: list, length: 0..6, items: { type: int, range: -9..9 } } }
returns: int
examples: [{ input: { nums: [1, 2, 3] }, output: 6 }]
reference: right.ts`,
    "solutions/total/right.ts": total("nums"),
    "empty.ts": total("nums.length ? nums : [1]"),
    "set.ts": total("[...new Set(nums)]"),
    "signs.ts": total("nums.map(Math.abs)"),
    "short.ts": total("nums.length > 1 ? [99] : nums"),
  });
  await kata("run total empty.ts set.ts signs.ts short.ts");
  expect(history("failure").map(({ traits }) => traits)).toEqual([["empty"], ["duplicates"], ["negatives"], []]);
  expect((await kata("progress")).stdout).toMatch(/Mo +Tu.*Inputs that you fail on\n +empty +1 problem +total/s);
});
