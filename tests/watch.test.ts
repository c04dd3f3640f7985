import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { inPseudoTerminal } from "../bench/pseudo-terminal.ts";
import { folderWith, KATA, lacksProgram, startKata, until } from "./support/kata.ts";
import { practiceWorkspace, RIGHT, WRONG } from "./support/practice-workspace.ts";

const ENDLESS = "export function double() { for (;;); }\n";

function watchInTerminal({ root, env }, ...argv) {
  const terminal = inPseudoTerminal([process.execPath, KATA, "watch", ...argv], root, env);
  onTestFinished(() => void terminal.close());
  return terminal;
}

async function expectRestored(terminal, status) {
  expect(await terminal.done).toBe(status);
  const afterwards = terminal.raw().split("\u001b[?25h\u001b[?1049l")[1];
  expect(afterwards).toMatch(/ icanon .* echo /s);
}

describe.skipIf(process.platform !== "linux" || lacksProgram("script"))("in a terminal", () => {
  test("from an empty folder to a statement and a stub, and on to the next", async () => {
    const root = folderWith();
    const terminal = watchInTerminal({ root, env: { KATA_DATA_DIR: folderWith() } });
    await terminal.waitFor(/Constraints.*Write your solution.*q quit/s);
    const shownFile = () => /solutions\S+mine\.ts/.exec(terminal.screen())?.[0];
    const first = shownFile();
    expect(existsSync(join(root, first))).toBe(true);
    terminal.type("n");
    await until(() => existsSync(join(root, shownFile() ?? first)) && (shownFile() ?? first) !== first);
    terminal.type("q");
    await expectRestored(terminal, 0);
  });

  test("a whole sitting: a failure, a hint, a cancelled run and a solution", async () => {
    const workspace = practiceWorkspace();
    const { own, kata, history } = workspace;
    await kata("start double");
    const terminal = watchInTerminal(workspace, "--time-limit", "10m");
    await terminal.waitFor(/Double It.* \d+:\d\d\n.*Return twice n/s);

    writeFileSync(own(), WRONG);
    await terminal.waitFor(/wrong answer.*double\(31\).*Waiting for a save/s);
    // This fails the example too, but the last failure comes first.
    writeFileSync(own("mine.ts~"), "export const double = () => -7;\n");
    renameSync(own("mine.ts~"), own());
    await terminal.waitFor(/returned +-7.*Waiting for a save/s);
    expect(terminal.screen()).not.toContain("example-1");

    terminal.type("h");
    await terminal.waitFor(/Hint 1 of 2\s+Think of addition/);
    terminal.type("s");
    await terminal.waitFor(/Return twice n.*s result/s);

    writeFileSync(own(), ENDLESS);
    await terminal.waitFor(/Judging/);
    renameSync(own(), own("mine.ts~"));
    writeFileSync(own(), RIGHT);
    await terminal.waitFor(/accepted.*with 3 attempts and 1 hint.*c compare/s);
    expect(history("attempt").map(({ verdict }) => verdict)).toEqual(["wrong-answer", "wrong-answer", "accepted"]);

    terminal.type("c");
    await terminal.waitFor(/sum\.js/);
    terminal.type("\u0003");
    await expectRestored(terminal, 130);
  });

  test("inputs, examples and traces are no attempts, and the solution takes two keys", async () => {
    const workspace = practiceWorkspace({ "double.ts": WRONG });
    const { root, history } = workspace;
    const terminal = watchInTerminal(workspace, "double.ts", "--input", "n = 33");
    await terminal.waitFor(/wrong answer.*double\(33\).*judged as double.*t trace/s);
    terminal.type("t");
    await terminal.waitFor(/double\(n = 33\)/);
    terminal.type("\u001b[200~Input: n = 7\rOutput: 14\u001b[201~");
    await terminal.waitFor(/input> Input: n = 7⏎Output: 14/);
    terminal.type("\r");
    await terminal.waitFor(/double\(7\).*returned +14/s);
    writeFileSync(join(root, "double.ts"), "export const double = (n: number) => 3 * n;\n");
    await terminal.waitFor(/double\(7\).*returned +21/s);
    terminal.type("e");
    await terminal.waitFor(/double\(2\).*only the examples/s);

    terminal.type("ooo");
    await terminal.waitFor(/Show the solution\?/);
    expect([...history("attempt"), ...history("solution")]).toEqual([]);
    terminal.type("y");
    await terminal.waitFor(/return n \+ n.*s back/s);
    expect(history("solution")).toHaveLength(1);
    terminal.type("a");
    await until(() => history("attempt").length === 1);
    terminal.type("q");
    await expectRestored(terminal, 0);
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGQUIT", 131],
  ])("%s in mid-run restores the terminal and stops the clock", async (signal, status) => {
    const workspace = practiceWorkspace({ "solutions/double/mine.ts": ENDLESS });
    const terminal = watchInTerminal(workspace, "--time-limit", "10m");
    await terminal.waitFor(/Judging/);
    process.kill(terminal.pid(), signal);
    await expectRestored(terminal, status);
    expect(workspace.history("pause")).toHaveLength(1);
  });
});

test("without a terminal it prints as it goes, and follows helpers, the spec and a remade folder", async () => {
  const { root, env } = practiceWorkspace({
    "work/try.ts": 'import { factor } from "./lib/factor.ts";\nexport const double = (n: number) => factor * n;\n',
    "work/lib/factor.ts": "export const factor = 3;\n",
  });
  const file = join(root, "work", "try.ts");
  const { child, output, done } = startKata(["watch", "double", file], { cwd: root, env, stdio: "pipe" });
  onTestFinished(() => void child.kill());
  const expectNext = async (pattern, change) => {
    const from = output.stdout.length;
    change();
    await until(() => pattern.test(output.stdout.slice(from)), String(pattern));
  };
  await expectNext(/wrong answer/, () => {});
  await expectNext(/accepted/, () => writeFileSync(join(root, "work/lib/factor.ts"), "export const factor = 2;\n"));
  await expectNext(/no such file/, () => rmSync(dirname(file), { recursive: true }));
  await expectNext(/accepted/, () => {
    mkdirSync(dirname(file));
    for (let answer = 0; answer < 20; answer++) writeFileSync(file, `export const double = () => ${answer};\n`);
    writeFileSync(file, RIGHT);
  });
  await expectNext(/double\(17\)/, () => child.stdin.write("i n = 17\n"));
  await expectNext(/Think of addition/, () => child.stdin.write("h\n"));
  await expectNext(/error.*colour/, () => appendFileSync(join(root, "problems/double.yaml"), "colour: red\n"));
  child.stdin.end("q\n");
  expect(await done).toMatchObject({ status: 0, stdout: expect.not.stringContaining("\u001b") });
});
