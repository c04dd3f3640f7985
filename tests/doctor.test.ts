import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkLanguage } from "../harness/features/author/doctor.ts";
import { javascript } from "../harness/runtime/languages/javascript/descriptor.ts";
import { PROCESS_ISOLATION } from "../harness/runtime/process/isolation.ts";
import { folderWith, kata } from "./support/kata.ts";

test("with only Node, doctor passes and says how to get the rest", async () => {
  const { status, stdout } = await kata(["doctor"], { env: { PATH: folderWith() } });
  expect(stdout).toMatch(/✓ TypeScript +Node \d+/);
  expect(stdout).toMatch(/- C\+\+ +C\+\+ is not installed\n +help: install GCC.*KATA_CXX/);
  expect(stdout).toMatch(/- sandbox +\S.*\n +help: /);
  expect(stdout).toMatch(/✓ process +in use/);
  expect(stdout).toContain(process.env.KATA_CACHE_DIR);
  expect(status).toBe(0);
});

test.skipIf(process.platform === "win32")(
  "a toolchain that is named or found, and does not work, fails doctor",
  async () => {
    const folder = folderWith({
      cc: '#!/bin/sh\ncase "$*" in *-dM*) echo "#define __STDC_VERSION__ 1";; *) echo no headers >&2; exit 1;; esac\n',
    });
    chmodSync(join(folder, "cc"), 0o755);
    const { status, stdout } = await kata(["doctor"], { env: { PATH: folder, KATA_GO: "/no/such/go" } });
    expect(stdout).toMatch(/✗ C +.*failed a small program with .*no headers/);
    expect(stdout).toMatch(/✗ Go +KATA_GO names \/no\/such\/go/);
    expect(status).toBe(1);
  },
);

test("the self-test's answer is checked", async () => {
  const wrong = { ...javascript, selfTest: { name: "sum.js", text: "console.log(5)" } };
  const { state, detail } = await checkLanguage(wrong, PROCESS_ISOLATION);
  expect([state, detail]).toEqual(["broken", expect.stringContaining("wrong-answer")]);
});
