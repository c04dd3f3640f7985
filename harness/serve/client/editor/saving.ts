import type { FileEvent, Save } from "../../../features/practice/editing/shared-file.ts";
import type { Draft } from "./draft.ts";

/** How the editor's text stands to the file's. */
export type SaveStatus =
  { kind: "saved" | "saving" | "offline" } | Extract<FileEvent, { kind: "conflict" | "unsaved" }>;

export interface Saving {
  text(): string;
  status(): SaveStatus;
  /** What must be kept somewhere else until the server has it. */
  draft(): Draft | undefined;
  edit(text: string): void;
  /** Sends the text, unless a save is still unanswered or there is nothing new. */
  push(): void;
  /** Whether a save is unanswered. */
  isWaiting(): boolean;
  hear(event: FileEvent): void;
  lost(): void;
  /** Ends a conflict. The server keeps the other version as a copy. */
  settle(keep: "mine" | "theirs"): void;
}

interface Ends {
  send(save: Save): void;
  /** The text has changed, and not by an edit. */
  replace(text: string): void;
}

/** Decides what is saved and what is taken from the file. It knows no socket, timer or editor. */
export function startSaving(first: Draft, { send, replace }: Ends): Saving {
  let { text, base, sent: unanswered } = first;
  let isOnline = false;
  let sent: string | undefined;
  /** The server's answer to a text that it did not save. */
  let refusal: { text: string; event: Extract<FileEvent, { kind: "conflict" | "unsaved" }> } | undefined;
  let keepsTheirs = false;

  const take = (theirs: string): void => {
    [base, text, refusal, keepsTheirs] = [theirs, theirs, undefined, false];
    replace(theirs);
  };
  const save = (overrules = false): void => {
    sent = text;
    send({ text, base, overrules });
  };
  const push = (): void => {
    if (!isOnline || sent !== undefined) return;
    const conflict = refusal?.event.kind === "conflict" ? refusal.event : undefined;
    // The text may go only once the server has made a copy of it, or if nothing in it is new.
    if (conflict && (text === base || (keepsTheirs && text === refusal?.text))) take(conflict.theirs);
    else if (text === base) refusal = undefined;
    else if (text !== refusal?.text) save();
  };
  const receive = (onDisk: string): void => {
    isOnline = true;
    if (onDisk === text || onDisk === unanswered) base = onDisk;
    else if (text === base && sent === undefined) take(onDisk);
    [unanswered, refusal] = [undefined, undefined];
    push();
  };

  return {
    text: () => text,
    draft: () =>
      text === base && (sent ?? unanswered) === undefined ? undefined : { text, base, sent: sent ?? unanswered },
    status: () =>
      isOnline
        ? (refusal?.event ?? { kind: text === base && sent === undefined ? "saved" : "saving" })
        : { kind: "offline" },
    isWaiting: () => sent !== undefined,
    edit(edited) {
      text = edited;
    },
    push,
    hear(event) {
      if (event.kind === "content") return receive(event.text);
      if (sent === undefined) return;
      if (event.kind === "saved") [base, refusal, keepsTheirs] = [sent, undefined, false];
      else refusal = { text: sent, event };
      sent = undefined;
    },
    lost() {
      [isOnline, unanswered, sent] = [false, sent ?? unanswered, undefined];
    },
    settle(keep) {
      keepsTheirs = keep === "theirs";
      if (keepsTheirs) push();
      else if (isOnline && sent === undefined) save(true);
    },
  };
}
