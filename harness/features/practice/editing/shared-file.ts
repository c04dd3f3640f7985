import { existsSync, rmSync, statSync } from "node:fs";
import { dirname, join, parse, relative } from "node:path";
import { canonicalPath } from "../../../engine/judge/attempts.ts";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import { UserError } from "../../../problem/model/diagnostic.ts";
import { formatBytes } from "../../../problem/model/quantity.ts";
import { MAX_SOURCE_BYTES, readSource } from "../../../runtime/languages/sources.ts";
import { digest } from "../../../runtime/store/cache.js";
import { stampOf } from "../../../runtime/store/reads.ts";
import { readBounded } from "../../../runtime/store/text-file.ts";
import { replaceFile } from "../../../runtime/workspace/user-data.ts";
import { openWorkspace, requireInside } from "../../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../../runtime/workspace/write-file.ts";
import { diagnose } from "../diagnose.ts";
import { watchSaves } from "../saves.ts";

export type FileEvent =
  /** The file's text, at first and whenever something else has changed it. */
  | { kind: "content"; text: string }
  /** Each save is answered by one of these three. */
  | { kind: "saved" }
  /** The file holds `theirs` and is left alone. The text that was to be saved is in the file `copy`. */
  | { kind: "conflict"; theirs: string; copy: string }
  | { kind: "unsaved"; diagnostics: Diagnostic[] };

export interface Save {
  text: string;
  /** The file's text as the editor last knew it. */
  base: string;
  /** Write over a change from elsewhere, which is then kept as a copy. */
  overrules?: boolean | undefined;
}

export interface SharedFile {
  /** Whether the file now holds the text. */
  save(save: Save): boolean;
  close(): Promise<void>;
}

/** Keeps an editor in step with a file that others may edit too. No text of either side is ever lost. */
export function shareFile(root: string | undefined, file: string, emit: (event: FileEvent) => void): SharedFile {
  const workspace = openWorkspace(root);
  const read = (): string => {
    requireInside(workspace, file);
    return readSource(file).text;
  };
  let stamp = stampOf(file);
  let known = read();
  /** Holds what the editor has typed on top of `pendingBase`, for as long as that is in conflict. */
  let pendingCopy: string | undefined;
  let pendingBase = "";

  /** In a folder of their own, where they are taken neither for solutions nor for helpers. */
  const keepCopy = (text: string): string => {
    const { name, ext } = parse(file);
    const copy = join(dirname(file), "conflicts", `${name}-${digest(text).slice(0, 8)}${ext}`);
    requireInside(workspace, copy);
    writeNewFile(copy, text);
    return copy;
  };

  const write = (text: string): void => {
    const stats = statSync(file, { throwIfNoEntry: false });
    const hasCrlf = stats && readBounded(file, { maxBytes: MAX_SOURCE_BYTES }).includes("\r\n");
    replaceFile(canonicalPath(file), hasCrlf ? text.replaceAll("\n", "\r\n") : text, stats?.mode);
  };

  const attempt = ({ text, base, overrules }: Save): FileEvent => {
    if (Buffer.byteLength(text) > MAX_SOURCE_BYTES)
      throw new UserError({
        message: `a solution may have at most ${formatBytes(MAX_SOURCE_BYTES)}`,
        help: "make it shorter",
      });
    requireInside(workspace, file);
    const current = existsSync(file) ? read() : undefined;
    if (current === undefined || current === base || current === text) {
      if (current !== text) write(text);
      // An editor that took the other side's text still has its own in the copy.
      pendingCopy = undefined;
      known = text;
      return { kind: "saved" };
    }
    const copy = keepCopy(overrules ? current : text);
    if (overrules) write(text);
    if (pendingCopy && pendingCopy !== copy && base === pendingBase) rmSync(pendingCopy, { force: true });
    [pendingCopy, pendingBase, known] = overrules ? [undefined, base, text] : [copy, base, current];
    return overrules ? { kind: "saved" } : { kind: "conflict", theirs: current, copy: relative(workspace.root, copy) };
  };

  const stopWatching = watchSaves(file, () => {
    const before = stamp;
    stamp = stampOf(file);
    if (stamp === before) return;
    try {
      const text = read();
      if (text !== known) emit({ kind: "content", text });
      known = text;
    } catch {
      // The editor keeps its text. Its next save writes a missing file anew, and reports any other fault.
    }
  });
  emit({ kind: "content", text: known });

  return {
    save(save) {
      let event: FileEvent;
      try {
        event = attempt(save);
      } catch (error) {
        event = { kind: "unsaved", diagnostics: diagnose(error) };
      }
      emit(event);
      return event.kind === "saved";
    },
    close: stopWatching,
  };
}
