import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { LongFirst } from "./tests/support/sequencer.ts";

/** These drive a POSIX shell, or make what Windows does not have: named pipes, modes and /dev/stdin in C. */
const NOT_FOR_WINDOWS = [
  "completion",
  "grade",
  "grade-platforms",
  "grade-walk-through",
  "native",
  "serve/access",
  "walk-throughs",
];

export default defineConfig({
  test: {
    include: ["harness/**/*.test.ts", "tests/**/*.test.ts"],
    exclude: process.platform === "win32" ? NOT_FOR_WINDOWS.map((name) => `tests/${name}.test.ts`) : [],
    globalSetup: "tests/support/global-setup.ts",
    // A worker loads the harness once for all its files, and through Node: vitest's own modules read every imported
    // name through a getter. So a test undoes what it changes in its process, and `vi.mock` does not reach the harness.
    isolate: false,
    server: { deps: { external: [/\/harness\/.*(?<!\.test)\.[jt]s$/] } },
    execArgv: ["--enable-source-maps", "--import", new URL("tests/support/typescript-loader.js", import.meta.url).href],
    setupFiles: "tests/support/file-setup.ts",
    sequence: { sequencer: LongFirst },
    // Tests start real compilers on machines that may be busy; none of them asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // One more than the cores, since some tests only wait for a limit to pass.
    maxWorkers: availableParallelism() + 1,
  },
});
