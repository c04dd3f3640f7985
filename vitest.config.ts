import { defineConfig } from "vitest/config";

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
    // Tests start real compilers on machines that may be busy; none of them asserts a speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
  },
});
