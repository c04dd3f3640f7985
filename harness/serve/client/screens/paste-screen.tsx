import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { WrittenPaste } from "../../../features/author/from-paste.ts";
import { plural } from "../../../problem/model/text.ts";
import { ask, useAnswer, useWork } from "../ask.ts";
import { Button, Field, Form, LanguageSelect } from "../parts/controls.tsx";
import { Icon } from "../parts/icon.tsx";
import { Faults, Notice, Remarks } from "../parts/notice.tsx";
import { Card, Sheet } from "../parts/sheet.tsx";
import { Points } from "../problem/statement-text.tsx";
import { problemPath } from "../router.ts";
import { useStored } from "../stored.ts";

const BLANK = { text: "", id: "", reference: "", language: "" };

/** From the first line, which is the title on most pages. */
function idFrom(text: string): string {
  const title = /\S.*/.exec(text)?.[0] ?? "";
  return (
    title
      .toLowerCase()
      .replace(/^[^a-z]+/, "")
      .match(/[a-z\d]+/g) ?? []
  )
    .slice(0, 8)
    .join("-");
}

function Added({ added }: { added: WrittenPaste }): VNode {
  const { id, title, signature, exampleCount, understood, unresolved, notes, hasReference } = added;
  return (
    <Card title={`${title} is added`}>
      <p>
        <code>{signature}</code>, with {plural(exampleCount, "example")} and {plural(understood.length, "constraint")}{" "}
        understood.
      </p>
      {unresolved.length > 0 && (
        <Notice tone="warn">
          These constraints are not enforced. A failure on a generated input may be due to one, and will say so.
          <Points points={unresolved.map(({ text, reason }) => `${text} (${reason})`)} />
        </Notice>
      )}
      <Remarks
        remarks={[
          ...notes,
          ...(hasReference ? [] : ["with no right solution, generated cases check only time, memory and crashes"]),
        ]}
      />
      <div>
        <a class="button primary" href={problemPath(id)}>
          Solve it
          <Icon name="arrow" />
        </a>
      </div>
    </Card>
  );
}

export function PasteScreen(): VNode {
  const { answer: today } = useAnswer("today", {});
  const [form, setForm] = useStored("paste", BLANK);
  const [added, setAdded] = useState<WrittenPaste>();
  const { fault, isBusy, start } = useWork();
  const language = form.language || today?.language || "";
  const typing =
    (name: keyof typeof form) =>
    (event: { currentTarget: { value: string } }): void =>
      setForm({ ...form, [name]: event.currentTarget.value });
  const add = (): void =>
    start(async () => {
      const reference = form.reference.trim() ? { language, text: form.reference } : undefined;
      setAdded(await ask("paste", { id: form.id.trim() || idFrom(form.text), text: form.text, reference }));
      setForm(BLANK);
    });
  return (
    <Sheet
      title="Add a problem"
      lead="Copy a problem from any page, with its examples, its constraints and the empty function."
    >
      {added ? (
        <Added added={added} />
      ) : (
        <div class="card">
          <Form onSubmit={add}>
            <Field label="The problem">
              <textarea class="mono" rows={14} required spellcheck={false} value={form.text} onInput={typing("text")} />
            </Field>
            <Field label="A right solution, however slow (optional). With one, generated cases have their answers checked.">
              <textarea class="mono" rows={5} spellcheck={false} value={form.reference} onInput={typing("reference")} />
            </Field>
            <Faults diagnostics={fault} />
            <div class="row wrap bottom-aligned">
              <Field label="Its id">
                <input
                  type="text"
                  size={32}
                  placeholder={idFrom(form.text)}
                  spellcheck={false}
                  value={form.id}
                  onInput={typing("id")}
                />
              </Field>
              {form.reference.trim() && (
                <Field label="The solution's language">
                  <LanguageSelect
                    languages={today?.languages ?? []}
                    value={language}
                    onChange={(id) => setForm({ ...form, language: id })}
                  />
                </Field>
              )}
              <Button look="primary" disabled={isBusy}>
                Add the problem
              </Button>
            </div>
          </Form>
        </div>
      )}
    </Sheet>
  );
}
