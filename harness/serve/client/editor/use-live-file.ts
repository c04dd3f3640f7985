import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PageEvent } from "../../../views/page/page-events.ts";
import type { Opening } from "../../editing.ts";
import { warn } from "../ask.ts";
import { useLatest, useWindowEvent } from "../hooks.ts";
import type { FileState, LiveFile } from "./live-file.ts";
import { openLiveFile } from "./live-file.ts";

export type FileChoice = Omit<Opening, "kind" | "inputs">;

export interface OpenFile extends FileState {
  live: LiveFile;
}

interface Judged {
  inputs(): string[];
  onEvent(event: PageEvent): void;
}

/** Opens the file anew whenever `choice` is another object. Without `judged`, it is only kept saved. */
export function useLiveFile(choice: FileChoice, judged?: Judged): OpenFile {
  const [latest, setLatest] = useState<{ of: FileChoice; state: FileState }>();
  const inputs = useLatest(() => judged?.inputs());
  const onEvent = useLatest((event: PageEvent) =>
    event.kind === "warning" ? warn(event.message) : judged?.onEvent(event),
  );
  const live = useMemo(
    () =>
      openLiveFile({
        opening: () => ({ ...choice, inputs: inputs() }),
        onState: (state) => setLatest({ of: choice, state }),
        onEvent,
      }),
    [choice, inputs, onEvent],
  );
  useLayoutEffect(() => live.close, [live]);
  const state: FileState = latest?.of === choice ? latest.state : { status: { kind: "saving" } };
  // The user may be on their way to another editor.
  useWindowEvent("blur", () => void live.flush());
  useWindowEvent("beforeunload", (event) => state.isAtRisk && event.preventDefault());
  return { ...state, live };
}
