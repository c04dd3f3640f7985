import type { ComponentChildren, VNode } from "preact";
import { useWindowEvent } from "../hooks.ts";
import { Code } from "../parts/code.tsx";
import { Button } from "../parts/controls.tsx";
import { Faults, Notice } from "../parts/notice.tsx";
import { useStored } from "../stored.ts";
import { Editor } from "./editor.tsx";
import type { LineMark } from "./line-marks.ts";
import type { OpenFile } from "./use-live-file.ts";

interface CodePaneProps {
  file: OpenFile;
  mark: LineMark | undefined;
  /** Stands at the start of the toolbar. */
  tools: ComponentChildren;

  onRun(): void;
  onSubmit(): void;
}

const COMMAND_KEY = /Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl+";
const STATUS_WORDS = {
  saved: "Saved",
  saving: "Saving…",
  offline: "Not saved",
  conflict: "Not saved",
  unsaved: "Not saved",
};

function FileNotice({ file: { opened, status, refusal, isAtRisk, live } }: { file: OpenFile }): VNode | null {
  if (refusal) return <Faults diagnostics={refusal} />;
  if (status.kind === "unsaved") return <Faults diagnostics={status.diagnostics} />;
  if (status.kind === "offline")
    return (
      <Notice tone="warn">
        <strong>The server has stopped.</strong>{" "}
        {isAtRisk
          ? "This browser cannot keep your text, so leave this tab open."
          : "What you type is kept in this browser."}{" "}
        Run <code>kata serve --port {location.port}</code> and open the address that it prints; this tab will then save.
      </Notice>
    );
  if (status.kind === "conflict")
    return (
      <Notice tone="warn">
        <div class="stack tight">
          <p>
            <strong>{opened?.name} was changed elsewhere while you typed.</strong> Your version is safe in{" "}
            <code>{status.copy}</code>. The one that you do not choose stays in that folder.
          </p>
          <details>
            <summary>The other version</summary>
            <Code text={status.theirs} language={opened?.language.id} />
          </details>
          <div class="row">
            <Button onClick={() => live.settle("mine")}>Keep mine</Button>
            <Button onClick={() => live.settle("theirs")}>Use the other</Button>
          </div>
        </div>
      </Notice>
    );
  const missing = opened?.missingToolchain;
  return missing ? <Faults diagnostics={[{ message: missing.reason, help: missing.help }]} /> : null;
}

/** The editor with its toolbar, and whatever keeps its text from being saved or run. */
export function CodePane({ file, mark, tools, onRun, onSubmit }: CodePaneProps): VNode {
  const [usesVim, setUsesVim] = useStored("vim", false);
  const { opened, status, live } = file;
  const onceSaved = (act: () => void) => (): void => void live.flush().then((isSaved) => isSaved && act());
  const [run, submit] = [onceSaved(onRun), onceSaved(onSubmit)];
  useWindowEvent("keydown", (event: KeyboardEvent) => {
    const act =
      (event.ctrlKey || event.metaKey) && !event.altKey && { Enter: submit, "'": run, s: live.flush }[event.key];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) void act();
  });
  const isStuck = STATUS_WORDS[status.kind] === "Not saved";
  return (
    <section class="pane code-pane" aria-label="Your solution">
      <div class="toolbar">
        {tools}
        <span class={`save-status grow ${isStuck ? "warn" : "muted"}`} title={opened?.path}>
          {opened && STATUS_WORDS[status.kind]}
        </span>
        <button
          type="button"
          class="button quiet"
          aria-pressed={usesVim}
          title="Vim keys"
          onClick={() => setUsesVim(!usesVim)}
        >
          Vim
        </button>
        <Button icon="play" title={`Run the examples (${COMMAND_KEY}')`} disabled={!opened || isStuck} onClick={run}>
          Run
        </Button>
        <Button look="primary" disabled={!opened || isStuck} onClick={submit}>
          Submit <kbd>{COMMAND_KEY}↵</kbd>
        </Button>
      </div>
      <div class="file-notice" role="status">
        <FileNotice file={file} />
      </div>
      {opened && <Editor key={opened.path} file={live} language={opened.language.id} usesVim={usesVim} mark={mark} />}
    </section>
  );
}
