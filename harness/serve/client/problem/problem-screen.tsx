import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { OwnFile } from "../../../features/practice/editing/own-file.ts";
import { UNREACHABLE } from "../ask.ts";
import { CodePane } from "../editor/code-pane.tsx";
import type { LineMark } from "../editor/line-marks.ts";
import type { FileChoice } from "../editor/use-live-file.ts";
import { useLiveFile } from "../editor/use-live-file.ts";
import { useTitle } from "../hooks.ts";
import { LanguageSelect, Select } from "../parts/controls.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Split } from "../parts/split.tsx";
import { Results } from "../results/results.tsx";
import { problemPath, queryValue } from "../router.ts";
import { useOwnInputs } from "./own-inputs.ts";
import { ProblemPane } from "./problem-pane.tsx";
import { INITIAL_STATE, stateAfter } from "./watch-state.ts";

/** The file that this tab had open comes back after a reload, and with Back. */
function firstChoice(problem: string): FileChoice {
  return {
    problem,
    name: history.state?.name,
    language: queryValue("language") || undefined,
    isReview: queryValue("review") !== "",
  };
}

function FileTools({ opened, choose }: { opened: OwnFile; choose(choice: Omit<FileChoice, "problem">): void }): VNode {
  const { language, languages, name, names } = opened;
  const offered = languages.some(({ id }) => id === language.id) ? languages : [...languages, language];
  return (
    <>
      <LanguageSelect languages={offered} value={language.id} onChange={(id) => choose({ language: id })} />
      {names.length > 1 && (
        <Select
          label="File"
          value={name}
          options={names.map((one) => [one, one])}
          onChange={(one) => choose({ name: one })}
        />
      )}
      <IconButton
        icon="plus"
        label="Start again in a new file"
        onClick={() => choose({ language: language.id, isFresh: true })}
      />
    </>
  );
}

export function ProblemScreen({ id }: { id: string }): VNode {
  const [choice, setChoice] = useState(() => firstChoice(id));
  const [state, hear] = useReducer(stateAfter, INITIAL_STATE);
  const [mark, setMark] = useState<LineMark>();
  const own = useOwnInputs(id);
  const file = useLiveFile(choice, {
    inputs: () => own.texts,
    onEvent(event) {
      const failure = event.kind === "result" && event.isFinal ? event.submission.failure?.typed : undefined;
      if (failure && !state.statement?.examples.some(({ typed }) => typed === failure)) own.noteFailure(failure);
      hear(event);
    },
  });
  const { live, opened, refusal } = file;
  // The toolbar keeps its controls, and so the keyboard's place, while another file opens.
  const lastOpened = useRef(opened);
  lastOpened.current = opened ?? lastOpened.current;
  useTitle(state.statement?.title);

  useEffect(() => {
    if (opened) history.replaceState({ name: opened.name }, "", problemPath(opened.problem));
  }, [opened]);
  const inputs = JSON.stringify(own.texts);
  useLayoutEffect(() => live.act({ besideExamples: JSON.parse(inputs) }), [live, inputs]);

  const choose = (chosen: Omit<FileChoice, "problem">): void =>
    void live.flush().then(() => {
      hear({ kind: "other-file" });
      setChoice({ problem: id, ...chosen });
    });

  if (!lastOpened.current && (refusal || file.status.kind === "offline"))
    return (
      <Sheet title="This problem cannot be opened" fault={refusal ?? [UNREACHABLE]}>
        <p>
          <a href="/problems">See all problems</a>
        </p>
      </Sheet>
    );
  return (
    <Split direction="across" label="Width of the statement" initial={42}>
      <ProblemPane problem={id} state={state} live={live} onOpen={(name) => choose({ name })} />
      <Split direction="down" label="Height of the editor" initial={50}>
        <CodePane
          file={file}
          mark={mark}
          tools={lastOpened.current && <FileTools opened={lastOpened.current} choose={choose} />}
          onRun={() => live.act("run")}
          onSubmit={() => {
            hear({ kind: "panel", panel: "submission" });
            live.act("submit");
          }}
        />
        <Results state={state} own={own} live={live} onAction={hear} onMark={setMark} />
      </Split>
    </Split>
  );
}
