import { type EditorState, StateEffect, StateField, type TransactionSpec } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** A line that failed, with its message, or the line that a trace has reached. */
export interface LineMark {
  line: number;
  kind: "error" | "step";
  message?: string;
}

class Message extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "line-message", textContent: this.text });
  }
}

const setMarks = StateEffect.define<DecorationSet>();

/** An edit takes the mark away, since it may no longer be true. */
export const LINE_MARKS = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setMarks))?.value ?? (change.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export function marking({ doc }: EditorState, mark: LineMark | undefined): TransactionSpec {
  if (!mark || mark.line < 1) return { effects: setMarks.of(Decoration.none) };
  const { from, to } = doc.line(Math.min(mark.line, doc.lines));
  const marks = [
    Decoration.line({ class: `line-${mark.kind}` }).range(from),
    ...(mark.message ? [Decoration.widget({ widget: new Message(mark.message), block: true, side: 1 }).range(to)] : []),
  ];
  const reveal = mark.kind === "step" ? [EditorView.scrollIntoView(from, { yMargin: 40 })] : [];
  return { effects: [setMarks.of(Decoration.set(marks, true)), ...reveal] };
}
