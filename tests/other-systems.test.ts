import fs, { chmodSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { probeIsolation } from "../harness/runtime/process/isolation.ts";
import { decodeOutput } from "../harness/runtime/process/prints.ts";
import { findExecutables, realExecutable } from "../harness/runtime/process/tools.ts";
import { shellWord } from "../harness/views/terminal/shell-word.ts";
import { folderWith, lacking } from "./support/kata.ts";

/** What can be told without being on the system. The rest is in scripts/systems. */

/** Wine has no Microsoft Store, so its aliases are imitated: they can be listed, and not followed. */
function imitateStoreAliases() {
  const { statSync } = fs;
  vi.spyOn(fs, "statSync").mockImplementation((path, options) => {
    if (String(path).includes("WindowsApps")) throw Object.assign(new Error("refused"), { code: "EACCES" });
    return statSync(path, options);
  });
  syncBuiltinESMExports();
}

const { platform } = process;
const pretend = (value) => Object.defineProperty(process, "platform", { value });
afterEach(() => {
  pretend(platform);
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

test("a program from the Microsoft Store is found on PATH", () => {
  const folder = join(folderWith({ "WindowsApps/python.exe": "" }), "WindowsApps");
  const alias = join(folder, "python.exe");
  chmodSync(alias, 0o755);
  imitateStoreAliases();
  vi.stubEnv("PATH", folder);
  pretend("win32");
  expect([findExecutables("python"), findExecutables("python3")]).toEqual([[alias], []]);
  expect(realExecutable(alias)).toBe(alias);
});

test.for([
  ["work\\mine.py", "work\\mine.py"],
  ["my work\\it's.py", `"my work\\it's.py"`],
  ["a,b&c.py", '"a,b&c.py"'],
  ["$it's 100%.py", "'$it''s 100%.py'"],
])("on Windows, %s is quoted for its shells", ([word, quoted]) => {
  pretend("win32");
  expect(shellWord(word)).toBe(quoted);
});

test.for([
  ["win32", "1\n2\r"],
  ["linux", "1\r\n2\r"],
])("CRLF in output is a line feed only on Windows: %s", ([system, text]) => {
  pretend(system);
  expect(decodeOutput(Buffer.from("1\r\n2\r"))).toBe(text);
});

const lacksSandbox =
  platform !== "linux" || lacking("a sandbox", (await probeIsolation("sandbox")).level !== undefined);

test.skipIf(lacksSandbox)("a bubblewrap that is too old is named as such", async () => {
  const folder = folderWith();
  const script =
    '[ "$1" = --version ] && echo bubblewrap 0.4.0 && exit\necho "bwrap: Unknown option --perms" >&2; exit 1';
  writeFileSync(join(folder, "bwrap"), `#!/bin/sh\n${script}`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  expect(await probeIsolation("sandbox")).toMatchObject({
    reason: expect.stringContaining("bubblewrap 0.4.0 is too old"),
    help: expect.stringContaining("0.5 or later"),
  });
});
