import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { shellWord } from "../harness/views/terminal/shell-word.ts";

const CSI = "\u001b[";
const ROW_DRAWN = new RegExp(`${"\u001b"}\\[(\\d+)H${"\u001b"}\\[2K`);
const PATIENCE_MS = 90_000;

export interface PseudoTerminal {
  /** Every byte that the terminal was sent. */
  raw(): string;
  /** That, less its escape codes. */
  text(): string;
  /** The rows of a screen that `cli/screen.ts` draws. */
  screen(): string;
  type(keys: string): void;
  /** Resolves in the very turn in which the output that makes it true arrives. */
  waitFor(pattern: RegExp, view?: "screen" | "text"): Promise<void>;
  /** The command's process. */
  pid(): number;
  /** The exit status. The terminal's settings, by `stty -a`, are the last of the text. */
  done: Promise<number | null>;
  close(): void;
}

/** Runs a command in a real terminal of 100 × 40, through util-linux's `script`. */
export function inPseudoTerminal(argv: string[], cwd: string, env: Record<string, string> = {}): PseudoTerminal {
  const quoted = argv.map((word) => (word.startsWith("-") ? word : shellWord(word))).join(" ");
  const line = `trap : INT; stty cols 100 rows 40; sh -c 'echo "pid $$"; exec "$@"' sh ${quoted}; s=$?; stty -a; exit $s`;
  const child = spawn("script", ["-qefc", line, "/dev/null"], {
    cwd,
    env: { ...process.env, SHELL: "/bin/sh", TERM: "xterm", NO_COLOR: "1", ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  let raw = "";
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    raw += text;
  });
  const text = (): string => stripVTControlCharacters(raw).replaceAll("\r", "");
  const rows: string[] = [];
  let drawnUpTo = 0;
  const screen = (): string => {
    const [drawn = ""] = raw.slice(drawnUpTo).split(`${CSI}?1049l`);
    const [, ...parts] = drawn.split(ROW_DRAWN);
    for (let index = 0; index < parts.length; index += 2) rows[Number(parts[index]) - 1] = parts[index + 1] ?? "";
    // The last row may not have arrived whole, so it is read again.
    drawnUpTo += [...drawn.matchAll(new RegExp(ROW_DRAWN, "g"))].at(-1)?.index ?? 0;
    return stripVTControlCharacters(rows.join("\n"));
  };
  const done = new Promise<number | null>((resolve, reject) => child.on("error", reject).on("close", resolve));
  return {
    raw: () => raw,
    text,
    screen,
    type: (keys) => child.stdin.write(keys),
    pid: () => Number(/^pid (\d+)/.exec(raw)?.[1]),
    done,
    close: () => child.kill("SIGKILL"),
    waitFor(pattern, view = "screen") {
      const read = view === "screen" ? screen : text;
      return new Promise((resolve, reject) => {
        const finish = (): void => {
          clearTimeout(timer);
          child.off("close", finish).stdout.off("data", check);
          if (pattern.test(read())) resolve();
          else reject(new Error(`${pattern} never showed in:\n${read() || text()}`));
        };
        const check = (): unknown => pattern.test(read()) && finish();
        const timer = setTimeout(finish, PATIENCE_MS);
        child.on("close", finish).stdout.on("data", check);
        check();
      });
    },
  };
}
