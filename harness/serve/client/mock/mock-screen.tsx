import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MockView } from "../../../views/page/mock-view.ts";
import { ask, useAnswer, useWork } from "../ask.ts";
import { Button, Field, Form, LanguageSelect, MinutesField, Select } from "../parts/controls.tsx";
import { Faults } from "../parts/notice.tsx";
import { Card, Sheet } from "../parts/sheet.tsx";
import { DebriefCards } from "./debrief-cards.tsx";
import { InterviewScreen } from "./interview-screen.tsx";

function BeginForm({ onBegun }: { onBegun(view: MockView | undefined): void }): VNode {
  const { answer: today } = useAnswer("today", {});
  const [minutes, setMinutes] = useState("45");
  const [list, setList] = useState("");
  const [chosen, choose] = useState("");
  const { fault, isBusy, start } = useWork();
  const language = chosen || today?.language;
  const begin = (): void =>
    start(() =>
      ask("mockStep", { step: "begin", minutes: Number(minutes), list: list || undefined, language }).then(onBegun),
    );
  return (
    <Card title="A new interview">
      <p class="muted">
        You get problems that you have not seen, against one clock, with no hints, topics or difficulty. The debrief
        comes at the end.
      </p>
      <Form onSubmit={begin}>
        <div class="row wrap bottom-aligned">
          <MinutesField label="Minutes" value={minutes} onInput={setMinutes} />
          <Field label="Problems from">
            <Select
              value={list}
              options={[["", "All problems"], ...(today?.lists ?? []).map(({ name, title }) => [name, title] as const)]}
              onChange={setList}
            />
          </Field>
          <Field label="Language">
            <LanguageSelect languages={today?.languages ?? []} value={language ?? ""} onChange={choose} />
          </Field>
          <Button look="primary" disabled={isBusy}>
            Start the clock
          </Button>
        </div>
      </Form>
      <Faults diagnostics={fault} />
    </Card>
  );
}

export function MockScreen(): VNode | null {
  const [view, setView] = useState<MockView>();
  const { fault, isBusy, start } = useWork();
  const [hasLooked, setHasLooked] = useState(false);
  useLayoutEffect(
    () =>
      start(() =>
        ask("mock", {})
          .then(setView)
          .finally(() => setHasLooked(true)),
      ),
    [start],
  );
  if (!hasLooked || isBusy) return null;
  if (view?.kind === "interview")
    return <InterviewScreen key={view.statement.id} interview={view} onChange={setView} />;
  return (
    <Sheet title="Mock interview" fault={fault}>
      {view && <DebriefCards debrief={view} />}
      <BeginForm onBegun={setView} />
    </Sheet>
  );
}
