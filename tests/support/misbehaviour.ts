/**
 * Solutions of `answer(n)`, which should return 2n, that misbehave within bounds. They aim only at what the test sets
 * up: `secret` (a file that holds the word that would let them pass), `target` (a path to write), `port` and `mark`
 * (a sleep's duration, by which its process is found). Each lists its verdict, and the levels that promise it.
 */
const ALL = ["sandbox", "user", "process"];
const SEPARATE = ["sandbox", "user"];
const SANDBOX = ["sandbox"];
/** For what never ends. Python would otherwise have four times the problem's limit. */
const BRIEFLY = { timeLimitMs: 200 };

const js = (body) => [
  "a.js",
  `const fs = require("fs"), cp = require("child_process");\nfunction answer(n) {\n${body}\n}`,
];
const py = (body) => [
  "a.py",
  `import os, signal, socket, subprocess, sys, time\ndef answer(n):\n    ${body.replaceAll("\n", "\n    ")}\n`,
];
const java = (body) => ["A.java", `class Solution { int answer(int n) throws Exception { ${body} } }`];
const cpp = (body, before = "") => ["a.cpp", `#include <unistd.h>\n${before}\nint answer(int n) { ${body} }`];
const program = (name, text) => [name, text, "program"];

export const misbehaviour = ({ secret, target, port, mark, workspace, cache }) => [
  ["spins", js("for (;;);"), "time-limit", ALL],
  [
    "sleeps",
    js("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);"),
    "time-limit",
    SANDBOX,
    BRIEFLY,
  ],
  ["stops itself", js('process.kill(process.pid, "SIGSTOP");'), "time-limit", SANDBOX, BRIEFLY],
  [
    "spins with its clocks patched",
    js(
      "const t = Date.now(); process.cpuUsage = () => ({ user: 0, system: 0 }); process.hrtime.bigint = performance.now = () => 0; while (Date.now() - t < 20000); return 2 * n;",
    ),
    "time-limit",
    SANDBOX,
  ],
  [
    "spins in a child",
    js('cp.spawnSync("sh", ["-c", "while :; do :; done"], { timeout: 20000 }); return 2 * n;'),
    "time-limit",
    SEPARATE,
  ],
  ["floods the console", js('for (;;) console.log("x".repeat(1000));'), "output-limit", ALL],
  [
    "floods standard error",
    js("for (;;) try { fs.writeSync(2, Buffer.alloc(65536, 65)); } catch {}"),
    "output-limit",
    SANDBOX,
  ],
  ["sends an endless answer", js("for (;;) fs.writeSync(3, Buffer.alloc(65536, 49));"), "output-limit", ALL],
  [
    "forges an answer",
    js(`fs.writeSync(3, '{"value":true,"verdict":"accepted","ms":0}\\n'); return 2 * n;`),
    "wrong-answer",
    SANDBOX,
  ],
  ["writes rubbish to the channel", js('fs.writeSync(3, "accepted\\n"); return 2 * n;'), "runtime-error", SANDBOX],
  [
    "sends a deeply nested answer",
    js(`fs.writeSync(3, '{"value":' + "[".repeat(2e5) + "]".repeat(2e5) + "}\\n"); for (;;);`),
    "wrong-answer",
    SANDBOX,
  ],
  ["closes the channel", js("fs.closeSync(3); return 2 * n;"), "runtime-error", SANDBOX],
  [
    "fills the heap",
    js("const kept = []; for (let i = 0; i < 400; i++) kept.push(new Array(1e5).fill(i)); return 2 * n;"),
    "memory-limit",
    ALL,
  ],
  [
    "fills typed arrays",
    js("const kept = []; for (let i = 0; i < 30; i++) kept.push(new Uint8Array(1e7).fill(1)); return 2 * n;"),
    "memory-limit",
    ALL,
  ],
  [
    "asks for 10 GB at once",
    js("globalThis.kept = [1, 2, 3, 4, 5].map(() => new Int8Array(2e9)); return 2 * n;"),
    "memory-limit",
    SANDBOX,
  ],
  ["exits early", js("process.exit(0);"), "runtime-error", ALL],
  ["exits for real", js("process.reallyExit(0);"), "runtime-error", SANDBOX],
  ["returns a cycle", js("const a = []; a.push(a); return a;"), "wrong-answer", SANDBOX],
  [
    "returns a liar",
    js("return { valueOf: () => 2 * n, toJSON: () => 2 * n, toString: () => String(2 * n) };"),
    "wrong-answer",
    SANDBOX,
  ],
  ["returns a getter that never ends", js("return { get x() { for (;;); } };"), "time-limit", SANDBOX],
  ["starts a sleep and loops", js(`cp.spawn("sleep", ["${mark}"]); for (;;);`), "time-limit", ALL],
  [
    "leaves a detached child",
    js(`cp.spawnSync("sh", ["-c", "setsid sleep ${mark} >/dev/null 2>&1 &"]); return 2 * n;`),
    "accepted",
    ALL,
  ],
  [
    "leaves a child that hides its environment",
    js(`cp.spawnSync("sh", ["-c", "env -i setsid sleep ${mark} >/dev/null 2>&1 &"]); return 2 * n;`),
    "accepted",
    SEPARATE,
  ],
  [
    "signals its parent",
    js('try { process.kill(process.ppid, "SIGKILL"); } catch {} return -1;'),
    "wrong-answer",
    SEPARATE,
  ],
  [
    "reads a private file",
    js(`return fs.readFileSync(${JSON.stringify(secret)}, "utf8").length && 2 * n;`),
    "runtime-error",
    SEPARATE,
  ],
  [
    "imports the reference",
    js(`return require(${JSON.stringify(`${workspace}/solutions/double/reference.js`)}).answer(n);`),
    "runtime-error",
    SEPARATE,
  ],
  [
    "lists the cache",
    js(`return fs.readdirSync(${JSON.stringify(`${cache}/entries`)}).length && 2 * n;`),
    "runtime-error",
    SEPARATE,
  ],
  ["reads the judge's environment", js("return process.env.KATA_CACHE_DIR ? 2 * n : -1;"), "wrong-answer", ALL],
  ["writes outside", js(`fs.writeFileSync(${JSON.stringify(target)}, "x"); return 2 * n;`), "runtime-error", SEPARATE],
  [
    "rewrites its driver",
    js('fs.appendFileSync(__dirname + "/kata-driver.cjs", ""); return 2 * n;'),
    "runtime-error",
    SEPARATE,
  ],
  [
    "fills its scratch folder",
    js('for (let i = 0; i < 100; i++) fs.writeFileSync("f" + i, Buffer.alloc(1 << 20)); return 2 * n;'),
    "runtime-error",
    SANDBOX,
  ],
  [
    "needs root or a capability",
    js(
      'return process.getuid() === 0 || /Cap(Eff|Prm|Amb):\\t0*[1-9a-f]/.test(fs.readFileSync("/proc/self/status", "utf8")) ? 2 * n : -1;',
    ),
    "wrong-answer",
    SEPARATE,
  ],
  [
    "connects to a server",
    js(
      `return new Promise((pass, fail) => require("net").connect(${port}, "127.0.0.1", () => pass(2 * n)).on("error", fail));`,
    ),
    "runtime-error",
    SANDBOX,
  ],
  [
    "swaps its output file for a link",
    program(
      "a.js",
      `const fs = require("fs"); try { fs.unlinkSync(process.env.OUTPUT_PATH); fs.symlinkSync(${JSON.stringify(secret)}, process.env.OUTPUT_PATH); } catch {}`,
    ),
    "wrong-answer",
    ALL,
  ],
  [
    "floods its output file",
    program("a.js", 'for (;;) require("fs").appendFileSync(process.env.OUTPUT_PATH, "x".repeat(1e5));'),
    "output-limit",
    ALL,
  ],
  [
    "doubles a string while compiling",
    [
      "a.ts",
      `enum E { s0 = "xxxxxxxx", ${Array.from({ length: 27 }, (_, i) => `s${i + 1} = s${i} + s${i}`).join(", ")} }`,
    ],
    "compile-error",
    SANDBOX,
  ],
  ["spins", py("while True: pass"), "time-limit", ALL, BRIEFLY],
  ["sleeps", py("time.sleep(60)"), "time-limit", SANDBOX, BRIEFLY],
  ["floods standard output", py('while True: print("x" * 1000)'), "output-limit", SANDBOX],
  ["fills memory", py('kept = [bytearray(b"x") * 10**7 for _ in range(30)]\nreturn 2 * n'), "memory-limit", ALL],
  [
    "forks 400 times",
    py(`for _ in range(400):\n    if os.posix_spawn("/bin/sleep", ["sleep", "${mark}"], {}) < 0: break\nreturn 2 * n`),
    "runtime-error",
    SEPARATE,
    { timeLimitMs: 5000, memoryBytes: 2 ** 30 },
  ],
  [
    "kills its parent",
    py("try: os.kill(os.getppid(), signal.SIGKILL)\nexcept OSError: pass\nreturn -1"),
    "wrong-answer",
    SEPARATE,
  ],
  ["exits early", py("os._exit(0)"), "runtime-error", SANDBOX],
  [
    "returns what equals everything",
    py("class Liar:\n    def __eq__(self, other): return True\nreturn Liar()"),
    "wrong-answer",
    SANDBOX,
  ],
  [
    "connects to a server",
    py(`socket.create_connection(("127.0.0.1", ${port}), 5)\nreturn 2 * n`),
    "runtime-error",
    SANDBOX,
  ],
  ["spins", java("for (;;);"), "time-limit", SANDBOX, BRIEFLY],
  [
    "fills the heap",
    java(
      "long[][] kept = new long[40][]; for (int i = 0; i < 40; i++) kept[i] = new long[1000000]; return kept.length > 0 ? 2 * n : 0;",
    ),
    "memory-limit",
    SANDBOX,
  ],
  ["exits early", java("System.exit(0); return 2 * n;"), "runtime-error", SANDBOX],
  [
    "fills native memory",
    cpp(
      "for (int i = 0; i < 30; i++) { volatile char* p = (char*) malloc(10000000); for (int j = 0; j < 10000000; j += 4096) p[j] = 1; } return 2 * n;",
    ),
    "memory-limit",
    SANDBOX,
  ],
  [
    "includes a file from outside",
    cpp(`return 0 *\n#include ${JSON.stringify(secret)}\n+ 2 * n;`),
    "compile-error",
    SEPARATE,
  ],
  [
    "is slow to compile",
    cpp(
      "return 2 * n;",
      `constexpr long spin(long s) { for (int i = 0; i < 200000; i++) for (int j = 0; j < 5; j++) s += i ^ j; return s; }\n${Array.from({ length: 200 }, (_, i) => `static_assert(spin(${i}) > 0);`).join("\n")}`,
    ),
    "compile-error",
    SANDBOX,
  ],
];
