import type { OwnFile } from "../../../features/practice/editing/own-file.ts";
import type { Save } from "../../../features/practice/editing/shared-file.ts";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import type { PageEvent } from "../../../views/page/page-events.ts";
import type { EditorMessage, Opening, ServerMessage } from "../../editing.ts";
import type { DraftSlot } from "./draft.ts";
import { claimDraftSlot } from "./draft.ts";
import type { SaveStatus, Saving } from "./saving.ts";
import { startSaving } from "./saving.ts";
import { openSocket } from "./socket.ts";

export type Command = Extract<EditorMessage, { kind: "act" }>["command"];

export interface FileState {
  /** Undefined until its text has come. */
  opened?: OwnFile | undefined;
  status: SaveStatus;
  /** The browser could not keep the unsaved text either. */
  isAtRisk?: boolean | undefined;
  /** Why the file cannot be opened. */
  refusal?: Diagnostic[] | undefined;
}

/** A file of the workspace, for as long as an editor shows it. */
export interface LiveFile {
  text(): string;
  edit(text: string): void;
  onReplace(replace: (text: string) => void): void;
  /** Saves at once. Resolves to whether the file holds the text. */
  flush(): Promise<boolean>;
  act(command: Command): void;
  settle: Saving["settle"];
  close(): void;
}

interface Listener {
  opening(): Omit<Opening, "kind">;
  onState(state: FileState): void;
  onEvent(event: PageEvent): void;
}

/** A pause this long in typing saves, and so runs the examples. */
export const PAUSE_MS = 400;
const OTHER_WORKSPACE: Diagnostic = {
  message: "the server is now running in another folder",
  help: "start it in the first folder again to save this text, or reload the page to work in the new one",
};

export function openLiveFile({ opening, onState, onEvent }: Listener): LiveFile {
  let opened: OwnFile | undefined;
  let slot: DraftSlot | undefined;
  let saving: Saving | undefined;
  let refusal: Diagnostic[] | undefined;
  let isLost = false;
  let isClosed = false;
  let replace: (text: string) => void = () => {};
  let pause: ReturnType<typeof setTimeout> | undefined;
  const flushes: ((isSaved: boolean) => void)[] = [];

  const update = (): void => {
    if (pause === undefined) saving?.push();
    const status = saving?.status() ?? { kind: isLost ? "offline" : "saving" };
    const isAtRisk = slot?.keep(saving ? saving.draft() : slot.found) === false && status.kind !== "saved";
    if (!saving?.isWaiting() && pause === undefined)
      for (const done of flushes.splice(0)) done(status.kind === "saved");
    if (!isClosed) onState({ opened: saving && opened, status, isAtRisk, refusal });
  };
  const endPause = (): void => {
    clearTimeout(pause);
    pause = undefined;
    update();
  };
  const flush = (): Promise<boolean> =>
    new Promise((done) => {
      flushes.push(done);
      endPause();
    });

  const hear = async (message: ServerMessage): Promise<void> => {
    if (message.kind === "file") {
      refusal = opened && opened.path !== message.file.path ? [OTHER_WORKSPACE] : undefined;
      if (!refusal) opened = message.file;
      slot ??= await claimDraftSlot(message.file.path);
      if (isClosed) slot.release();
    } else if (message.kind === "refused") refusal = message.diagnostics;
    else if (refusal) return;
    else if (message.kind === "content") {
      const send = (save: Save): void => socket.send({ kind: "save", ...save });
      saving ??= startSaving(slot?.found ?? { text: message.text, base: message.text }, {
        send,
        replace: (text) => replace(text),
      });
      saving.hear(message);
    } else if (message.kind === "saved" || message.kind === "conflict" || message.kind === "unsaved")
      saving?.hear(message);
    else return isClosed ? undefined : onEvent(message);
    update();
  };

  const socket = openSocket({
    opening: () => ({
      kind: "open",
      ...opening(),
      ...(opened && { name: opened.name, language: undefined, isFresh: false, isReview: false }),
    }),
    hear,
    lost() {
      isLost = true;
      saving?.lost();
      update();
    },
  });

  return {
    text: () => saving?.text() ?? "",
    edit(text) {
      if (text === saving?.text()) return;
      saving?.edit(text);
      clearTimeout(pause);
      pause = setTimeout(endPause, PAUSE_MS);
      update();
    },
    onReplace(listener) {
      replace = listener;
    },
    flush,
    act: (command) => socket.send({ kind: "act", command }),
    settle(keep) {
      saving?.settle(keep);
      endPause();
    },
    close() {
      isClosed = true;
      void flush().then(() => {
        socket.close();
        slot?.release();
      });
    },
  };
}
