import { SourceMap } from "node:module";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { inPseudoTerminal } from "../bench/pseudo-terminal.ts";
import { KATA, lacksLanguage, lacksProgram, start } from "./support/kata.ts";
import { practiceWorkspace, WRONG } from "./support/practice-workspace.ts";

/** The inspector takes a free port, so that tests neither collide nor meet a debugger of the user's. */
const FREE_PORT = { NODE_OPTIONS: "--inspect-port=127.0.0.1:0" };

/** Attaches as an editor would, prints where it stopped and what `n` is, and lets the solution go on. */
const CLIENT = `
const socket = new WebSocket(process.argv[1]);
const send = (id, method, params) => socket.send(JSON.stringify({ id, method, params }));
const scripts = {};
let stop;
socket.onopen = () => ["Debugger.enable", "Runtime.runIfWaitingForDebugger"].forEach((method) => send(1, method));
socket.onmessage = ({ data }) => {
  const { id, method, params, result } = JSON.parse(data);
  if (method === "Debugger.scriptParsed") scripts[params.scriptId] = params;
  if (method === "Debugger.paused") {
    const [{ location, callFrameId }] = params.callFrames;
    stop = { location, script: scripts[location.scriptId] };
    send(2, "Debugger.evaluateOnCallFrame", { callFrameId, expression: "n" });
  }
  if (id === 2) process.stdout.write(JSON.stringify({ ...stop, n: result.result.value }), () => process.exit());
};`;

const lacksPython = await lacksLanguage("python");

function debugInTerminal({ root, env }, name, ...flags) {
  const argv = [process.execPath, KATA, "run", "double", name, "--debug", ...flags];
  const terminal = inPseudoTerminal(argv, root, { ...env, ...FREE_PORT });
  onTestFinished(() => void terminal.close());
  return terminal;
}

describe.skipIf(process.platform !== "linux" || lacksProgram("script"))("in a terminal", () => {
  test.skipIf(lacksPython).each([
    ["function", "def double(n):\n    twice = 2 * n\n    breakpoint()\n    return twice\n"],
    ["program", "twice = 2 * int(input())\nbreakpoint()\nprint(twice)\n"],
  ])("breakpoint() stops a Python %s, with no time limit", async (_mode, source) => {
    const workspace = practiceWorkspace({ "mine.py": source });
    const terminal = debugInTerminal(workspace, "mine.py", "--input", "{n: 21}", "--time-limit", "1ms");
    await terminal.waitFor(/\(Pdb\)/, "text");
    terminal.type("p twice + 1000\nlist\n");
    await terminal.waitFor(/1042.*twice = 2 \*/s, "text");
    terminal.type("c\n");
    expect(await terminal.done).toBe(0);
    expect(terminal.text()).toMatch(/✓ .* accepted/);
    expect(workspace.history("attempt")).toEqual([]);
  });

  const TYPES = "interface Gone {\n  soon: number;\n}\n\n";
  test.each([
    ["function", `${TYPES}export function double(n: number) {\n  debugger;\n  return 2 * n;\n}\n`],
    ["program", `${TYPES}const n = Number(require("fs").readFileSync(0));\ndebugger;\nconsole.log(2 * n);\n`],
  ])("an inspector stops a TypeScript %s on the user's own line", async (_mode, source) => {
    const workspace = practiceWorkspace({ "solutions/double/mine.ts": source });
    const terminal = debugInTerminal(workspace, "mine.ts");
    await terminal.waitFor(/ws:\S+\n/, "text");
    const [address] = /ws:\S+/.exec(terminal.text());
    const flags = globalThis.WebSocket ? [] : ["--experimental-websocket"];
    const { location, script, n } = (await start([process.execPath, ...flags, "-e", CLIENT, address]).done).json();
    const map = JSON.parse(Buffer.from(script.sourceMapURL.split(",")[1], "base64"));
    expect([n, script.startLine, map.sourcesContent]).toEqual([2, 0, [source]]);
    expect(new SourceMap(map).findEntry(location.lineNumber, location.columnNumber)).toMatchObject({
      originalSource: pathToFileURL(workspace.own()).href,
      originalLine: 5,
    });
    expect(await terminal.done).toBe(0);
  });

  test("Ctrl-C ends an endless solution", async () => {
    const workspace = practiceWorkspace({ "mine.js": 'function double() { console.log("inside"); for (;;); }' });
    const terminal = debugInTerminal(workspace, "mine.js");
    await terminal.waitFor(/inside/, "text");
    terminal.type("\u0003");
    expect(await terminal.done).toBe(1);
    expect(terminal.text()).toContain("SIGINT");
  });
});

test("it takes the last failure, and keeps prints out of the JSON", async () => {
  const { kata } = practiceWorkspace({
    "mine.ts": `process.stdout.write("hello"); require("fs").writeSync(1, "raw");\n${WRONG}`,
  });
  await kata("run double mine.ts");
  const run = await kata("run double mine.ts --debug --reporter json", FREE_PORT);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("helloraw") });
  expect(run.json().results).toMatchObject([
    { verdict: "wrong-answer", isolation: "process", failure: { input: { n: 31 }, expected: 62, actual: 0 } },
  ]);
});

test.skipIf(await lacksLanguage("java"))(
  "a driver that talks over standard input and output still shows prints",
  async () => {
    const source =
      'class Solution { int numberOf1Bits(int n) { System.out.println("hello"); return Integer.bitCount(n); } }';
    const run = await practiceWorkspace({ "Mine.java": source }).kata("run number-of-1-bits Mine.java --debug");
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("hello") });
  },
);

const lacksJava = await lacksLanguage("java");
const lacksCpp = await lacksLanguage("cpp");

describe.skipIf(process.platform !== "linux" || lacksProgram("script"))("a debugger stops at the entry", () => {
  async function expectSession(name, source, stopped) {
    const terminal = debugInTerminal(practiceWorkspace({ [name]: source }), name, "--input", "21");
    await terminal.waitFor(stopped, "text");
    terminal.type("print n + 1000\n");
    await terminal.waitFor(/= 1021/, "text");
    terminal.type("cont\n");
    expect(await terminal.done).toBe(0);
    expect(terminal.text()).toMatch(/accepted.*42/s);
  }

  test.skipIf(lacksJava)("jdb", () =>
    expectSession(
      "Mine.java",
      "class Solution {\n  int twice(int n) {\n    return 2 * n;\n  }\n}\n",
      /3 +return 2 \* n/,
    ),
  );

  test.skipIf(lacksCpp || lacksProgram("gdb"))("gdb", () =>
    expectSession("mine.cpp", "int twice(int n) {\n  return 2 * n;\n}\n", /mine\.cpp:2.*return 2 \* n.*\(gdb\)/s),
  );
});

test("an error is placed on its line", async () => {
  const { kata } = practiceWorkspace({ "mine.ts": 'function double() {\n  let a = 1;\n  throw new Error("no");\n}\n' });
  expect((await kata("run double mine.ts --debug", FREE_PORT)).stdout).toContain("at mine.ts:3");
});

test("it refuses several solutions, and isolation that it cannot give", async () => {
  const { kata } = practiceWorkspace({ "solutions/double/mine.ts": WRONG });
  expect(await kata("run double --debug")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("one solution"),
  });
  expect((await kata("run double mine.ts --debug --isolation sandbox")).status).toBe(2);
});
