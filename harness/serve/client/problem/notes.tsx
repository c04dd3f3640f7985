import type { VNode } from "preact";
import { momentWords } from "../../../views/time-words.ts";
import { ask, useAnswer, useWork } from "../ask.ts";
import { Button, Field, Form } from "../parts/controls.tsx";
import { Faults } from "../parts/notice.tsx";
import { useStored } from "../stored.ts";

export function Notes({ problem }: { problem: string }): VNode {
  const { answer, fault, refresh } = useAnswer("history", { problem });
  const [text, setText] = useStored(`note:${problem}`, "");
  const adding = useWork();
  const add = (): void =>
    adding.start(async () => {
      await ask("history", { problem, note: text });
      setText("");
      refresh();
    });
  const addOnKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    // Anywhere else on the screen, this key submits the solution.
    event.stopPropagation();
    add();
  };
  return (
    <div class="stack loose">
      <Form onSubmit={add}>
        <Field label="A note for your next review">
          <textarea
            rows={4}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={addOnKey}
          />
        </Field>
        <div>
          <Button disabled={text.trim() === "" || adding.isBusy}>Add the note</Button>
        </div>
      </Form>
      <Faults diagnostics={adding.fault ?? fault} />
      {answer?.kind === "past" &&
        answer.notes.toReversed().map((note) => (
          <div key={note.at}>
            <p class="muted small">{momentWords(note.at)}</p>
            <p class="as-typed">{note.text}</p>
          </div>
        ))}
    </div>
  );
}
