import { emitKeypressEvents } from "node:readline";

const CSI = "\u001b[";

/** The alternate screen, with no cursor, no wrapping of long lines, and pastes marked as such; and back. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l${CSI}?2004h`;
const LEAVE = `${CSI}0m${CSI}?2004l${CSI}?7h${CSI}?25h${CSI}?1049l`;

const SIGQUIT_STATUS = 131;

export interface Screen {
  /** Replaces what is shown. Only the rows that differ are sent. */
  draw(rows: string[]): void;
  close(): void;
}

export interface Keypress {
  /** Node's name for it: `h`, `up`, `pagedown`. Punctuation has none. */
  name?: string | undefined;
  sequence: string;
  ctrl: boolean;
  meta: boolean;
}

export interface ScreenListener {
  onKey(key: Keypress): void;
  /** None of it comes as keys. */
  onPaste(text: string): void;
  /** The terminal has gone, or Ctrl-D was pressed. */
  onEnd(): void;
  /** The screen was resized or cleared, and has to be drawn again. */
  onReset(): void;
}

/** Takes over the terminal, and gives it back as it was however the process ends or is suspended. */
export function openScreen({ onKey, onPaste, onEnd, onReset }: ScreenListener): Screen {
  const { stdin, stdout } = process;
  let shown: string[] = [];
  let isTaken = false;
  const take = (wanted: boolean): void => {
    if (isTaken === wanted) return;
    isTaken = wanted;
    stdin.setRawMode(wanted);
    stdout.write(wanted ? ENTER : LEAVE);
  };
  const release = (): void => take(false);
  const reset = (): void => {
    shown = [];
    onReset();
  };
  const resume = (): void => {
    take(true);
    reset();
  };
  const suspend = (): void => {
    release();
    // With no listener the signal stops the process, here and now, unless no shell could ever continue it.
    process.off("SIGTSTP", suspend).kill(0, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    resume();
  };
  const quit = (): never => process.exit(SIGQUIT_STATUS);
  // In raw mode the terminal sends no signals, so these keys do what it would have done.
  const controls: Record<string, () => unknown> = {
    "\u0003": () => process.emit("SIGINT"),
    "\u0004": onEnd,
    "\u000c": reset,
    "\u001a": () => process.platform !== "win32" && suspend(),
    "\u001c": quit,
  };
  let pasted: string | undefined;
  const onKeypress = (_text: unknown, key: Keypress): void => {
    if (Object.hasOwn(controls, key.sequence)) controls[key.sequence]?.();
    else if (key.name === "paste-start") pasted = "";
    else if (key.name === "paste-end") {
      onPaste((pasted ?? "").replace(/\r\n?/g, "\n"));
      pasted = undefined;
    } else if (pasted === undefined) onKey(key);
    else pasted += key.sequence;
  };

  // Released before an error is printed, which would otherwise vanish with the alternate screen.
  process.prependListener("uncaughtException", release).on("exit", release);
  process.on("SIGQUIT", quit).on("SIGTSTP", suspend);
  stdout.on("resize", reset);
  emitKeypressEvents(stdin);
  // A terminal that has gone cannot be restored either, and says so with an error.
  stdin.on("keypress", onKeypress).on("end", onEnd).on("error", onEnd);
  take(true);
  return {
    draw(rows) {
      if (!isTaken) return;
      const changed = rows.map((row, index) => (row === shown[index] ? "" : `${CSI}${index + 1}H${CSI}2K${row}`));
      shown = rows;
      if (changed.some(Boolean)) stdout.write(changed.join(""));
    },
    close() {
      release();
      process.off("SIGTSTP", suspend);
      stdout.off("resize", reset);
      stdin.off("keypress", onKeypress).pause();
    },
  };
}
