import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addDays, dayOf } from "../../../features/practice/days.ts";
import type { Today } from "../../../features/practice/today.ts";
import type { GivenTo } from "../../calls.ts";
import { ask, useWork } from "../ask.ts";
import { Button, Field, Form, MinutesField, Select } from "../parts/controls.tsx";
import { Faults } from "../parts/notice.tsx";
import { Card } from "../parts/sheet.tsx";

const USUAL_DAYS = 35;

export function PlanForm({ today: { plan, planFault, lists }, onDone }: { today: Today; onDone(): void }): VNode {
  const day = dayOf(Date.now());
  const isOver = plan?.days.length === 0;
  const [list, setList] = useState(plan?.list ?? lists[0]?.name ?? "");
  const [until, setUntil] = useState(plan && !isOver ? plan.until : addDays(day, USUAL_DAYS));
  const [minutes, setMinutes] = useState(String(plan?.minutes ?? 60));
  const { fault, isBusy, start } = useWork();
  const send = (request: GivenTo<"plan">): void => start(() => ask("plan", request).then(onDone));
  return (
    <Card title={isOver ? "Your plan has ended" : plan ? "Change the plan" : "Have an interview coming?"}>
      <p class="muted">
        {isOver
          ? `You solved ${plan.solved} of ${plan.total}. Choose a new last day to go on.`
          : "A plan says what to solve and what to review each day, and adapts when you miss one."}
      </p>
      <Form onSubmit={() => send({ list, until, minutes: Number(minutes), clear: planFault !== undefined })}>
        <div class="row wrap bottom-aligned">
          <Field label="Study list">
            <Select value={list} options={lists.map(({ name, title }) => [name, title])} onChange={setList} />
          </Field>
          <Field label="Last day">
            <input
              type="date"
              required
              min={day}
              value={until}
              onInput={(event) => setUntil(event.currentTarget.value)}
            />
          </Field>
          <MinutesField label="Minutes a day" value={minutes} onInput={setMinutes} />
          <Button disabled={isBusy}>{plan ? "Save the plan" : "Set a plan"}</Button>
          {plan && !isOver && (
            <Button look="quiet" onClick={onDone}>
              Cancel
            </Button>
          )}
          {plan && (
            <Button look="quiet" onClick={() => send({ clear: true })}>
              Remove the plan
            </Button>
          )}
        </div>
      </Form>
      <Faults diagnostics={fault} />
    </Card>
  );
}
