import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Diagnostic } from "../../../problem/model/diagnostic.ts";
import type { CaseView, RunView } from "../../../views/page/case-view.ts";
import { PAUSE_MS } from "../editor/live-file.ts";
import { Button } from "../parts/controls.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Empty, Faults } from "../parts/notice.tsx";
import { Tabs } from "../parts/tabs.tsx";
import type { OwnInput, OwnInputs } from "../problem/own-inputs.ts";
import { MOST_INPUTS } from "../problem/own-inputs.ts";
import type { WatchState } from "../problem/watch-state.ts";
import { CaseValues, RunDetail, VerdictMark } from "./run-detail.tsx";

interface CasesProps {
  state: WatchState;
  own: OwnInputs;
  onRun(): void;
  traceButton(run: RunView | undefined): ComponentChildren;
}

interface Entry {
  id: string;
  title: string;
  run: RunView | undefined;
  example?: CaseView;
  input?: OwnInput;
  diagnostics?: Diagnostic[] | undefined;
}

/** A file that cannot run has one result, which is about no case. */
function cannotRun(run: RunView | undefined): boolean {
  return run?.verdict === "compile-error" || run?.verdict === "skipped";
}

function entriesOf({ statement, tried }: WatchState, inputs: OwnInput[]): Entry[] {
  const typedByUser = inputs.filter(({ isFailure }) => !isFailure);
  return [
    ...(statement?.examples ?? []).map((example, index) => {
      const run = tried?.examples[index];
      return { id: `example-${index}`, title: `Example ${index + 1}`, run: cannotRun(run) ? undefined : run, example };
    }),
    ...inputs.map((input, index) => {
      const { run, diagnostics } = tried?.inputs.find(({ text }) => text === input.text) ?? {};
      const title = input.isFailure ? "Last failure" : `Input ${typedByUser.indexOf(input) + 1}`;
      return { id: `input-${index}`, title, run, input, diagnostics };
    }),
  ];
}

/** The examples and the user's own inputs, which run at every pause in typing. */
export function Cases({ state, own: { inputs, change }, onRun, traceButton }: CasesProps): VNode {
  const [picked, pick] = useState<string>();
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const entries = entriesOf(state, inputs);
  const entry =
    entries.find(({ id }) => id === picked) ??
    entries.find(({ run }) => run && run.verdict !== "accepted") ??
    entries[0];

  const changeAndRun = (changed: OwnInput[]): void => {
    change(changed);
    clearTimeout(pause.current);
    pause.current = setTimeout(onRun, PAUSE_MS);
  };
  const add = (): void => {
    changeAndRun([...inputs, { text: entry?.input?.text ?? entry?.example?.typed ?? "" }]);
    pick(`input-${inputs.length}`);
  };
  const addButton = inputs.length < MOST_INPUTS && (
    <Button look="quiet" icon="plus" onClick={add}>
      Your own input
    </Button>
  );
  const unrunnable = state.tried?.examples.find(cannotRun);
  if (unrunnable && !entry) return <RunDetail run={unrunnable} />;
  if (!entry) return <Empty title="This problem has no examples">{addButton}</Empty>;

  const { input, example, run = unrunnable, diagnostics } = entry;
  const tabs = entries.map((one) => ({
    id: one.id,
    title: (
      <>
        <VerdictMark verdict={one.diagnostics ? "refused" : one.run?.isUnchecked ? undefined : one.run?.verdict} />
        {one.title}
      </>
    ),
  }));
  const beside = (
    <>
      {addButton}
      <span class="grow" />
      {traceButton(run)}
    </>
  );
  return (
    <Tabs label="Cases" look="chips" tabs={tabs} chosen={entry.id} onChoose={pick} beside={beside}>
      <div class={`stack ${state.judging ? "stale" : ""}`}>
        {input && (
          <div class="row top-aligned">
            <textarea
              class="grow mono"
              aria-label="Your input"
              rows={Math.min(6, input.text.split("\n", 7).length)}
              wrap="off"
              spellcheck={false}
              value={input.text}
              onInput={({ currentTarget: { value } }) => {
                pick(entry.id);
                changeAndRun(inputs.map((other) => (other === input ? { text: value } : other)));
              }}
            />
            <IconButton
              icon="cross"
              label="Remove this input"
              onClick={() => change(inputs.filter((other) => other !== input))}
            />
          </div>
        )}
        <Faults diagnostics={diagnostics} />
        {run ? <RunDetail run={run} /> : example && <CaseValues shown={example} />}
        {!state.tried && (
          <p class="muted small">These run whenever you pause in typing, and do not count as attempts.</p>
        )}
      </div>
    </Tabs>
  );
}
